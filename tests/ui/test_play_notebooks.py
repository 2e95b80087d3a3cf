"""The play notebooks' second halves, on the learner's own play. nbval runs them with none."""

from pathlib import Path

import nbformat
import pytest

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.bots import options
from sleuthlab.breaking_point.moves import DrawTwo
from sleuthlab.ui import BreakingPoint, Sketchpad
from tests.ui.test_pad import draw
from tests.ui.test_painter import accuse, in_hand, quick_case

pytestmark = pytest.mark.slow
PLAY = Path(__file__).parents[2] / "notebooks" / "play"


@pytest.fixture
def run(capsys, monkeypatch):
    def run(name, **names):
        from matplotlib import pyplot

        pyplot.switch_backend("agg")
        monkeypatch.setattr(pyplot, "show", pyplot.close)
        for cell in nbformat.read(PLAY / f"{name}.ipynb", 4).cells:
            if cell.cell_type == "code" and cell.metadata.get("tags") == ["lab-only"]:
                exec(cell.source, names)
        assert "run this cell again" not in capsys.readouterr().out
        return names

    return run


def test_the_card_game_counts_the_learners_own_pushes(run):
    game = Game.position(melds="red 3 3 3", markers={"red": 13}, rolls=[5], seed=1)
    game.play(DrawTwo())
    game.play(next(push for push in options(game.view(0), "push") if push.room == "red"))
    names = run("breaking_point", table=BreakingPoint(game))
    assert (names["worked"], names["expected"]) == (1, 0.5)


def test_the_pad_reads_the_learners_own_mouth(run):
    frown = [(0.5 + x / 50, 0.7 + x * x / 800) for x in range(-6, 7)]
    chances = run("sketchpad", pad=Sketchpad([frown]))["chances"]
    assert max(chances, key=chances.get) == "smile"


def test_painter_detective_takes_the_poster_just_made(run):
    app = quick_case()
    app.use("start")
    draw(in_hand(app).pad)
    while done := app.controls("done-"):
        app.use(done[0])
    app.use("search")
    accuse(app, right=True)
    names = run("painter_detective", studio=app.screen)
    assert names["offender"].number == in_hand(app).state.game.round.opening.offender
    assert names["offender"] in names["left"]
