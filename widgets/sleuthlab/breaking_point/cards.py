"""The sixteen kinds of card, and the melds that they make."""

from collections.abc import Iterable, Mapping
from enum import IntEnum, StrEnum
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Self

from msgspec import Struct
from msgspec.structs import force_setattr

from sleuthlab.art import cards as card_art
from sleuthlab.art.svg import place

MELD_SIZE = 3


class Colour(StrEnum):
    """The colour of a numbered card, and the name of a room. Black cards are wild."""

    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    BLACK = "black"


ROOMS = tuple(Colour)


class _Face:
    """Before Python 3.13, an enum can have `_repr_svg_` only by inheriting it."""

    def _repr_svg_(self) -> str:
        assert isinstance(self, Card)
        # Without a size, a notebook would stretch it across the page.
        return place(card_art.card(self.name.lower()), 0, 0, 100, 140)


class Card(_Face, IntEnum):
    """A kind of card. Its value is only its place in a sorted hand: see `points` for its worth."""

    title: str
    colour: Colour | None
    points: int

    def __new__(cls, title: str, colour: Colour | None = None, points: int = 0) -> Self:
        rank = len(cls.__members__) + 1
        card = int.__new__(cls, rank)
        card._value_ = rank
        card.title, card.colour, card.points = title, colour, points
        return card

    RED_1 = "Red 1", Colour.RED, 1
    RED_2 = "Red 2", Colour.RED, 2
    RED_3 = "Red 3", Colour.RED, 3
    BLUE_1 = "Blue 1", Colour.BLUE, 1
    BLUE_2 = "Blue 2", Colour.BLUE, 2
    BLUE_3 = "Blue 3", Colour.BLUE, 3
    GREEN_1 = "Green 1", Colour.GREEN, 1
    GREEN_2 = "Green 2", Colour.GREEN, 2
    GREEN_3 = "Green 3", Colour.GREEN, 3
    BLACK_1 = "Wild 1", Colour.BLACK, 1
    RE_ROLL = "Re-Roll", Colour.BLACK, 2
    KEEP_MELD = "Keep 1 Meld", Colour.BLACK, 3
    DUMPSTER_DIVE = "Dumpster Dive", None, 0
    EVIDENCE_TAMPERING = "Evidence Tampering", None, 0
    FRIENDLY_PERSUASION = "Friendly Persuasion", None, 0
    GOOD_COP = "Good Cop/Bad Cop", None, 0

    def __str__(self) -> str:
        return self.title

    def __format__(self, spec: str) -> str:
        return format(self.title, spec)

    def __repr__(self) -> str:
        return f"Card.{self.name}"


# How data files and saved games spell each card.
CARD_NAMED = {card.name.lower(): card for card in Card}

Cards = tuple[Card, ...]


def is_meld(cards: Cards) -> bool:
    """Whether these are three numbered cards of one colour, with black as wild."""
    colours = {card.colour for card in cards}
    return len(cards) == MELD_SIZE and None not in colours and len(colours - {Colour.BLACK}) <= 1


class Meld(Struct, frozen=True, cache_hash=True, dict=True):
    """Three numbered cards of one colour, kept sorted. Anything else raises a ValueError."""

    cards: Cards

    def __post_init__(self) -> None:
        cards = tuple(self.cards)
        if not (all(isinstance(card, Card) for card in cards) and is_meld(cards)):
            raise ValueError("A meld is three numbered cards of one colour. Black cards are wild.")
        force_setattr(self, "cards", tuple(sorted(cards)))

    @cached_property
    def colour(self) -> Colour:
        """Any coloured card fixes it. An all-black meld is black, and stays wild."""
        return self.cards[0].colour or Colour.BLACK

    @cached_property
    def points(self) -> int:
        return sum(card.points for card in self.cards)

    def counts_in(self, room: Colour) -> bool:
        return self.colour == room or Colour.BLACK in (self.colour, room)

    def __str__(self) -> str:
        return " + ".join(card.title for card in self.cards)


Melds = tuple[Meld, ...]

ALL_MELDS = tuple(Meld(c) for c in combinations_with_replacement(Card, MELD_SIZE) if is_meld(c))

# A hand is summed into one integer with a byte for each kind of card. A hand then holds a meld if
# taking the meld away borrows from no byte's top bit.
_BYTE = {card: 1 << 8 * card for card in Card}
_TOP_BITS = sum(_BYTE.values()) << 7
_USABLE = {
    colour: sum(0xFF * _BYTE[card] for card in Card if card.colour in (colour, Colour.BLACK))
    for colour in Colour
}
_NEEDS = {
    colour: [(m, sum(_BYTE[card] for card in m.cards)) for m in ALL_MELDS if m.colour == colour]
    for colour in Colour
}


def melds_in(hand: Iterable[Card]) -> Melds:
    """Every different meld that could be laid from these cards."""
    counts = sum(map(_BYTE.__getitem__, hand))
    found: Melds = ()
    for colour, usable in _USABLE.items():
        found += _melds_of(colour, counts & usable)
    return found


@lru_cache(maxsize=1 << 14)
def _melds_of(colour: Colour, counts: int) -> Melds:
    padded = counts | _TOP_BITS
    return tuple(m for m, needs in _NEEDS[colour] if (padded - needs) & _TOP_BITS == _TOP_BITS)


@lru_cache(maxsize=1 << 12)
def totals(melds: Melds) -> Mapping[Colour, int]:
    """What these melds add up to in each room."""
    return {room: sum(meld.points for meld in melds if meld.counts_in(room)) for room in ROOMS}


def without(cards: Cards, *gone: Card) -> Cards:
    """These cards, less one copy of each of `gone`."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)
