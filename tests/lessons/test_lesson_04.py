import json
import math
from fractions import Fraction
from itertools import count, product
from random import Random

import pytest

from sleuthlab.course import check_task
from sleuthlab.course.lessons.can_i_draw_from_words_alone import OUTLINE, TWIN, crowds, deck, ink
from sleuthlab.painter import PARTS, hand
from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.painter.suspects import VARIANTS, suspects
from sleuthlab.painter.testimony import script
from sleuthlab.saves import SaveError
from tests.lessons.learner import AtDriver, sample
from tests.ui import test_painter as game
from tests.ui.test_pad import draw

SQUIGGLE = [[0.1, 0.1], [0.2, 0.15], [0.1, 0.2]]


def sketch_of(learner):
    return learner.work["play"]["poster"]["sketch"]


def offender_of(learner):
    return suspects()[learner.work["play"]["poster"]["offender"] - 1]


def test_the_chance_of_a_twin_is_the_published_one_and_matches_a_count():
    assert crowds.twin_chance(48, 64) == 1 - Fraction(63, 64) ** 47
    assert (round(float(crowds.twin_chance(48, 64)), 4), TWIN.truth) == (0.5230, 52)
    deals = list(product(range(4), repeat=5))
    counted = Fraction(sum(crowds.twins(deal) > 0 for deal in deals), len(deals))
    assert crowds.twin_chance(5, 4) == counted


def test_the_thousand_crowds_begin_with_the_one_that_was_hunted(start):
    learner = start(4, "thousand", play={})
    learner.do_step()
    tallies = learner.work["play"]["tallies"]
    found = 1_000 - tallies.count("0")
    assert f"1,000 crowds {found} with a twin" in learner.text and abs(found - 523) < 50
    learner = start(4, "hunt", play={})
    learner.do_step()
    assert len(learner.page.select(".dw-hunt > span")) == 1 + int(tallies[0])


def test_a_tapped_face_is_a_twin_or_is_told_apart(start):
    seed = next(seed for seed in count() if crowds.twins(crowds.deal(seed, 0)) == 2)
    learner, crowd = start(4, "hunt", play={}, seed=seed, answers={}), crowds.deal(seed, 0)
    learner.click(f"face-{next(n for n, code in enumerate(crowd) if code != crowd[0])}")
    assert "Not a twin: that one has" in learner.text and not learner.controls("next-")
    learner.click(f"face-{crowd.index(crowd[0], 1)}")
    assert "2 twins!" in learner.text


def test_a_crowd_with_no_twin_still_ends_the_hunt(start):
    seed = next(seed for seed in count() if not crowds.twins(crowds.deal(seed, 0)))
    learner = start(4, "hunt", play={}, seed=seed, answers={})
    learner.do_step()
    assert "No twin this time" in learner.text and learner.controls("next-")


def test_spreading_out_leaves_no_twins_and_the_offender_in_place():
    for seed in range(50):
        crowd = crowds.deal(seed, 0)
        spread = crowds.spread_out(crowd, crowds.shared(crowd))
        assert len(set(spread)) == 48 and spread[0] == crowd[0]
    assert crowds.framed_share([0b000000, 0b000001, 0b111111]) == Fraction(2, 18)


def test_every_face_in_the_deck_survives_every_wrong_part():
    assert deck.fewest_differences(suspects()) == 3
    for offender, part in product(suspects(), PARTS):
        assert deck.matches(offender, deck.misdescribed(offender, [part])) == 5
        for variant in set(VARIANTS[part]) - {offender.parts[part]}:
            described = {**offender.parts, part: variant}
            assert deck.matches(deck.rivals(offender, described)[0], described) <= 4


def test_enough_wrong_parts_arrest_the_wrong_person(start):
    learner = start(4, "spoil")
    assert f"1 wrong part. {offender_of(learner).name} is still the best match" in learner.text
    for part in ("contour", "eyes", "hair", "nose"):
        learner.click(f"spoil-{part}")
    assert "5 wrong parts. The wrong person is arrested" in learner.text


def test_a_part_that_the_reader_knows_narrows_the_faces_at_once(start):
    learner = start(4)
    for stroke in hand.draw({"contour": offender_of(learner).parts["contour"]}, Random(1)).strokes:
        draw(learner.screen.easel.pad, *stroke.points, part="contour")
    assert "8 of 48 faces left" in learner.text and "rules out 40 faces" in learner.text


def test_a_poor_try_rules_nobody_out_until_the_learner_says_what_it_is(start):
    learner = start(4)
    learner.click("part")
    assert learner.notices == ["Draw it first."]
    draw(learner.screen.easel.pad, [0.1, 0.1], [0.9, 0.1], part="contour")
    assert "48 of 48 faces left" in learner.text and "I meant a diamond-shaped" in learner.text
    learner.click("part")
    assert "8 of 48 faces left" in learner.text and len(sketch_of(learner)) == 1


def test_the_computers_part_replaces_the_learners_until_it_is_undone(start):
    learner = start(4)
    draw(learner.screen.easel.pad, *SQUIGGLE, part="contour")
    (own,) = sketch_of(learner)
    learner.click("for-me")
    assert own not in sketch_of(learner)
    learner.click("pad-undo")
    assert sketch_of(learner) == [own]


def test_the_pad_follows_whichever_work_is_open(start):
    learner = start(4)
    pad, before = learner.screen.easel.pad, learner.saved
    draw(pad, *SQUIGGLE, part="contour")
    drawn = learner.saved
    learner.message(found=before, asked=True)
    assert not pad.drawing.strokes
    learner.message(found=drawn, asked=True)
    assert len(pad.drawing.strokes) == 1 and learner.saved == drawn


def test_a_stored_line_is_short_and_keeps_its_shape():
    ring = tuple((0.5 + math.cos(n / 150) / 3, 0.5 + math.sin(n / 150) / 3) for n in range(944))
    drawing = Drawing((Stroke(ring), Stroke(((0, 1),))))
    circle, dot = ink.unpack(ink.pack(drawing)).strokes
    assert 30 < len(circle.points) < 80 and dot.points[0] == (0, 1)
    assert all(abs(math.dist(point, (0.5, 0.5)) - 1 / 3) < 0.001 for point in circle.points)


def test_a_full_sheet_refuses_more_and_keeps_what_it_has(start):
    lines = [["nose", "medium", "black", "0000"]] * ink.MAX_LINES
    learner = start(4, "draw", play={"poster": {"offender": 1, "sketch": lines}})
    draw(learner.screen.easel.pad, *SQUIGGLE, part="contour")
    learner.click("for-me")
    assert learner.notices == ["The sheet is full. Undo or clear to make room."] * 2
    assert sketch_of(learner) == lines and len(learner.screen.easel.pad.drawing.strokes) == 500


@pytest.mark.parametrize(
    "play",
    [
        {"poster": {"offender": 49}},
        {"poster": {"offender": 1, "sketch": [["tail", "fine", "red", "0000"]]}},
        {"poster": {"offender": 1, "sketch": [[None, "fine", "red", "000"]]}},
        {"poster": {"offender": 1, "sketch": [[None, "fine", "red", "0" * 4_000]] * 9}},
        {"flipped": [1, 1]},
        {"size": 10**9},
    ],
)
def test_an_edited_file_is_refused(play):
    saved = json.loads(sample(4))
    saved["content"]["play"] = play
    with pytest.raises(SaveError, match="damaged"):
        OUTLINE.format.load(json.dumps(saved))


def test_a_poster_from_the_game_is_offered_once_its_case_is_over(start):
    app = game.quick_case()
    app.use("start")
    draw(game.in_hand(app).pad, *SQUIGGLE, part="contour")
    while done := app.controls("done-"):
        app.use(done[0])
    app.use("search")
    assert not start(4, "spoil", nearby={"painter-detective": app.screen.saved}).controls("swap")
    game.accuse(app, right=False)
    learner = start(4, "spoil", nearby={"painter-detective": app.screen.saved})
    learner.click("swap")
    elsewhere = start(4, stored=learner.saved)
    name = suspects()[game.in_hand(app).state.view.offender - 1].name
    assert "From your game" in elsewhere.text and f"{name} the offender" in elsewhere.text
    elsewhere.click("swap")
    assert "Your poster" in elsewhere.text


@pytest.mark.parametrize(
    "stored",
    [
        "oops",
        '{"sleuthlab": "Painter Detective game", "format": 2}',
        '{"sleuthlab": "Painter Detective game", "format": 1, "content": '
        '{"place": "case", "pace": "off", "games": {"case": "AAAA"}}}',
    ],
)
def test_a_damaged_game_and_a_blank_sheet_leave_an_example(start, stored):
    learner = start(4, "spoil", play={}, nearby={"painter-detective": stored})
    assert "An example" in learner.text and learner.page.select(".dw-poster polyline")
    assert not learner.controls("swap") and not learner.notices


@pytest.mark.parametrize("loaded", [suspects, script], ids=["suspects", "testimony"])
def test_a_broken_data_file_is_explained_and_no_work_is_lost(
    loaded, request, time, tmp_path, monkeypatch
):
    name = f"{request.node.callspec.id}.toml"
    (tmp_path / "lesson_data").mkdir()
    (tmp_path / "lesson_data" / name).write_text("oops")
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    loaded.cache_clear()
    stored = json.loads(sample(4))
    stored["content"]["step"], stored["content"]["play"]["finished"] = "draw", 2
    learner = AtDriver(4, time, json.dumps(stored))
    assert f"{name} cannot be used" in learner.text
    assert learner.work["play"] == stored["content"]["play"]


@pytest.mark.parametrize("step", ["predict-twin", "sizes", "sandbox"])
def test_a_page_with_a_slider_is_light(start, step):
    learner = start(4, step, predictions={})
    assert learner.page.select("[type=range]") and len(learner.screen.html) < 20_000


def test_a_twin_is_never_shown_as_certain(start):
    learner = start(4, "sandbox", play={"traits": 1, "people": 300})
    assert "over 99.9%" in learner.text and "100.0%" not in learner.text


@pytest.mark.parametrize(("offender", "says"), [(1, "Case closed"), (0, "equals the risk")])
def test_the_coding_task_is_checked(capsys, offender, says):
    def traits_needed(people, risk):
        return next(n for n in count(1) if 1 - (1 - 0.5**n) ** (people - offender) <= risk)

    check_task(traits_needed)
    assert says in capsys.readouterr().out
