"""The race's rivals, and its pile of posters."""

from functools import cache
from random import Random
from statistics import median

import pytest

from sleuthlab.painter import hand
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.gallery import Gallery
from sleuthlab.painter.memory import similar
from sleuthlab.painter.race import rivals, stock
from sleuthlab.painter.race.rivals import Speed
from sleuthlab.painter.reader import read_poster
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import PARTS, suspects
from tests.painter.test_race import poster


@cache
def likeness(number, parts=PARTS):
    drawn = {p: v if p in parts else None for p, v in suspects()[number - 1].parts.items()}
    return hand.draw(drawn, Random(number))


def habits(drawing, speed):
    reading, rng = read_poster(drawing), Random(0)
    best = reading.ranking()[0][0]
    seconds = median(rivals.thinking_time(reading, speed, rng) for _ in range(99))
    return seconds, sum(rivals.choose(reading, speed, range(1, 49), rng) == best for _ in range(99))


def test_each_speed_is_quicker_and_surer_than_the_last():
    slow, quick, lightning = (habits(likeness(1), speed) for speed in Speed)
    assert slow[0] > 30 > quick[0] > 10 > lightning[0] > 5
    assert slow[1] < quick[1] < lightning[1]


def test_a_rival_is_slower_and_less_sure_on_a_poor_drawing():
    good, poor = (habits(likeness(1, parts), Speed.SLOW) for parts in (PARTS, ("contour",)))
    assert poor[0] > good[0] * 1.3 and poor[1] < good[1]


def test_a_rival_passes_on_a_blank_sheet():
    assert rivals.choose(read_poster(Drawing()), Speed.LIGHTNING, range(1, 49), Random(0)) is None


def gallery_of(numbers):
    gallery = Gallery()
    for number in numbers:
        gallery = gallery.keeping(poster(number), now=0)
    return gallery


@pytest.mark.parametrize("held", [0, 3, 10, 14])
def test_ruling_fewer_than_ten_posters_are_topped_up_with_marked_ones_of_other_suspects(held):
    gallery = gallery_of(range(1, held + 1))
    pile = stock.gather(gallery, Random(held))
    assert len({entry.blank.offender for entry in pile}) == 10
    assert sum(bool(gallery.find(source)) for source in stock.borrowed(pile)) == min(held, 10)
    for entry in pile:
        assert entry.blank.by_computer != isinstance(entry.source, str)
        assert not entry.blank.by_computer or entry.source.drawing().strokes


def test_rule_1_unfamiliar_posters_come_first():
    gallery = gallery_of(range(1, 13)).having_seen(poster(3)).having_seen(poster(8))
    raced = {entry.blank.offender for entry in stock.gather(gallery, Random(0))}
    assert raced == set(range(1, 13)) - {3, 8}


def test_top_ups_vary_in_quality_have_true_grades_and_fit_one_suspect_best():
    entries = [entry for seed in range(8) for entry in stock.gather(Gallery(), Random(seed))]
    for entry in entries:
        blank, drawn = entry.blank, entry.source.drawn
        for part, variant, true, grade in zip(
            PARTS, drawn, blank.features, blank.grades, strict=True
        ):
            meant = {Grade.GOOD: [true], Grade.OKAY: similar(part, true), Grade.NO: [None]}
            assert variant in meant[grade]
        fits = [sum(a == b for a, b in zip(s.variants, drawn, strict=True)) for s in suspects()]
        assert fits.pop(blank.offender - 1) > max(fits)
    assert {entry.blank.grades.count(Grade.GOOD) for entry in entries} == {4, 5, 6}
