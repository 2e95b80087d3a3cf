"""The ink decides which part a stroke is, and the turn that it was drawn in is only a hint."""

from random import Random

import pytest

from sleuthlab.painter import PARTS, SUSPECTS, hand
from sleuthlab.painter.drawing import MAX_STROKES, Drawing, Ink, Pen, Stroke
from sleuthlab.painter.reader import Reading, filled_in, read_poster
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import VARIANTS
from tests.benchmarks import reader_turns

OFFENDER = SUSPECTS[2]


def drawn(parts, turn=None, suspect=OFFENDER):
    """In the computer's hand, all in one `turn` or else on time."""
    strokes = hand.draw(suspect.parts, Random(suspect.number)).strokes
    return Drawing(
        tuple(Stroke(s.points, s.pen, turn or s.part) for s in strokes if s.part in parts)
    )


@pytest.mark.slow
@pytest.mark.parametrize("artist", reader_turns.ARTISTS)
def test_nine_grades_in_ten_are_kept_whenever_the_parts_are_drawn(artist):
    cases = reader_turns.sittings(reader_turns.ARTISTS[artist], each=2, seed="test")
    found = reader_turns.shares(cases)
    assert found["On time"]["right, good"] > 0.85
    for habit, shares in found.items():
        assert shares["kept"] >= (0.8 if "strokes in any order" in habit else 0.9), habit
        assert shares["called blank"] < 0.01, habit
        assert shares["right, no"] < 0.025, habit


def test_a_poster_drawn_in_the_last_turn_gets_all_its_grades_and_finds_the_offender():
    for suspect in SUSPECTS[::8]:
        reading = read_poster(drawn(PARTS, "nose", suspect))
        assert {reading.grade(*pair) for pair in suspect.parts.items()} == {Grade.GOOD}
        assert reading.ranking()[0][0] == suspect.number


@pytest.mark.parametrize("turn", PARTS[1:])
def test_an_outline_by_itself_is_an_outline_in_any_turn(turn):
    reading = read_poster(drawn(["contour"], turn))
    assert reading.grade("contour", OFFENDER.parts["contour"]) is Grade.GOOD
    assert set(reading.owners) == {"contour"}


@pytest.mark.parametrize("part", PARTS)
def test_a_part_by_itself_in_its_own_turn_is_that_part(part):
    assert set(read_poster(drawn([part])).owners) == {part}


@pytest.mark.parametrize("turn", [None, "eyes"])
def test_a_part_that_was_left_out_is_still_not_drawn(turn):
    reading = read_poster(drawn(set(PARTS) - {"mouth"}, turn))
    assert [part for part in PARTS if not reading.drawn(part)] == ["mouth"]
    assert reading.grade("mouth", "smile") is Grade.NO


def test_a_part_whose_ink_may_be_anothers_is_not_marked_wrong():
    parts = {"nose": dict.fromkeys(VARIANTS["nose"], 0.0) | {"wide": 1.0}}
    nose = frozenset(parts)
    assert Reading(parts, nose).grade("nose", "long") is Grade.NO
    assert Reading(parts, nose, muddled=nose).grade("nose", "long") is None


def test_erasers_and_what_they_rubbed_out_belong_to_no_part():
    dot = ((0.02, 0.98),)
    outline = drawn(["contour"])
    owners = read_poster(outline.plus([Stroke(dot), Stroke(dot, Pen(ink=Ink.ERASER))])).owners
    assert owners == (*["contour"] * len(outline.strokes), None, None)


def test_a_stand_in_adds_the_parts_that_the_ink_lacks():
    begun, whole = drawn(["contour", "eyes"], "hair"), drawn(PARTS)
    rest = drawn(set(PARTS) - {"contour", "eyes"})
    assert filled_in(begun, whole) == begun.plus(rest.strokes)


def test_a_stand_in_leaves_a_full_sheet_as_it_is():
    full = Drawing((Stroke(((0.5, 0.5),), part="nose"),) * MAX_STROKES)
    assert filled_in(full, drawn(PARTS)) == full
