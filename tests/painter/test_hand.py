import math
from itertools import groupby
from random import Random

import pytest

from sleuthlab.painter.drawing import Drawing, Size
from sleuthlab.painter.hand import draw
from sleuthlab.painter.suspects import PARTS, VARIANTS, suspects

FACE = dict(zip(PARTS, ("round", "wide", "smile", "bald", "button", "scar"), strict=True))


def points(drawing, part=None):
    return [p for stroke in drawing.strokes if part in (None, stroke.part) for p in stroke.points]


def gap(these, those):
    """How far the two sets of points stray from each other, on average."""
    pairs = ((these, those), (those, these))
    return sum(sum(min(math.dist(p, q) for q in b) for p in a[::3]) / len(a[::3]) for a, b in pairs)


def test_every_suspects_poster_is_whole_small_and_clear_of_the_edge():
    for suspect in suspects():
        drawing = draw(suspect.parts, Random(suspect.number))
        assert {stroke.part for stroke in drawing.strokes} == set(PARTS)
        assert len(points(drawing)) <= 1500
        assert all(0 < n < 1 and n == round(n, 3) for point in points(drawing) for n in point)


def test_parts_come_in_the_order_given_and_none_is_left_blank():
    drawing = draw({"nose": "long", "hair": None, "contour": "pear", "eyes": "stern"}, Random(0))
    assert [part for part, _ in groupby(s.part for s in drawing.strokes)] == [
        "nose",
        "contour",
        "eyes",
    ]
    assert draw(dict.fromkeys(PARTS), Random(0)) == Drawing()


def test_each_poster_differs_but_a_seed_repeats_it():
    rng = Random(0)
    assert draw(FACE, rng) != draw(FACE, rng)
    assert draw(FACE, Random(1)) == draw(FACE, Random(1))


def test_a_part_does_not_move_when_another_is_added():
    alone = draw({"contour": "long", "eyes": "wide"}, Random(2))
    more = draw({"contour": "long", "eyes": "wide", "nose": "tiny"}, Random(2))
    assert more.strokes[: len(alone.strokes)] == alone.strokes


@pytest.mark.parametrize("part", ["contour", "hair"])
def test_a_wobbly_outline_is_nearer_its_own_variant_than_any_other(part):
    neat = {v: points(draw({part: v}, Random(0), wobble=0))[::2] for v in VARIANTS[part]}
    for variant in VARIANTS[part]:
        drawn = points(draw({part: variant}, Random(3)))[::2]
        assert min(neat, key=lambda other: gap(drawn, neat[other])) == variant


def test_more_wobble_strays_further():
    neat, usual, wild = (points(draw({"contour": "square"}, Random(4), w)) for w in (0, 1, 3))
    assert 0.004 < gap(neat, usual) < gap(neat, wild)


def test_hair_is_fitted_to_the_contour():
    def width(contour):
        xs = [x for x, _ in points(draw(FACE | {"contour": contour}, Random(0)), "hair")]
        return max(xs) - min(xs)

    assert width("round") > width("long") + 0.1


def test_the_outline_is_whole_but_only_a_guide_line_under_a_fringe_or_a_beard():
    def heights(size, **changes):
        strokes = draw(FACE | changes, Random(0), wobble=0).strokes
        return [
            y for s in strokes if (s.part, s.pen.size) == ("contour", size) for _, y in s.points
        ]

    bare = heights(Size.MEDIUM)
    assert not heights(Size.FINE)
    assert min(heights(Size.MEDIUM, hair="bob")) > min(bare) + 0.1
    assert min(heights(Size.FINE, hair="bob")) == min(bare)
    assert max(heights(Size.MEDIUM, mouth="beard")) < max(bare)


def test_one_eye_is_finished_before_the_other_is_begun():
    strokes = draw({"eyes": "lashes"}, Random(0)).strokes
    assert [left for left, _ in groupby(s.points[0][0] < 0.5 for s in strokes)] == [True, False]


def test_an_unknown_variant_is_named():
    with pytest.raises(ValueError, match="mullet"):
        draw(FACE | {"hair": "mullet"}, Random(0))
