import json
import math
from fractions import Fraction
from itertools import combinations, count, product
from random import Random

import pytest

from sleuthlab.course import check_task
from sleuthlab.course.lessons.can_i_draw_from_words_alone import crowds, deck, ink
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.painter import PARTS, hand
from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.painter.suspects import MIN_DIFFERENCES, VARIANTS, suspects
from sleuthlab.painter.testimony import script
from sleuthlab.ui.lesson.keeping import UNFIT
from sleuthlab.ui.scenes.can_i_draw_from_words_alone import Easel, Portrait
from tests.lessons.learner import AtDriver, sample
from tests.ui import test_painter as game
from tests.ui.test_pad import draw

SQUIGGLE = [[0.1, 0.1], [0.2, 0.15], [0.1, 0.2]]


def sketch_of(learner):
    return learner.work["play"]["portrait"]["poster"]["sketch"]


def offender_of(learner):
    return deck.choose_offender(learner.work["seed"])


def pad_of(learner):
    return next(each for each in learner.screen.pieces if isinstance(each, Easel)).pad


def test_the_chance_of_a_twin_is_the_published_one_and_matches_a_count():
    twin = LESSONS[4].outline.predictions[0]
    assert crowds.twin_chance(48, 64) == 1 - Fraction(63, 64) ** 47
    assert (round(float(crowds.twin_chance(48, 64)), 4), twin.truth) == (0.5230, 52)
    deals = list(product(range(4), repeat=5))
    counted = Fraction(sum(crowds.twins(deal) > 0 for deal in deals), len(deals))
    assert crowds.twin_chance(5, 4) == counted


def test_the_numbers_in_the_words_are_the_models():
    words, twin = LESSONS[4].path.read_text(encoding="utf-8"), float(crowds.twin_chance(48))
    kinds = sorted(map(len, VARIANTS.values()))
    for claim in (
        f"So there are **{crowds.CODES} codes**",
        f"{crowds.CODES} holes for {crowds.CROWD} people",
        f"miss only **{1 - twin:.1%}**",
        f"approx {100 * twin:.1f}",
        f"has a twin **{twin:.0%}**",
        f"64 strangers make only **{float(crowds.twin_chance(65)):.1%}**",
        f"**at least {MIN_DIFFERENCES} parts**",
        f"more than **{len(PARTS) - MIN_DIFFERENCES + 1}**",
        f"has {kinds[0]} to {kinds[-1]} kinds",
        f"about a {float(crowds.twin_chance(500, 2**13)):.0%} chance",
    ):
        assert claim in words


def test_each_wrong_chance_of_a_miss_is_explained(start):
    learner = start(4, "strangers", play={}, seen=[])
    for option, says in enumerate(["landing in the offender’s", "fifty-fifty", "47 is the number"]):
        learner.click(f"option-{option}")
        assert says in learner.text and not learner.controls("more")
    learner.click("option-3")
    assert "1 of 47 strangers" in learner.text and not learner.controls("option-")


def test_old_work_keeps_its_ink_and_its_crowds(start):
    old = json.loads(sample(4))["content"]["play"]
    learner = start(4, "thousand")
    assert f"1,000 crowds {1_000 - old['tallies'].count('0')} with a twin" in learner.text
    learner = start(4, "draw")
    learner.click("touch-up")
    assert len(pad_of(learner).drawing.strokes) == len(old["poster"]["sketch"]) > 5


def test_the_thousand_crowds_begin_with_the_one_that_was_hunted(start):
    learner = start(4, "thousand", play={})
    assert "Try 100 crowds" in learner.text
    learner.do_step()
    tallies = learner.work["play"]["crowds"]["results"]
    found = 1_000 - tallies.count("0")
    assert f"1,000 crowds {found} with a twin" in learner.text and abs(found - 523) < 50
    assert tallies[:20] == "".join("01"[crowds.twins(crowds.deal(7, n)) > 0] for n in range(20))
    learner = start(4, "hunt", play={})
    learner.do_step()
    assert len(learner.page.select(".dw-hunt > span")) == 1 + crowds.twins(crowds.deal(7, 0))


def test_a_tapped_face_is_a_twin_or_is_told_apart(start):
    seed = next(seed for seed in count() if crowds.twins(crowds.deal(seed, 0)) == 2)
    learner, crowd = start(4, "hunt", play={}, seed=seed, seen=[]), crowds.deal(seed, 0)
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
    assert max(deck.matches(a, b.parts) for a, b in combinations(suspects(), 2)) == 3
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
        draw(pad_of(learner), *stroke.points, part="contour")
    assert "8 of 48 faces left" in learner.text and "rules out 40 faces" in learner.text


def test_a_poor_try_rules_nobody_out_until_the_learner_says_what_it_is(start):
    learner = start(4)
    learner.click("part")
    assert learner.notices == ["Draw it first."]
    draw(pad_of(learner), [0.1, 0.1], [0.9, 0.1], part="contour")
    assert "48 of 48 faces left" in learner.text and "I meant a diamond-shaped" in learner.text
    learner.click("part")
    assert "8 of 48 faces left" in learner.text and len(sketch_of(learner)) == 1


def test_the_computers_part_replaces_the_learners_until_it_is_undone(start):
    learner = start(4)
    draw(pad_of(learner), *SQUIGGLE, part="contour")
    (own,) = sketch_of(learner)
    learner.click("for-me")
    assert own not in sketch_of(learner)
    learner.click("pad-undo")
    assert sketch_of(learner) == [own]


def test_the_pad_follows_whichever_work_is_open(start):
    learner = start(4)
    pad, before = pad_of(learner), learner.saved
    draw(pad, *SQUIGGLE, part="contour")
    drawn = learner.saved
    learner.message(found=before, asked=True)
    assert not pad_of(learner).drawing.strokes
    learner.message(found=drawn, asked=True)
    assert len(pad_of(learner).drawing.strokes) == 1 and learner.saved == drawn


@pytest.mark.parametrize("control", ["next-draw", "chapter-1", "chapter-2"])
def test_a_stroke_on_its_way_is_kept_when_the_learner_moves_on_or_cells_run_again(
    start, time, control
):
    learner = start(4, "draw")
    learner.click("touch-up")
    pad, before = pad_of(learner), len(sketch_of(learner))
    learner.click(control)
    time.pass_by(1)
    assert pad.wet.comm and pad.wet.accepting == (control == "chapter-1")
    draw(pad, *SQUIGGLE, part="marks")
    assert len(sketch_of(learner)) == before + 1


def test_a_stroke_on_its_way_outlives_the_arrest_next_and_back(start, time):
    learner = start(4, "draw")
    learner.click("touch-up")
    pad, before = pad_of(learner), len(sketch_of(learner))
    for control in ("part", "next-draw", "back"):
        learner.click(control)
        time.pass_by(1)
    draw(pad, *SQUIGGLE, part="marks")
    assert len(sketch_of(learner)) == before + 1


def test_the_pad_is_closed_with_its_piece(start, time):
    alone, learner = Easel(Portrait(), "", "", ""), start(4)
    pads = [alone.pad, pad_of(learner)]
    assert pads[1].wet.model_id in learner.screen.html
    alone.close()
    learner.screen.close()
    time.pass_by(1)
    assert not any(pad.wet.comm or pad.dry.canvas.comm for pad in pads)


def test_a_stored_line_is_short_and_keeps_its_shape():
    ring = tuple((0.5 + math.cos(n / 150) / 3, 0.5 + math.sin(n / 150) / 3) for n in range(944))
    drawing = Drawing((Stroke(ring), Stroke(((0, 1),))))
    circle, dot = ink.unpack(ink.pack(drawing)).strokes
    assert 30 < len(circle.points) < 80 and dot.points[0] == (0, 1)
    assert all(abs(math.dist(point, (0.5, 0.5)) - 1 / 3) < 0.001 for point in circle.points)


def test_a_full_sheet_refuses_more_and_keeps_what_it_has(start):
    lines = [["nose", "medium", "black", "0000"]] * ink.MAX_LINES
    learner = start(4, "draw", play={"portrait": {"poster": {"offender": 1, "sketch": lines}}})
    draw(pad_of(learner), *SQUIGGLE, part="contour")
    learner.click("for-me")
    assert learner.notices == ["The sheet is full. Undo or clear to make room."] * 2
    assert sketch_of(learner) == lines and len(pad_of(learner).drawing.strokes) == 500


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
def test_impossible_material_starts_afresh_and_the_marks_stay(start, play):
    saved = json.loads(sample(4))
    saved["content"].update(play=play, step="sizes")
    learner = start(4, stored=json.dumps(saved))
    assert learner.notices == [UNFIT] and "48 people" in learner.text
    assert learner.work["answers"].keys() == saved["content"]["answers"].keys()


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
    assert learner.work["play"] == learner.outline.format.load(json.dumps(stored)).play


@pytest.mark.parametrize("step", ["predict-twin", "sizes", "sandbox"])
def test_a_page_with_a_slider_is_light(start, step):
    learner = start(4, step, predictions={})
    assert learner.page.select("[type=range]") and len(learner.screen.html) < 20_000


def test_a_twin_is_never_shown_as_certain(start):
    learner = start(4, "sandbox", play={"sandbox": {"bits": 1, "people": 300}})
    assert "over 99.9%" in learner.text and "100.0%" not in learner.text


@pytest.mark.parametrize(("offender", "says"), [(1, "Case closed"), (0, "equals the risk")])
def test_the_coding_task_is_checked(capsys, offender, says):
    def traits_needed(people, risk):
        return next(n for n in count(1) if 1 - (1 - 0.5**n) ** (people - offender) <= risk)

    check_task(traits_needed)
    assert says in capsys.readouterr().out
