from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sleuthlab.painter import PARTS, SUSPECTS
from sleuthlab.painter.drawing import Drawing, Ink, Pen, Size, Stamp, Stroke
from sleuthlab.painter.reader import Reading, read_poster
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import VARIANTS

OFFENDER = SUSPECTS[2]
ERASER = Pen(Size.MEDIUM, Ink.ERASER)


def stamped(parts):
    stamps = (Stamp(part, variant, parts.get("contour")) for part, variant in parts.items())
    return [stroke for stamp in stamps for stroke in stamp.strokes(Pen())]


def read(strokes):
    return read_poster(Drawing(tuple(strokes)))


def likeness(reading):
    return {part: reading.looks_like(part) for part in PARTS}


def first(reading):
    return reading.ranking()[0][0]


def test_every_suspects_stamps_find_them_and_no_part_is_marked_wrong():
    for suspect in SUSPECTS:
        reading = read(stamped(suspect.parts))
        assert first(reading) == suspect.number
        assert {reading.grade(*pair) for pair in suspect.parts.items()} == {Grade.GOOD}


def test_a_small_shuffled_poster_with_no_tags_is_sorted_into_parts():
    for suspect in SUSPECTS:
        strokes = [
            Stroke(tuple((0.5 + x / 2, y / 2) for x, y in stroke.points))
            for stroke in stamped(suspect.parts)
        ]
        Random(0).shuffle(strokes)
        assert first(read(strokes)) == suspect.number


def test_an_eye_finished_in_the_next_turn_counts_as_an_eye():
    def tag(stroke):
        return "mouth" if stroke.part == "eyes" and stroke.points[0][0] > 0.5 else stroke.part

    strokes = sorted(
        (Stroke(stroke.points, part=tag(stroke)) for stroke in stamped(OFFENDER.parts)),
        key=lambda stroke: PARTS.index(stroke.part),
    )
    assert likeness(read(strokes)) == OFFENDER.parts


@pytest.mark.parametrize("part", PARTS)
def test_one_wrong_part_does_not_sink_the_offender(part):
    for wrong in set(VARIANTS[part]) - {OFFENDER.parts[part]}:
        reading = read(stamped({**OFFENDER.parts, part: wrong}))
        assert first(reading) == OFFENDER.number
        assert reading.grade(part, OFFENDER.parts[part]) is not Grade.GOOD


def test_the_pen_makes_no_difference():
    strokes = stamped(OFFENDER.parts)
    gold = [Stroke(s.points, Pen(Size.THICK, Ink.GOLD), s.part) for s in strokes]
    assert read(gold) == read(strokes)


def test_erased_ink_is_gone_and_later_ink_stays():
    frown, smile = stamped({"mouth": "frown"}), stamped({"mouth": "smile"})
    rubbing = [Stroke(stroke.points, ERASER, "hair") for stroke in frown]
    assert not any(map(read(frown + rubbing).drawn, PARTS))
    assert read(frown + rubbing + smile).looks_like("mouth") == "smile"
    assert read(rubbing + frown).looks_like("mouth") == "frown"


def test_an_eraser_takes_only_what_it_touches():
    strokes = [*stamped({"nose": "button"}), Stroke(((0.1, 0.1), (0.9, 0.1)), ERASER)]
    assert read(strokes).looks_like("nose") == "button"


def test_a_blank_poster_says_nothing_and_is_graded_no():
    reading = read([])
    assert reading.ranking() == [(n, pytest.approx(1 / 48)) for n in range(1, 49)]
    assert set(likeness(reading).values()) == {None}
    assert {reading.grade(*pair) for pair in OFFENDER.parts.items()} == {Grade.NO}


def test_a_scribbled_part_is_drawn_but_gets_no_likeness_and_no_grade():
    rng = Random(0)
    scribble = tuple((rng.uniform(0.2, 0.8), rng.uniform(0.2, 0.8)) for _ in range(30))
    reading = read([Stroke(scribble, part="contour")])
    assert reading.drawn("contour")
    assert reading.looks_like("contour") is None
    assert reading.grade("contour", "round") is None


@pytest.mark.parametrize(
    ("truth", "rival", "grade"),
    [
        (0.9, 0.1, Grade.GOOD),
        (0.45, 0.5, Grade.OKAY),
        (0.01, 0.95, Grade.NO),
        (0.1, 0.8, None),
        (0.3, 0.3, None),
    ],
)
def test_a_grade_is_suggested_only_where_the_reader_is_sure(truth, rival, grade):
    chances = dict.fromkeys(VARIANTS["nose"], (1 - truth - rival) / 4)
    reading = Reading({"nose": chances | {"long": truth, "wide": rival}}, frozenset({"nose"}))
    assert reading.grade("nose", "long") is grade


def test_a_line_up_is_ranked_by_itself():
    reading = read(stamped(OFFENDER.parts))
    numbers, chances = zip(*reading.ranking([40, OFFENDER.number, 7]), strict=True)
    assert numbers[0] == OFFENDER.number
    assert set(numbers[1:]) == {7, 40}
    assert sum(chances) == pytest.approx(1)
    assert reading.ranking([]) == []


def test_an_unknown_suspect_part_or_variant_is_refused():
    with pytest.raises(ValueError, match="1 to 48, unlike 49"):
        read([]).ranking([49])
    with pytest.raises(ValueError, match="no part called 'ears'"):
        read([]).looks_like("ears")
    with pytest.raises(ValueError, match="no variant called 'roman'"):
        read([]).grade("nose", "roman")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(
        st.builds(
            Stroke,
            st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), min_size=1, max_size=5).map(
                tuple
            ),
            st.sampled_from([Pen(), ERASER]),
            st.sampled_from([None, *PARTS]),
        ),
        max_size=8,
    )
)
def test_any_drawing_ranks_everybody(strokes):
    chances = [chance for _, chance in read(strokes).ranking()]
    assert len(chances) == 48
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
