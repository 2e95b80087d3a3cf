import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace
from traitlets import TraitError

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.bots import rookie
from sleuthlab.breaking_point.match import SHELF, Match, Seating
from sleuthlab.painter import drawing, gallery, saved
from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.ui import MyGame, MySketch, Sketchpad
from tests.ui import test_painter as painter
from tests.ui.driver import Driver
from tests.ui.test_pad import draw

SAMPLES = Path(__file__).parents[2] / "samples"
LINE = ((0.1, 0.2), (0.8, 0.9))
SKETCH = drawing.FORMAT.dump(Drawing((Stroke(LINE),)))


@pytest.fixture(scope="module")
def game():
    game, rng = Game(seed=7), Random(7)
    while not game.over:
        game.play(rookie(game.view(game.to_move), rng))
    return game


def browser(piece, shelves):
    user = Driver(piece)
    user.message(nearby={shelf: shelves.get(shelf) for shelf in piece.neighbours})
    return user


def test_the_example_serves_until_the_learner_says_that_the_game_is_theirs(game):
    user = browser(mine := MyGame(), {SHELF: Match(game, Seating("rookie")).to_json()})
    example = mine.game.history
    assert "Is it yours?" in user.text and not mine.own and example != game.history
    assert {push["worked"] for push in mine.game.pushes if push["seat"] == 0} == {True, False}
    user.use("own")
    assert (mine.game.history, mine.seat, mine.own) == (game.history, 0, True)
    assert "You against Rookie." in user.text and f"won on turn {game.turn}" in user.text
    user.use("example")
    assert mine.game.history == example and not mine.own


def test_two_friends_say_which_they_were_and_that_is_put_back(game):
    match = Match(game, Seating("friend", ("<Ana>", "Ben")))
    user, seen = browser(mine := MyGame(), {SHELF: match.to_json()}), []
    mine.observe(lambda change: seen.append((change.new.history, mine.seat, mine.own)), "game")
    assert "I was <Ana> I was Ben" in user.text
    user.use("own-1")
    assert seen == [(game.history, 1, True)] and "Ben’s game" in user.text
    user.use("own-0")
    assert seen[1:] == [(game.history, 0, True)]
    user.use("own-1")
    again = MyGame(**json.loads(json.dumps({"saved": mine.saved, "seat": mine.seat})))
    assert (again.game.history, again.seat, again.own) == (game.history, 1, True)


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        (None, "Play Breaking Point to the end"),
        (Game(seed=1).to_json(), "not over yet"),
        (Game(seed=1).to_json()[:-9], "could not be opened. This file is damaged"),
    ],
    ids=["none", "unfinished", "damaged"],
)
def test_with_no_game_to_use_it_says_what_to_do(stored, cause):
    user = browser(MyGame(), {SHELF: stored})
    user.use("own")
    assert cause in user.text and not user.screen.own and not user.notices


def test_a_file_is_opened_and_a_wrong_one_changes_nothing(game):
    user = Driver(mine := MyGame())
    user.open("open", Match(game, Seating("chief")).to_json().encode("utf-16"))
    assert mine.game.history == game.history
    user.open("open", SKETCH.encode())
    assert "holds a sketch, not a Breaking Point game" in user.text
    with pytest.raises(TraitError, match=r"saved cannot be used\. That game is not over"):
        mine.saved = Game(seed=1).to_json()
    assert mine.game.history == game.history


def test_a_teachers_example_is_copied():
    mine = MyGame(puzzle := Game(seed=2))
    mine.game.play(mine.game.legal_moves()[0])
    assert len(mine.game.history) == 1 and puzzle.history == []
    with pytest.raises(ValueError, match="example must be a Game, not 'game"):
        MyGame("game.json")


def test_the_pads_sketch_is_fetched_and_a_blank_one_is_not():
    shelf = Sketchpad().shelf.partition("#")[0]
    user = browser(mine := MySketch(), {shelf: drawing.FORMAT.dump(Drawing())})
    user.use("own")
    assert "no drawing yet" in user.text and len(mine.strokes) > 6
    user.message(nearby={shelf: SKETCH})
    user.use("own")
    assert (mine.strokes, mine.offender, mine.own) == ((LINE,), None, True)
    assert MySketch(saved=mine.saved).strokes == (LINE,)


def test_a_poster_comes_with_its_offender_once_its_case_is_over():
    app = painter.quick_case()
    app.use("start")
    draw(painter.in_hand(app).pad, *map(list, LINE), part="contour")
    while done := app.controls("done-"):
        app.use(done[0])
    app.use("search")
    user = browser(mine := MySketch([]), {saved.SHELF: app.screen.saved})
    user.use("own")
    assert not mine.own
    painter.accuse(app, right=False)
    user.message(nearby={saved.SHELF: app.screen.saved})
    user.use("own")
    assert mine.offender == painter.in_hand(app).state.view.offender
    assert mine.strokes == (tuple(pytest.approx(point, abs=0.001) for point in LINE),)
    user.use("example")
    assert (mine.strokes, mine.offender) == ((), None)


def test_a_pack_offers_each_persons_newest_poster():
    old = gallery.PACK.load((SAMPLES / "poster_pack_format_1.json").read_bytes()).posters[0]
    old = replace(old, artist="Ana", by_computer=False)
    new = replace(old, drawing=Drawing((Stroke(LINE),)))
    posters = (new, old, replace(old, artist="Ben"), replace(old, artist="Bot", by_computer=True))
    user = Driver(mine := MySketch())
    user.open("open", gallery.PACK.dump(gallery.Pack(posters[3:])).encode())
    assert "nothing in it that a person drew" in user.text
    user.open("open", gallery.PACK.dump(gallery.Pack(posters)).encode())
    assert user.controls("own") == ["own-0", "own-1"] and not mine.own
    user.use("own-0")
    assert (mine.strokes, mine.offender) == ((LINE,), old.offender)
