from fractions import Fraction
from itertools import repeat

import numpy as np
import pytest

from sleuthlab.painter import read_part
from sleuthlab.painter.drawing import FORMAT, MAX_STROKES, Drawing, Ink, Pen, Size, Stroke
from sleuthlab.painter.strokes import checked_strokes, drawing_of, visible_strokes

ACROSS, HIGH = ((0.1, 0.5), (0.9, 0.5)), ((0.1, 0.1), (0.3, 0.12), (0.4, 0.1))
RED, ERASER = Pen(ink=Ink.RED), Pen(Size.THICK, Ink.ERASER)
CUT = Stroke(((0.5, 0.3), (0.5, 0.7)), ERASER)


def test_the_eraser_cuts_the_line_under_it_and_no_other():
    drawing = Drawing((Stroke(ACROSS), Stroke(HIGH), CUT, Stroke(((0.5, 0.5),))))
    left, right, untouched, later = visible_strokes(drawing)
    ends = [line[end][0] for line in (left, right) for end in (0, -1)]
    assert ends == pytest.approx([0.1, 0.44, 0.56, 0.9], abs=0.02)
    assert (untouched, later) == (HIGH, ((0.5, 0.5),))


def test_a_sheet_that_was_rubbed_clean_has_none():
    assert visible_strokes(Drawing((Stroke(ACROSS), Stroke(ACROSS, ERASER)))) == ()
    assert visible_strokes(Drawing((CUT,))) == ()


def test_a_shredded_sheet_can_still_be_read_and_set():
    lines = [Stroke(((0, y / 200), (1, y / 200))) for y in range(200)]
    cuts = [Stroke(((x / 9, 0), (x / 9, 1)), Pen(ink=Ink.ERASER)) for x in range(1, 9)]
    strokes = visible_strokes(Drawing((*lines, *cuts)))
    assert len(strokes) == MAX_STROKES and read_part("hair", strokes)
    assert visible_strokes(drawing_of(checked_strokes(strokes), Drawing())) == strokes


def test_strokes_that_stay_keep_their_pens():
    before = Drawing((Stroke(ACROSS, RED), CUT))
    after = drawing_of((*visible_strokes(before), HIGH), before)
    assert [stroke.pen for stroke in after.strokes] == [RED, RED, Pen()]


def test_any_numbers_are_taken_and_the_longest_line_can_be_saved():
    assert checked_strokes([[], [[Fraction(1, 2), np.int64(1)]]]) == (((0.5, 1.0),),)
    line = np.random.default_rng(1).random((39_000, 2))
    drawing = drawing_of(checked_strokes([line]), Drawing())
    assert FORMAT.load(FORMAT.dump(drawing)) == drawing
    assert drawing.strokes[-1].points[-1] == pytest.approx(line[-1], abs=1e-4)


@pytest.mark.parametrize(
    ("strokes", "cause"),
    [
        ("a face", "strokes must be a list, not 'a face'"),
        ([(0.1, 0.2)], "Stroke 1 of strokes has 0.1, which is not a point"),
        ([HIGH, [(30, 40)]], r"Stroke 2 of strokes has \(30, 40\)"),
        ([[(0.5, float("nan"))]], "nan"),
        ([[(0.5, 0.5, 0.5)]], "not a point"),
        (repeat(HIGH), "at most 1,000 strokes"),
        ([repeat((0, 0))], "40,000 points"),
    ],
)
def test_what_is_wrong_is_named(strokes, cause):
    with pytest.raises(ValueError, match=cause):
        checked_strokes(strokes)
