"""What a room needs of a game."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.rooms import Room, Seat


class Due(NamedTuple):
    """An entry that nobody presses for: a computer's move, or a clock running out.

    It is made `seconds` after `since`, or after the room last woke if that is later.
    """

    since: float
    seconds: float
    make: Callable[[], str]


@dataclass(frozen=True)
class Setting:
    """Where a game is played, for one that needs the class's posters or a seat's notes."""

    database: Database
    class_id: int
    players: Collection[int] = ()  # At a deal, the ids of the learners who are being dealt to.


class Play:
    """Made as `Play(opening, setting)`, and then given each entry of the log in turn.

    Openings and entries are stored, so they must replay in every later release. The state depends
    on them alone: never on the time now, nor on who is sitting where. Names are not in them, so
    that a teacher can hide one. A method that gives an entry changes nothing, and raises `Refused`
    if the move is not legal now.
    """

    def __init__(self, opening: str, setting: Setting) -> None:
        self.setting = setting

    @staticmethod
    def deal(computers: Sequence[bool], setting: Setting, rng: Random) -> str:
        """An opening for these seats."""
        raise NotImplementedError

    def apply(self, text: str, at: float) -> None:
        raise NotImplementedError

    @property
    def over(self) -> bool:
        raise NotImplementedError

    def due(self, room: Room, seats: Sequence[Seat]) -> Iterable[Due]:
        """It is asked twenty times a second, so the work belongs in each `make`."""
        raise NotImplementedError

    def waiting_for(self, computers: Sequence[bool] = ()) -> Sequence[int]:
        """The seats that the game cannot go on without. `computers` is as dealt, unless given."""
        raise NotImplementedError

    def computer_name(self, place: int) -> str:
        """For a seat that has no learner."""
        return "The computer"

    def status(self, names: Sequence[str]) -> str:
        """One short line for the teacher, such as "Turn 7: Ana to play". It holds no secret."""
        raise NotImplementedError
