"""What only a race on one screen has: buzzers, and clocks that are taken up after a pause."""

from random import Random

import pytest
from msgspec.structs import replace

from sleuthlab.painter.gallery import Gallery
from sleuthlab.painter.race.rules import Phase
from sleuthlab.refusal import Refused
from sleuthlab.session.race.one_screen import OneScreenRace
from tests.session.racers import phase_after, searching


@pytest.fixture(params=[2, 3, 7])
def seats(request):
    return request.param


@pytest.fixture
def group(seats):
    return searching(None, "p" * seats)


def test_a_lone_person_needs_no_buzzer(seats):
    alone = searching(None, "s" * (seats - 1) + "p")
    alone.pick(7)
    assert alone.play.public.claims == {seats - 1: 7}


def test_in_a_group_a_card_needs_a_buzz_first(group):
    with pytest.raises(Refused, match="Buzz first"):
        group.pick(1)


def test_buzzes_are_served_in_order_and_each_gets_its_whole_time(group, seats):
    order = list(reversed(range(seats)))
    group.buzz(*order)
    assert not any(map(group.play.may_buzz, order))
    for seat in order:
        group.wait(3.9)
        group.pick(seat + 1)
    assert list(group.play.public.claims.items()) == [(seat, seat + 1) for seat in order]


def test_a_buzz_lapses_after_four_seconds_and_a_second_lapse_is_a_pass(group):
    for still_in in (True, False):
        group.buzz(0)
        group.wait(3.9)
        assert group.timing.queue == (0,)
        group.wait(0.1)
        assert (group.timing.queue, group.play.may_buzz(0)) == ((), still_in)
    assert (group.play.public.phase, group.timing.left) == (Phase.SEARCH, pytest.approx(52))


def test_a_late_finger_does_not_spend_the_next_persons_claim(group):
    group.buzz(0, 1)
    group.wait(4.5)
    with pytest.raises(Refused, match="Too late"):
        group.pick(48)
    group.wait(4.4)
    group.pick(1)
    assert group.play.public.claims == {1: 1}


def test_a_buzz_in_time_is_served_after_the_time_is_up_and_a_later_one_is_not(group):
    group.wait(59)
    group.buzz(0)
    group.wait(3)
    with pytest.raises(Refused):
        group.buzz(1)
    group.pick(1)
    assert (group.play.public.claims, group.timing.left) == ({0: 1}, 10)
    assert group.timing.searched == 60 and group.play.may_buzz(1)


def test_pressing_a_taken_card_keeps_the_buzz_but_wins_no_time(group):
    group.claim(0, 1)
    group.buzz(1)
    group.wait(3)
    with pytest.raises(Refused, match="got there first"):
        group.pick(1)
    assert (group.timing.queue, group.session.wait) == ((1,), 1)


@pytest.mark.parametrize("picks", [True, False])
def test_a_rival_who_calls_during_a_buzz_waits_its_turn_and_keeps_its_place(picks):
    mixed = searching(None, "ppl")
    mixed.wait(mixed.session.wait - 1)
    mixed.buzz(0)
    mixed.wait(2)
    mixed.buzz(1)
    assert (mixed.timing.queue, mixed.play.public.claims) == ((0, 2, 1), {})
    mixed.pick(1) if picks else mixed.wait(2)
    assert list(mixed.play.public.claims) == ([0, 2] if picks else [2])
    assert (mixed.timing.queue, mixed.timing.to_pick) == ((1,), pytest.approx(4 if picks else 5))


def test_with_the_clock_off_nothing_lapses_and_a_pass_frees_the_cards():
    group = searching(None, "ppp", stretch=0)
    group.buzz(0, 1)
    group.wait(999)
    assert group.timing.queue == (0, 1)
    group.give_up(0)
    group.pick(1)
    assert group.play.public.claims == {1: 1}


def test_a_change_of_pace_keeps_the_share_of_each_clock_that_was_left():
    group = searching(None, "pp")
    group.wait(39)
    group.buzz(0)
    group.wait(1)
    group.resume(stretch=0)
    group.wait(999)
    group.resume(stretch=2)
    assert group.session.wait == 6
    assert phase_after(group, 39.9) is Phase.SEARCH and phase_after(group, 0.2) is Phase.CHECK


def test_rivals_who_fell_due_while_the_page_was_gone_call_in_their_order():
    away, present = searching(None, "pqql"), searching(None, "pqql")
    away.resume(ahead=30)
    present.wait(30)
    assert next(iter(away.play.public.claims.items())) == (3, present.play.public.claims[3])


def test_a_poster_that_no_longer_fits_the_deck_is_withdrawn():
    race = searching(None, "pp")
    race.take_down()
    record = race.session.record(0)
    first, *rest = record.entries
    stale = replace(first, blank=replace(first.blank, features=("other",) * 6))
    for entry in (first, stale):
        session = OneScreenRace(replace(record, entries=(entry, *rest)), Gallery(), 1)
        session.advance(3)
        assert (session.play.sheet.entry == entry) is (entry is first)
        assert session.play.view(0).poster


def test_whatever_people_do_the_race_ends_and_a_pause_at_any_moment_changes_nothing(seats):
    rng = Random(seats)
    kinds = "pp" + "".join(rng.choices("sql", k=seats - 2))
    both = straight, paused = searching(None, kinds), searching(None, kinds)
    while straight.play.public.phase is not Phase.OVER:
        view, timing, seat = straight.play.public, straight.timing, rng.randrange(2)
        seconds, number, luck = rng.uniform(1, 9), rng.choice(view.unclaimed), rng.random()
        for race in both:
            if view.phase is Phase.CHECK:
                race.go_on()
            elif timing.queue and timing.to_pick <= 4 and luck < 0.3:
                race.pick(number)
            elif race.play.may_buzz(seat) and luck < 0.6:
                race.buzz(seat)
            else:
                race.wait(seconds if race.session.clocks.awaited else 99)
        paused.resume()
        assert paused.play.race.log == straight.play.race.log
        assert paused.timing.queue == straight.timing.queue
