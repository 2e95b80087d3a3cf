"""Games that fit everything one seat knew, with all that it did not know dealt afresh."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from sleuthlab.breaking_point import chance, moves
from sleuthlab.breaking_point.box import Box, Track
from sleuthlab.breaking_point.cards import Card, Cards, without
from sleuthlab.breaking_point.game import Game, imagined
from sleuthlab.breaking_point.model.sight import Sight, parted_with
from sleuthlab.breaking_point.opening import deal
from sleuthlab.breaking_point.state import Event
from sleuthlab.breaking_point.view import View


def redeals(view: View, rng: Random) -> Iterator[Game]:
    """Without end. Each game gives the seat this very view."""
    table, rival = Sight.of(view).table, 1 - view.seat
    unseen = view.unseen - Counter(table.hands[rival])
    shuffled, strangers = _shuffled_in(view)
    shuffled &= unseen
    in_deck, rest = sorted(shuffled.elements()), sorted((unseen - shuffled).elements())
    strangers = min(len(rest), max(strangers, view.deck_size - len(in_deck)))
    opening = deal(box=_box(view), seed=0)
    while True:
        state = table.copy()
        pool = in_deck + rng.sample(rest, strangers)
        state.deck = tuple(rng.sample(pool, view.deck_size))
        state.hands[rival] = tuple(sorted((view.unseen - Counter(state.deck)).elements()))
        state.culprit = rng.choice(view.candidates)
        state.key = chance.new_key(rng.getrandbits(64))
        yield imagined(opening, state, view.events)


def _shuffled_in(view: View) -> tuple[Counter[Card], int]:
    """What the deck could hold: cards seen to be shuffled into it, and how many others.

    Before any reshuffle it could hold any unseen card. After one, the only strangers are cards
    that began the game in the discard pile, which the events do not name.
    """
    last = max((place for place, e in enumerate(view.events) if e.reshuffled), default=None)
    if last is None:
        return view.unseen, 0
    pile: Cards = ()
    for event in view.events[:last]:
        pile = _pile_after(event, pile)
    draws = [event for event in view.events[last:] if event.drawn]
    strangers = view.deck_size + sum(event.drawn for event in draws) - len(pile[:-1])
    mine = [card for event in draws for card in event.cards]
    if strangers:
        # One was the old deck's last card, and was drawn first.
        strangers -= 1
        mine = mine[1:] if draws[0].cards else mine
    return Counter(pile[:-1]) - Counter(mine), strangers


def _pile_after(event: Event, pile: Cards) -> Cards:
    match event.move:
        case moves.DrawTwo():
            return pile[-1:] if event.reshuffled else pile
        case moves.TakeDiscard():
            return pile[:-1]
        case moves.LayMeld():
            return pile
        case moves.GiveUp(meld):
            return pile + meld.cards
        case moves.DumpsterDive(card) if card in pile:
            pile = without(pile[::-1], card)[::-1]
    return pile + parted_with(event.move)


def _box(view: View) -> Box:
    return Box(
        Counter(card.name.lower() for card in view.all_cards),
        {witness.room.value: Track(witness.top, witness.bottom) for witness in view.witnesses},
    )
