"""What the driver needs of a game."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

PACES = {"slow": 2.2, "normal": 1.1, "fast": 0.15}


class Entry(NamedTuple):
    text: str
    at: float


class Due(NamedTuple):
    """An entry that nobody presses for: a computer's move, or a clock running out."""

    since: float
    seconds: float
    make: Callable[[], str]


@dataclass(frozen=True)
class Conditions:
    """What is not in the log, since it can change at any moment. It decides only what is due."""

    computers: Sequence[bool]
    stretch: int = 1  # What the rulebook's times are multiplied by, or 0 with the clock off.
    pace: float = PACES["normal"]  # Seconds before each of a computer's moves at cards.
    awake_since: float = 0  # No clock counts the time before this.
    devices: Collection[int] = ()  # The seats that someone can watch from a screen of their own.
    muted: Collection[int] = ()
    taken_down: Collection[int] = ()  # The seats whose drawings are hidden.
    notes: Callable[[int], str] = lambda seat: ""  # A seat's unfinished work. It may be slow.

    @property
    def one_screen(self) -> bool:
        return not self.devices

    @property
    def people(self) -> list[int]:
        return [seat for seat, computer in enumerate(self.computers) if not computer]

    def falls(self, since: float, seconds: float) -> float:
        """When a `Due` with these figures is made."""
        return max(since, self.awake_since) + seconds


class Play:
    """A game that is given each entry of its log in turn.

    A room stores its entries, so they must replay in every later release. The state depends on
    them alone: never on the time now, nor on who is sitting where. Names are not in them, so that
    a teacher can hide one. A method that gives an entry changes nothing, and raises `Refused` if
    the move is not legal now.
    """

    def apply(self, text: str, at: float) -> None:
        raise NotImplementedError

    @property
    def over(self) -> bool:
        raise NotImplementedError

    def due(self, conditions: Conditions) -> Iterable[Due]:
        """A room asks twenty times a second, so the work belongs in each `make`."""
        raise NotImplementedError

    def waiting_for(self, computers: Sequence[bool] = ()) -> Sequence[int]:
        """The seats that the game cannot go on without. `computers` is as dealt, unless given."""
        raise NotImplementedError

    def was_a_persons(self, place: int) -> bool:
        """Whether any of this seat's play may be a person's, whoever has it now."""
        raise NotImplementedError

    def computer_name(self, place: int) -> str:
        """For a seat that has never been a person's."""
        raise NotImplementedError

    def status(self, names: Sequence[str]) -> str:
        """One short line for the teacher, such as "Turn 7: Ana to play". It holds no secret."""
        raise NotImplementedError
