"""The race round one screen: time limits, buzzers, rivals and the computer's posters."""

from functools import cache
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from sleuthlab.painter import hand
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.gallery import Gallery
from sleuthlab.painter.memory import similar
from sleuthlab.painter.race import rivals, stock
from sleuthlab.painter.race.rivals import Speed
from sleuthlab.painter.race.rules import Phase, Race, deal
from sleuthlab.painter.race.table import Table
from sleuthlab.painter.reader import read_poster
from sleuthlab.painter.round import Grade, IllegalMove
from sleuthlab.painter.suspects import PARTS, suspects
from tests.painter.test_race import poster


@pytest.fixture(params=range(2, 8))
def seats(request):
    return request.param


@cache
def likeness(number, parts=PARTS):
    drawn = {p: v if p in parts else None for p, v in suspects()[number - 1].parts.items()}
    return hand.draw(drawn, Random(number))


def table(*speeds, offender=1, seed=0):
    """At the start of the search for a good likeness of suspect 1."""
    posters = [poster(offender, drawing=likeness(1))] * 10
    table = Table(Race(deal(len(speeds), posters, Random(0))), speeds, seed)
    table.advance(3)
    return table


def people(seats):
    return table(*[None] * seats)


def test_ruling_nobody_claiming_puts_the_poster_away_after_exactly_60_seconds(seats):
    group = people(seats)
    group.advance(59.9)
    assert group.view.phase is Phase.SEARCH
    group.advance(0.1)
    assert (group.view.takers, group.wait) == ((None,), None)


@pytest.mark.parametrize("first_claim", [1, 58])
def test_rule_3_the_count_is_ten_seconds_from_the_first_claim_alone(seats, first_claim):
    group = people(seats)
    group.advance(first_claim)
    for seat in range(seats - 1):
        group.buzz(seat)
        group.pick(seat + 1)
        group.advance(9.9 / (seats - 1))
    assert group.view.phase is Phase.COUNT
    group.advance(0.1)
    assert group.view.takers == (0,)


def test_a_lone_person_needs_no_buzzer(seats):
    alone = table(*[Speed.SLOW] * (seats - 1), None)
    alone.pick(7)
    assert alone.view.claims == {seats - 1: 7}


def test_in_a_group_a_card_needs_a_buzz_first(seats):
    with pytest.raises(IllegalMove, match="Buzz first"):
        people(seats).pick(1)


def test_buzzes_are_served_in_order_and_each_gets_its_whole_time(seats):
    group, order = people(seats), list(reversed(range(seats)))
    for seat in order * 2:
        group.buzz(seat)
    for seat in order:
        group.advance(3.9)
        group.pick(seat + 1)
    assert list(group.view.claims.items()) == [(seat, seat + 1) for seat in order]


def test_a_buzz_lapses_after_four_seconds_and_a_second_lapse_is_a_pass(seats):
    group = people(seats)
    for still_in in (True, False):
        group.buzz(0)
        group.advance(3.9)
        assert group.picker == 0
        group.advance(0.1)
        assert (group.picker, group.may_buzz(0)) == (None, still_in)
    assert (group.view.phase, group.timing.left) == (Phase.SEARCH, pytest.approx(52))


def test_a_late_finger_does_not_spend_the_next_persons_claim(seats):
    group = people(seats)
    group.buzz(0)
    group.buzz(1)
    group.advance(4.5)
    with pytest.raises(IllegalMove, match="Too late"):
        group.pick(48)
    group.advance(4.4)
    group.pick(1)
    assert group.view.claims == {1: 1}


def test_a_buzz_in_time_is_served_after_the_time_is_up_and_a_later_one_is_not(seats):
    group = people(seats)
    group.advance(59)
    group.buzz(0)
    group.advance(3)
    group.buzz(1)
    assert group.timing.queue == (0,)
    group.pick(1)
    assert (group.view.claims, group.timing.left) == ({0: 1}, 10)


def test_pressing_a_taken_card_keeps_the_buzz_but_wins_no_time():
    group = people(2)
    group.buzz(0)
    group.pick(1)
    group.buzz(1)
    group.advance(3)
    with pytest.raises(IllegalMove, match="taken"):
        group.pick(1)
    assert (group.picker, group.wait) == (1, 1)


@pytest.mark.parametrize("picks", [True, False])
def test_a_rival_who_calls_during_a_buzz_waits_its_turn_and_keeps_its_place(picks):
    mixed = table(None, None, Speed.LIGHTNING)
    mixed.advance(mixed.wait - 1)
    mixed.buzz(0)
    mixed.advance(2)
    mixed.buzz(1)
    assert (mixed.timing.queue, mixed.view.claims) == ((0, 2, 1), {})
    mixed.pick(1) if picks else mixed.advance(2)
    assert (list(mixed.view.claims), mixed.picker) == ([0, 2] if picks else [2], 1)


def test_with_the_clock_off_nothing_lapses_and_a_pass_frees_the_cards(seats):
    group = people(seats)
    group.timed = False
    group.buzz(0)
    group.buzz(1)
    group.advance(999)
    assert group.picker == 0
    group.give_up(0)
    group.pick(1)
    assert group.view.claims == {1: 1}


def test_whatever_people_do_the_race_ends(seats):
    rng = Random(seats)
    mixed = table(None, None, *rng.choices(list(Speed), k=seats - 2))
    for _ in range(10):
        for _ in range(100):
            for seat in rng.sample(mixed.people, rng.randint(0, 2)):
                mixed.buzz(seat)
            if mixed.picker is not None and mixed.timing.to_pick <= 4 and rng.random() < 0.1:
                mixed.pick(rng.choice(mixed.view.unclaimed))
            if mixed.view.phase is not Phase.CHECK:
                mixed.advance(rng.uniform(1, 2))
        assert (mixed.view.phase, mixed.timing.queue) == (Phase.CHECK, ())
        mixed.go_on()
    assert mixed.view.phase is Phase.OVER


def test_rivals_see_only_the_drawing():
    tables = [table(*Speed, offender=offender) for offender in (1, 30)]
    for each in tables:
        each.advance(99)
    assert tables[0].race.log == tables[1].race.log
    assert 1 in tables[0].view.claims.values()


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
    posters = [stock.inked(entry, gallery) for entry in stock.gather(gallery, Random(held))]
    assert len({each.offender for each in posters}) == 10
    assert sum(each in gallery.posters for each in posters) == min(held, 10)
    assert all(each.by_computer != (each in gallery.posters) for each in posters)
    assert all(each.drawing.strokes for each in posters)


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


def test_a_poster_that_no_longer_fits_the_deck_gets_a_stand_in():
    entry = stock.gather(Gallery(), Random(0))[0]
    stale = replace(entry, blank=replace(entry.blank, features=("other",) * 6))
    assert stock.mended(entry, Gallery(), Random(0)) is entry
    assert stock.mended(stale, Gallery(), Random(0)).blank.features == entry.blank.features
