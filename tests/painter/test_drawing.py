from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab.art import poster
from sleuthlab.painter import drawing
from sleuthlab.painter.drawing import FORMAT, Drawing, History, Ink, Pen, Size, Stamp, Stroke
from sleuthlab.painter.suspects import VARIANTS
from sleuthlab.saves import SaveError
from tests.samples import SAMPLES

SAMPLE = SAMPLES / "sketch_format_1.json"
DOT = Stroke(((0.5, 0.5),))
ACROSS = Stroke(((0.1, 0.2), (0.9, 0.2)), Pen(Size.THICK, Ink.RED), "hair")
RUB = Stroke(((0.5, 0.1), (0.5, 0.3)), Pen(ink=Ink.ERASER))

places = st.floats(0, 1)
strokes = st.builds(
    Stroke,
    st.lists(st.tuples(places, places), min_size=1, max_size=5).map(tuple),
    st.builds(Pen, st.sampled_from(Size), st.sampled_from(Ink)),
    st.sampled_from([None, *VARIANTS]),
)


@given(st.lists(strokes, max_size=5))
def test_a_saved_drawing_comes_back_the_same(some):
    assert FORMAT.load(FORMAT.dump(Drawing(tuple(some)))) == Drawing(tuple(some))


def test_a_format_1_sketch_still_opens():
    assert FORMAT.load(SAMPLE.read_bytes()) == Drawing((ACROSS, RUB, DOT))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("0.9", "1.9", "off the sheet"),
        ("0.9", "NaN", "off the sheet"),
        ("[[0.5,0.5]]", "[]", "1 to 1,000 points"),
        ("hair", "tail", "no part called 'tail'"),
        ("red", "url(x)", "Invalid enum"),
    ],
)
def test_a_damaged_sketch_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(SaveError, match=cause):
        FORMAT.load(SAMPLE.read_text().replace(old, new))


def test_the_sheet_holds_its_limits_and_no_more():
    longest = Stroke(((0.1234, 0.5678),) * drawing.MAX_STROKE_POINTS)
    by_points = (longest,) * (drawing.MAX_POINTS // drawing.MAX_STROKE_POINTS)
    for full in Drawing((DOT,) * drawing.MAX_STROKES), Drawing(by_points):
        assert FORMAT.load(FORMAT.dump(full)) == full
        with pytest.raises(drawing.SheetFull):
            full.plus([DOT])


def test_undo_and_redo_retrace_the_steps_and_a_new_stroke_ends_redo():
    history = History.of(Drawing((DOT, ACROSS))).then(Drawing())
    assert history.undone().now == Drawing((DOT, ACROSS))
    assert history.undone().undone().now == Drawing((DOT,))
    assert history.undone().undone().redone().redone() == history
    assert history.undone().then(Drawing((RUB,))).redone().now == Drawing((RUB,))


@pytest.mark.parametrize("part", VARIANTS)
def test_every_stamp_stays_on_the_sheet_however_far_it_is_pushed(part):
    for variant in VARIANTS[part]:
        pushed = Stamp(part, variant, "pear").nudged(99, -99, 99).strokes(Pen())
        assert pushed and {stroke.part for stroke in pushed} == {part}


def test_a_stamp_moves_and_grows_about_its_middle():
    def span(stamp):
        xs = [x for line in stamp.lines() for x, _ in line]
        return min(xs), max(xs)

    stamp = Stamp("nose", "button")
    left, right = span(stamp)
    assert span(stamp.nudged(right=2)) == pytest.approx((left + 0.03, right + 0.03), abs=1e-3)
    half = (right - left) / 2
    assert span(stamp.nudged(grow=10)) == pytest.approx((left - half, right + half), abs=1e-3)


def test_a_poster_holds_the_sketch_the_grades_and_the_number_with_words_as_text():
    def wanted(grade):
        return poster.wanted(Drawing((DOT,)).picture(), "for <b> & co", {"nose": grade}, 7)

    words = list(ElementTree.fromstring(wanted(None).svg()).itertext())
    assert words == ["WANTED", "for <b> & co", "No. 7", "nose"]
    assert len({wanted(grade).svg() for grade in (None, "good", "okay", "no")}) == 4


LINE = ((0.2, 0.5), (0.8, 0.5))
RUBBER = Pen(ink=Ink.ERASER)


@pytest.mark.parametrize(
    ("strokes", "blank"),
    [
        ([], True),
        ([Stroke(LINE, RUBBER)], True),
        ([Stroke(LINE), Stroke(LINE, RUBBER)], True),
        ([Stroke(LINE, Pen(Size.THICK)), Stroke(LINE, Pen(Size.FINE, Ink.ERASER))], True),
        ([Stroke(LINE[:1]), Stroke(LINE[:1], RUBBER)], True),
        ([Stroke(LINE[:1])], False),
        ([Stroke(LINE, RUBBER), Stroke(LINE)], False),
        ([Stroke(LINE), Stroke(((0.2, 0.5), (0.7, 0.5)), RUBBER)], False),
    ],
)
def test_a_sheet_is_blank_when_no_ink_can_be_seen(strokes, blank):
    drawing = Drawing(tuple(strokes))
    assert drawing.blank is blank
    assert (drawing.description == "A blank sheet") is blank
