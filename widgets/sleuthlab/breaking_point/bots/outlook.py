"""How `sergeant` sizes up a position: it adds up what it has, and looks to the end of its turn."""

from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import nlargest
from math import exp
from operator import itemgetter
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sleuthlab.breaking_point.bots import weights
from sleuthlab.breaking_point.cards import (
    MELD_SIZE,
    ROOMS,
    Card,
    Cards,
    Colour,
    Meld,
    Melds,
    melds_in,
    totals,
    without,
)
from sleuthlab.breaking_point.moves import GiveUp, KeepMeld, Push, Question
from sleuthlab.breaking_point.rules import DROP_ON_FAILURE
from sleuthlab.breaking_point.view import View
from sleuthlab.maths import push_chance
from sleuthlab.maths.pushes import FACES

MELDS_WEIGHED = 2


class Position(Struct, frozen=True):
    """One player's side of the table, as it is or as it would be after a move."""

    hand: Cards
    melds: Melds
    goals: dict[Colour, int]  # The breaking point of each witness not yet broken.
    last: bool  # Whether only one clue is missing. It picks from each pair of weights.
    patience: float = 0

    def gaining(self, card: Card) -> Self:
        return replace(self, hand=tuple(sorted((*self.hand, card))))

    def spending(self, card: Card) -> Self:
        return replace(self, hand=without(self.hand, card))

    def laying(self, meld: Meld) -> Self:
        return replace(self, hand=without(self.hand, *meld.cards), melds=(*self.melds, meld))

    def losing(self, meld: Meld) -> Self:
        at = self.melds.index(meld)
        return replace(self, melds=self.melds[:at] + self.melds[at + 1 :])

    def robbed_of(self, card: Card, meld: Meld) -> Self:
        hand = tuple(sorted(self.hand + without(meld.cards, card)))
        return replace(self.losing(meld), hand=hand)

    def moving(self, room: Colour, by: int) -> Self:
        if room not in self.goals:
            return self
        return replace(self, goals=self.goals | {room: self.goals[room] + by})

    def knowing(self, room: Colour) -> Self:
        return replace(self, goals={goal: at for goal, at in self.goals.items() if goal != room})

    def paying(self, payment: GiveUp | KeepMeld) -> Self:
        if isinstance(payment, GiveUp):
            return self.losing(payment.meld)
        return self.spending(Card.KEEP_MELD)


def mine(view: View) -> Position:
    goals = _goals(view, view.seat)
    last = len(goals) <= 1
    patience = weights.PATIENCE[last] - weights.HURRY * danger(view)
    return Position(view.hand, view.melds, goals, last, patience)


def rivals(view: View) -> Position:
    """Their hand is unknown, so it is left empty."""
    goals = _goals(view, 1 - view.seat)
    return Position((), view.rival_melds, goals, last=len(goals) <= 1)


def _goals(view: View, seat: int) -> dict[Colour, int]:
    return {w.room: w.breaking_point for w in view.witnesses if seat not in w.broken_by}


def worth(position: Position) -> float:
    """The cards, the melds, and how ready they make me for the witnesses that I still need."""
    last = position.last
    cards, in_hand = _size_up(position.hand, last)
    return (
        cards
        + weights.MELD[last] * len(position.melds)
        + weights.READY[last] * _readiness(position, in_hand)
    )


def worth_with_attempt(position: Position) -> float:
    """The worth once I have made the best attempt, or none."""
    return max([worth(position), *map(itemgetter(0), attempts(position))])


def worth_with_meld(position: Position) -> float:
    """The worth once I have laid the best meld, or none, and then made the best attempt."""
    melds = melds_in(position.hand) if len(position.hand) > MELD_SIZE else ()
    likeliest = [position.laying(meld) for meld in melds]
    if len(likeliest) > MELDS_WEIGHED:
        likeliest = nlargest(MELDS_WEIGHED, likeliest, key=worth)
    return max(map(worth_with_attempt, [position, *likeliest]))


def attempts(position: Position) -> Iterator[tuple[float, Question | Push]]:
    """Each attempt on a new witness, with the worth to expect after it."""
    on_table = totals(position.melds)
    for room, breaking_point in position.goals.items():
        gap = breaking_point - on_table[room]
        if gap > FACES or not on_table[room]:
            continue
        re_rolls = min(position.hand.count(Card.RE_ROLL), max(0, len(position.hand) - 1))
        chance, re_rolls_used = _odds(gap, re_rolls)
        payment = best_payment(position.knowing(room), room)
        paid = position.paying(payment)
        clue = weights.CLUE[position.last]
        if room is Colour.BLACK and not position.last:
            clue += weights.BLACK_CLUE_BONUS
        expected = chance * (clue + worth(paid.knowing(room)))
        if chance < 1:
            expected += (1 - chance) * worth(paid.moving(room, -DROP_ON_FAILURE))
        expected -= re_rolls_used * weights.HELD[Card.RE_ROLL][position.last] + position.patience
        yield expected, Push(room) if gap > 0 else Question(room)


def best_payment(position: Position, room: Colour) -> GiveUp | KeepMeld:
    ways: list[GiveUp | KeepMeld] = [GiveUp(m) for m in position.melds if m.counts_in(room)]
    if Card.KEEP_MELD in position.hand and len(position.hand) > 1:
        ways.append(KeepMeld())
    return ways[0] if len(ways) == 1 else max(ways, key=lambda way: worth(position.paying(way)))


def threat(rival: Position, hand_size: int) -> float:
    """What the rival's position is worth to them, with `hand_size` unknown cards beside it."""
    last, share = rival.last, weights.SHARE_OF_RETURNED
    cards, known = _size_up(rival.hand, last)
    in_hand = {room: weights.RIVAL_CARD * hand_size + share * known[room] for room in ROOMS}
    return (
        share * cards
        + weights.RIVAL_MELD[last] * len(rival.melds)
        + weights.RIVAL_READY[last] * _readiness(rival, in_hand)
    )


def danger(view: View) -> float:
    """How near the rival is to their last clue, from 0 to 1. It is 0 while they need more."""
    rival = rivals(view)
    if len(rival.goals) != 1:
        return 0 if rival.goals else 1
    return _readiness(rival, dict.fromkeys(ROOMS, weights.RIVAL_CARD * view.rival_hand_size))


def lag(view: View) -> float:
    """When I need one more clue: how much nearer the rival is to their last than I am."""
    _, in_hand = _size_up(view.hand, last=True)
    return danger(view) - weights.OWN_READINESS * _readiness(mine(view), in_hand)


def _readiness(position: Position, in_hand: dict[Colour, float]) -> float:
    """From 0 when far short of a witness to 1 when well past, summed over the goals."""
    readiness, on_table = 0.0, totals(position.melds)
    for room, breaking_point in position.goals.items():
        gap = breaking_point - on_table[room] - in_hand[room]
        if room is Colour.BLACK:
            readiness += 1 / (1 + exp((gap - weights.BLACK_HALF_READY) / weights.BLACK_SPREAD))
        else:
            readiness += 1 / (1 + exp((gap - weights.HALF_READY) / weights.SPREAD))
    return readiness


@lru_cache(maxsize=1 << 12)
def _size_up(hand: Cards, last: bool) -> tuple[float, dict[Colour, float]]:
    """A hand's own worth, and the points that it is likely to add in each room."""
    count, points = dict.fromkeys(ROOMS, 0), dict.fromkeys(ROOMS, 0)
    value = 0.0
    for card in dict.fromkeys(hand):
        copies = hand.count(card)
        if card in weights.HELD:
            value += weights.HELD[card][last] * (1 + weights.SHARE_OF_SPARE_COPY * (copies - 1))
        if card.colour:
            count[card.colour] += copies
            points[card.colour] += copies * card.points

    wild = weights.SHARE_OF_WILD * points.pop(Colour.BLACK)
    left_over = 0, weights.ONE_OF_A_COLOUR[last], weights.TWO_OF_A_COLOUR[last]
    for colour in points:
        threes, odd = divmod(count[colour], MELD_SIZE)
        value += threes * weights.THREE_OF_A_COLOUR[last] + left_over[odd]
    value += weights.POINT[last] * sum(points.values())

    likely = {colour: weights.SHARE_OF_COLOURED * held + wild for colour, held in points.items()}
    likely[Colour.BLACK] = weights.SHARE_IN_BLACK_ROOM * (
        weights.SHARE_OF_COLOURED * sum(points.values()) + wild
    )
    for room, best in _best_melds(melds_in(hand)):
        likely[room] += weights.SHARE_OF_NEXT_MELD * best
    return value, likely


@lru_cache(maxsize=1 << 12)
def _best_melds(melds: Melds) -> tuple[tuple[Colour, int], ...]:
    return tuple(
        (room, max((meld.points for meld in melds if meld.counts_in(room)), default=0))
        for room in ROOMS
    )


@cache
def _odds(gap: int, re_rolls: int) -> tuple[float, float]:
    """The chance of success, and how many Re-Rolls it takes on average."""
    used = sum(1 - push_chance(gap, earlier) for earlier in range(re_rolls))
    return float(push_chance(gap, re_rolls)), float(used)
