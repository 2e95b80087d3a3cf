"""What a room needs of a game."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import sqlalchemy as sa

from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.hiding import Hiding
from sleuthlab.classroom.store.rooms import Room, Seat
from sleuthlab.classroom.store.tables import learners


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

    def pupils(self) -> list[str]:
        """The names of the whole class."""
        with self.database.reading() as db:
            return list(db.scalars(sa.select(learners.c.name).filter_by(class_id=self.class_id)))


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

    @staticmethod
    def without(hiding: Hiding, number: int, text: str) -> str:
        """Entry `number` with no hidden word or stroke in it. A log of these replays as before."""
        return text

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

    def was_a_persons(self, place: int) -> bool:
        """Whether any of this seat's play may be a person's, whoever has it now."""
        raise NotImplementedError

    def computer_name(self, place: int) -> str:
        """For a seat that has never been a person's."""
        raise NotImplementedError

    def status(self, names: Sequence[str]) -> str:
        """One short line for the teacher, such as "Turn 7: Ana to play". It holds no secret."""
        raise NotImplementedError
