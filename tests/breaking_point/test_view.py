import random
from collections import Counter

import pytest

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.cards import CARD_NAMED
from sleuthlab.breaking_point.moves import (
    Accept,
    Discard,
    DrawTwo,
    DumpsterDive,
    Push,
    TakeDiscard,
    Tamper,
)
from sleuthlab.breaking_point.state import Event
from sleuthlab.breaking_point.suspects import Clue, Trait
from tests.breaking_point import staging as s


def with_other_secrets(game, seat, held, rng):
    """The same moves from an opening that differs in all that `seat` has not seen.

    `held` counts the cards that have been in the rival's hand from the start.
    """
    record, view = game._record(), game.view(seat)
    hands = [[CARD_NAMED[name] for name in hand.split()] for hand in record.hands]
    deck = [CARD_NAMED[name] for name in record.deck.split()]

    dealt = sum(event.drawn for event in view.events)
    hidden = [(deck, i) for i in range(dealt, len(deck))]
    moved = Counter()
    for i, card in enumerate(hands[1 - seat]):
        if moved[card] < held[card]:
            moved[card] += 1
            hidden.append((hands[1 - seat], i))
    cards = [pile[i] for pile, i in hidden]
    rng.shuffle(cards)
    for (pile, i), card in zip(hidden, cards, strict=True):
        pile[i] = card

    twin = s.stacked(
        hands=hands,
        upcard=CARD_NAMED[record.discards],
        deck=deck,
        culprit=rng.choice(view.candidates).number,
        traits={witness.room: witness.trait for witness in view.witnesses},
        rolls=record.rolls,
        seed=rng.getrandbits(64),
    )
    return s.play(twin, *(event.move for event in view.events))


@pytest.mark.parametrize("seat", [0, 1])
def test_games_that_differ_only_in_secrets_give_equal_views(seat):
    rng = random.Random(seat)
    compared = differed = 0
    for seed in range(20):
        held = Counter(Game(seed).view(1 - seat).hand)
        for game in s.positions(Game(seed), seed):
            held &= Counter(game.view(1 - seat).hand)
            if game.over or any(event.reshuffled for event in game.view(seat).events):
                break
            if rng.random() < 0.15:
                twin = with_other_secrets(game, seat, held, rng)
                assert twin.view(seat) == game.view(seat)
                compared += 1
                differed += twin.view(1 - seat) != game.view(1 - seat)
    assert differed > compared / 2 > 50


def test_a_rivals_draw_and_clue_leave_no_trace_in_my_view():
    def rivals_turn(draw, culprit):
        game = s.staged([s.G1], [s.RED_9], deck=draw, culprit=culprit, upcard=s.G2, rolls=[6])
        return s.play(game, DrawTwo(), Push(s.RED), Accept())

    one, other = rivals_turn([s.B1, s.B2], 1), rivals_turn([s.KEEP, s.COP], 16)
    assert one.view(1) == other.view(1)
    assert one.view(0).clues != other.view(0).clues


def test_a_pause_does_not_tell_the_roller_whether_good_cop_is_held():
    def pushed(card):
        game = s.drawn([s.G1, s.G2], [s.RED_9], rival_hand=[card], upcard=s.G3, rolls=[6])
        return s.play(game, Push(s.RED))

    with_cop, without = pushed(s.COP), pushed(s.B1)
    assert with_cop.view(0) == without.view(0)
    assert s.play(with_cop, Accept()).view(0) == s.play(without, Accept()).view(0)


def test_discards_melds_hand_sizes_and_cards_taken_from_the_table_are_public():
    game = s.staged([s.DIVE], rival_hand=[s.TAMPER], melds=[s.RED_7], discards=[s.G1, s.G2])
    s.play(game, TakeDiscard(), DumpsterDive(s.G1), Discard(s.G2))
    s.play(game, TakeDiscard(), Tamper(s.RED_7, s.R3))
    mine, theirs = game.view(0), game.view(1)
    assert mine.events == theirs.events
    assert [event.cards for event in mine.events] == [(s.G2,), (s.G1,), (), (s.G2,), (s.R3,)]
    assert mine.discards == theirs.discards == (s.DIVE, s.TAMPER)
    assert (mine.rival_hand_size, theirs.rival_hand_size) == (2, 3)


def test_events_tell_what_came_of_each_move():
    game = s.play(s.drawn([s.G1, s.G2], [s.RED_9], rolls=[5]), Push(s.RED), Accept())
    clue = Clue(Trait.HAIR, True)
    assert game.view(0).events == (
        Event(0, 1, DrawTwo(), active=0, drawn=2, cards=(s.G1, s.G2)),
        Event(0, 1, Push(s.RED), active=0, room=s.RED, roll=5, success=True),
        Event(1, 1, Accept(), active=0, room=s.RED, success=True, marker=(14, 13), clue=clue),
    )
    assert game.view(1).events[0] == Event(0, 1, DrawTwo(), active=0, drawn=2)


def test_unseen_cards_are_the_deck_and_the_rivals_hand():
    view = s.staged([s.R1], [s.RED_4], [s.COP], [s.BLUE_9], upcard=s.B3).view(0)
    assert (view.unseen[s.R1], view.unseen[s.B3], view.unseen[s.COP]) == (1, 0, 4)
    assert view.unseen.total() == view.deck_size + view.rival_hand_size


def test_a_view_is_immutable_and_outlives_later_moves():
    game = Game(0)
    view = game.view(0)
    with pytest.raises(AttributeError):
        view.hand = ()
    list(s.positions(game, 0))
    assert {view} == {Game(0).view(0)}


def test_the_waiting_seat_is_told_to_wait():
    assert Game(0).view(1).why_not(DrawTwo()) == "Wait for your rival to choose."


def test_there_are_only_two_seats():
    with pytest.raises(ValueError, match="seats are 0 and 1"):
        Game(0).view(-1)
