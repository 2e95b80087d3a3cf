"""How a game begins: an ordinary deal, or one stacked for a lesson."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from sleuthlab.breaking_point import chance
from sleuthlab.breaking_point.box import Box, open_box
from sleuthlab.breaking_point.cards import ROOMS, Card, Cards, Colour, Meld, Melds
from sleuthlab.breaking_point.state import SEATS, State, Witness
from sleuthlab.breaking_point.suspects import LINE_UP, Trait
from sleuthlab.maths.pushes import FACES

HAND_SIZE = 7
MAX_STACKED_ROLLS = 100


@dataclass(frozen=True)
class Opening:
    """Everything about a game before its first move. An impossible one raises a ValueError."""

    box: Box
    key: str
    first: int
    culprit: int
    witnesses: tuple[Witness, ...]
    hands: tuple[Cards, ...]
    melds: tuple[Melds, ...]
    discards: Cards
    deck: Cards
    stacked_rolls: tuple[int, ...]

    def __post_init__(self) -> None:
        if type(self.first) is not int or self.first not in SEATS:
            raise ValueError("the first player must be seat 0 or seat 1")
        if type(self.culprit) is not int or not 1 <= self.culprit <= len(LINE_UP):
            raise ValueError(f"the culprit must be a suspect's number, from 1 to {len(LINE_UP)}")
        if len(self.stacked_rolls) > MAX_STACKED_ROLLS:
            raise ValueError(f"at most {MAX_STACKED_ROLLS} rolls can be stacked")
        if any(type(roll) is not int or not 1 <= roll <= FACES for roll in self.stacked_rolls):
            raise ValueError(f"a die shows 1 to {FACES}")
        self._check_cards()
        self._check_witnesses()

    def _check_cards(self) -> None:
        if not len(self.hands) == len(self.melds) == len(SEATS):
            raise ValueError("there must be two players")
        if not self.discards:
            raise ValueError("no card is left to start the discard pile")
        melded = (meld.cards for meld in chain(*self.melds))
        if tuple(sorted(chain(self.deck, self.discards, *self.hands, *melded))) != self.box.cards:
            raise ValueError("the cards that were dealt are not the cards of the deck")

    def _check_witnesses(self) -> None:
        rooms = tuple(witness.room for witness in self.witnesses)
        if rooms != ROOMS or {witness.trait for witness in self.witnesses} != set(Trait):
            raise ValueError("each room needs one witness, and each witness a different trait")
        for witness in self.witnesses:
            if not witness.bottom <= witness.breaking_point <= witness.top:
                raise ValueError(f"the {witness.room} marker is off its track")
            if witness.broken_by not in ((), (0,), (1,), (0, 1)):
                raise ValueError(f"only seats 0 and 1 can have broken the {witness.room} witness")

    def set_up(self) -> State:
        return State(
            key=self.key,
            stacked_rolls=self.stacked_rolls,
            culprit=LINE_UP[self.culprit - 1],
            witnesses={witness.room: witness for witness in self.witnesses},
            hands=[tuple(sorted(hand)) for hand in self.hands],
            melds=list(self.melds),
            deck=self.deck,
            discards=self.discards,
            active=self.first,
            to_move=self.first,
        )


def deal(
    *,
    hands: Sequence[Iterable[Card]] = ((), ()),
    upcard: Card | None = None,
    deck: Sequence[Card] = (),
    culprit: int | None = None,
    traits: Mapping[Colour, Trait] | None = None,
    rolls: Sequence[int] = (),
    melds: Sequence[Iterable[Meld]] = ((), ()),
    discards: Sequence[Card] = (),
    markers: Mapping[Colour, int] | None = None,
    broken: Sequence[Sequence[Colour]] = ((), ()),
    top_up: bool | Sequence[bool] = True,
    box: Box | None = None,
    seed: int | None = None,
    first: int = 0,
) -> Opening:
    """An ordinary deal, or a staged one. The seed settles what is left out.

    `hands`, `melds` and `broken` (rooms whose clue is known already) go by seat. Short hands
    are dealt up to seven unless `top_up`, or its entry for their seat, is false. `deck` is the
    first cards to be drawn, `discards` lie under the `upcard`, `culprit` is a suspect's number,
    and `rolls` are the first rolls of the die. `box` replaces the deck file. An impossible deal
    is a ValueError.
    """
    box, key = box or open_box(), chance.new_key(seed)
    laid = tuple(tuple(each) for each in melds)
    top_up = [top_up] * len(hands) if isinstance(top_up, bool) else top_up
    held, pile, stock = _deal_cards(box, key, hands, laid, discards, upcard, deck, top_up)
    return Opening(
        box=box,
        key=key,
        first=first,
        culprit=chance.pick(key, "culprit", len(LINE_UP)) if culprit is None else culprit,
        witnesses=_seat_witnesses(box, key, traits or {}, markers or {}, broken),
        hands=held,
        melds=laid,
        discards=pile,
        deck=stock,
        stacked_rolls=tuple(rolls),
    )


def _deal_cards(
    box: Box,
    key: str,
    hands: Sequence[Iterable[Card]],
    melds: Sequence[Iterable[Meld]],
    discards: Sequence[Card],
    upcard: Card | None,
    deck: Sequence[Card],
    top_up: Sequence[bool],
) -> tuple[tuple[Cards, ...], Cards, Cards]:
    """The hands, the discard pile and the deck: the chosen cards, and the rest shuffled."""
    held = [tuple(hand) for hand in hands]
    pile = (*discards, upcard) if upcard else tuple(discards)
    spare = Counter(box.cards)
    spare.subtract(chain(pile, deck, *held, *(meld.cards for meld in chain(*melds))))
    for card, left in spare.items():
        if left < 0:
            has = box.cards.count(card)
            raise ValueError(f"the deck has too few copies of {card}: {has}, not {has - left}")
    rest = iter(chance.shuffled(key, "deal", list(spare.elements())))
    short = [
        max(0, HAND_SIZE - len(hand)) * wanted for hand, wanted in zip(held, top_up, strict=True)
    ]
    held = [(*hand, *islice(rest, more)) for hand, more in zip(held, short, strict=True)]
    pile = pile or tuple(islice(rest, 1))
    return tuple(held), pile, (*deck, *rest)


def _seat_witnesses(
    box: Box,
    key: str,
    traits: Mapping[Colour, Trait],
    markers: Mapping[Colour, int],
    broken: Sequence[Sequence[Colour]],
) -> tuple[Witness, ...]:
    """A witness for each room: as chosen, or else picked unseen and put at the top of the track."""
    for room in chain(traits, markers, *broken):
        if room not in ROOMS:
            raise ValueError(f"there is no room called {room!r}")
    spare = (t for t in chance.shuffled(key, "traits", list(Trait)) if t not in traits.values())
    return tuple(
        Witness(
            room,
            traits[room] if room in traits else next(spare),
            markers.get(room, box.rooms[room].top),
            box.rooms[room].top,
            box.rooms[room].bottom,
            tuple(seat for seat, rooms in enumerate(broken) if room in rooms),
        )
        for room in ROOMS
    )
