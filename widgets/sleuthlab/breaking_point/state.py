"""Where a game stands, secrets included, and the small values that describe it."""

from enum import IntEnum, StrEnum

from msgspec import Struct
from msgspec.structs import replace

from sleuthlab.breaking_point.cards import Cards, Colour, Melds
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.suspects import Clue, Suspect, Trait

SEATS = (0, 1)
MAX_TURNS = 200


class Phase(StrEnum):
    """The kind of choice that the game is waiting for."""

    DRAW = "draw"
    ACT = "act"  # A command, a meld, an attempt or the discard: see Step.
    COP = "cop"  # The roll succeeded, and the opponent may force another.
    RE_ROLL = "re_roll"  # The roll failed, and the roller may try again.
    PAY = "pay"
    ACCUSE = "accuse"
    OVER = "over"


class Step(IntEnum):
    """The parts of a turn after the draw. Playing one closes it and all before it."""

    COMMAND = 1
    MELD = 2
    ATTEMPT = 3
    DISCARD = 4


class Witness(Struct, frozen=True, cache_hash=True):
    """A marker on its room's track. All of this is public."""

    room: Colour
    trait: Trait
    breaking_point: int
    top: int
    bottom: int
    broken_by: tuple[int, ...] = ()

    def marker_after(self, by: int) -> int:
        """A falling marker stops at the end of its track."""
        return max(self.bottom, self.breaking_point + by)


class Attempt(Struct, frozen=True):
    """This turn's try at a witness. It stays in view until the turn ends."""

    room: Colour
    total: int  # Of the melds that count, without the die.
    needed: int  # The breaking point when the attempt began.
    rolls: tuple[int, ...] = ()  # Only the last one counts. A Question has none.
    cop_played: bool = False

    @property
    def gap(self) -> int:
        """The lowest roll that succeeds."""
        return self.needed - self.total

    @property
    def success(self) -> bool:
        """Whether the witness breaks, if the latest roll stands."""
        return self.total + (self.rolls[-1] if self.rolls else 0) >= self.needed


class Event(Struct, frozen=True):
    """A move and what came of it."""

    seat: int  # Who chose the move.
    turn: int
    move: Move
    active: int  # Whose turn it was. A roll and a clue are theirs, whoever chose the move.
    drawn: int = 0  # How many cards came from the deck.
    cards: Cards = ()  # Those drawn or taken. Empty when the other seat drew from the deck.
    reshuffled: bool = False
    room: Colour | None = None  # Where a die was rolled or a marker moved.
    roll: int | None = None
    success: bool | None = None  # Of a roll, of an attempt as it is settled, or of an accusation.
    marker: tuple[int, int] | None = None  # From and to, which are equal at the end of a track.
    clue: Clue | None = None  # None when it was the other seat that saw it.


class State(Struct, kw_only=True):
    """The whole table. Only the rules change it, and only views show it."""

    key: str
    stacked_rolls: tuple[int, ...]
    culprit: Suspect
    witnesses: dict[Colour, Witness]
    hands: list[Cards]  # By seat, each sorted.
    melds: list[Melds]  # By seat, each in the order laid.
    deck: Cards  # Top card first.
    discards: Cards  # Top card last.
    active: int
    to_move: int
    turn: int = 1
    phase: Phase = Phase.DRAW
    step: Step = Step.COMMAND
    attempt: Attempt | None = None
    winner: int | None = None
    rolls: tuple[int, ...] = ()
    shuffles: tuple[Cards, ...] = ()

    def copy(self) -> "State":
        twin = replace(self)
        twin.witnesses = self.witnesses.copy()
        twin.hands, twin.melds = self.hands.copy(), self.melds.copy()
        return twin
