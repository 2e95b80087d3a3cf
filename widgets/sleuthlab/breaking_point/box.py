"""What is in the box: the deck's make-up and the rooms' tracks, which a teacher may change."""

from functools import cached_property, lru_cache

from msgspec import Struct

from sleuthlab import data
from sleuthlab.breaking_point.cards import CARD_NAMED, ROOMS, Cards, melds_in

FILE = "breaking_point.toml"
MAX_COPIES = 20
MIN_CARDS, MAX_CARDS = 20, 200
MAX_BREAKING_POINT = 40
MAX_TRACK_LENGTH = 8


class Track(Struct, frozen=True, forbid_unknown_fields=True):
    top: int
    bottom: int

    def __post_init__(self) -> None:
        if not 1 <= self.bottom <= self.top <= MAX_BREAKING_POINT:
            raise ValueError(
                f"a track runs down from top to bottom, between {MAX_BREAKING_POINT} and 1"
            )
        if self.top - self.bottom >= MAX_TRACK_LENGTH:
            raise ValueError(f"a track has at most {MAX_TRACK_LENGTH} numbers")


class Box(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    deck: dict[str, int]
    rooms: dict[str, Track]

    def __post_init__(self) -> None:
        for name, copies in self.deck.items():
            if name not in CARD_NAMED:
                raise ValueError(
                    f"there is no card called {name[:30]!r}; the cards are {', '.join(CARD_NAMED)}"
                )
            if not 0 <= copies <= MAX_COPIES:
                raise ValueError(f"the deck may have 0 to {MAX_COPIES} copies of {name}")
        if not MIN_CARDS <= len(self.cards) <= MAX_CARDS:
            raise ValueError(
                f"the deck has {len(self.cards)} cards, and needs {MIN_CARDS} to {MAX_CARDS}"
            )
        if not melds_in(self.cards):
            raise ValueError("no meld can be made from this deck, so nobody could ever win")
        if set(self.rooms) != set(ROOMS):
            raise ValueError("the rooms must be red, blue, green and black")

    @cached_property
    def cards(self) -> Cards:
        """The whole deck, sorted."""
        return tuple(
            card for name, card in CARD_NAMED.items() for _ in range(self.deck.get(name, 0))
        )


def open_box() -> Box:
    """The box that new games use. A file that cannot be used raises a DataError."""
    path = data.locate(FILE)
    try:
        stat = path.stat()
    except OSError:
        return data.read(FILE, Box)
    return _read_once((path, stat.st_mtime_ns, stat.st_size))


@lru_cache(maxsize=1)
def _read_once(edition: object) -> Box:
    # Parsing the file takes longer than dealing, and a duel deals thousands of games.
    return data.read(FILE, Box)
