"""The chance in a round of Game 1: who holds which Parts cards, and who did it."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from sleuthlab.painter.suspects import COUNT, PARTS

SEATS = range(3, 8)
NUMBERS = range(1, COUNT + 1)


class Opening(Struct, frozen=True):
    """`hands` has each seat's Parts cards; the detective has none."""

    detective: int
    hands: tuple[tuple[str, ...], ...]
    offender: int
    line_up: tuple[int, ...]

    def __post_init__(self) -> None:
        check_seats(len(self.hands), self.detective)
        if sorted(part for hand in self.hands for part in hand) != sorted(PARTS):
            raise ValueError("each Parts card must be dealt once")
        sizes = [len(hand) for seat, hand in enumerate(self.hands) if seat != self.detective]
        if self.hands[self.detective] or max(sizes) - min(sizes) > 1:
            raise ValueError("the Parts cards must be shared evenly among the witnesses")
        if len(set(self.line_up)) != len(self.line_up) or set(self.line_up) - set(NUMBERS):
            raise ValueError(f"the line-up must be different suspects from 1 to {COUNT}")
        if self.offender not in self.line_up:
            raise ValueError("the offender must be in the line-up")

    @property
    def turns(self) -> tuple[tuple[int, str], ...]:
        """Each (seat, part): from the contour's holder, clockwise, a seat's parts in a row."""
        first = next(seat for seat, hand in enumerate(self.hands) if "contour" in hand)
        seats = [(first + step) % len(self.hands) for step in range(len(self.hands))]
        return tuple((s, part) for s in seats for part in PARTS if part in self.hands[s])

    @property
    def extras(self) -> tuple[int, ...]:
        """The seats that hold one card more than the rest."""
        even_share = len(PARTS) // (len(self.hands) - 1)
        return tuple(seat for seat, hand in enumerate(self.hands) if len(hand) > even_share)


def check_seats(seats: int, detective: int) -> None:
    if seats not in SEATS or detective not in range(seats):
        raise ValueError("a game needs three to seven seats, one of them the detective's")


def deal(extras: Sequence[int], detective: int, pile: Sequence[int], rng: Random) -> Opening:
    """`extras` counts the extra cards that each seat has had. Those with fewest are dealt first."""
    seats = len(extras)
    check_seats(seats, detective)
    witnesses = rng.sample([seat for seat in range(seats) if seat != detective], seats - 1)
    witnesses.sort(key=lambda seat: extras[seat])
    cards = rng.sample(PARTS, len(PARTS))
    hands = {seat: tuple(cards[n :: seats - 1]) for n, seat in enumerate(witnesses)}
    return Opening(
        detective,
        tuple(hands.get(seat, ()) for seat in range(seats)),
        rng.choice(pile),
        tuple(rng.sample(pile, len(pile))),
    )
