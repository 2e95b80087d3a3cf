"""A room as one kernel follows it."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import cast

from sleuthlab.classroom.games import KINDS, naming
from sleuthlab.classroom.games.setting import Setting
from sleuthlab.classroom.store import logs, rooms
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.hiding import Hiding
from sleuthlab.classroom.store.rooms import Room, Seat
from sleuthlab.session.driver import P, Session
from sleuthlab.session.play import Conditions


class Following(Session[P]):
    """It holds the whole game, so a screen takes only a seat's view from it.

    Whatever is hidden is left out before the log is played, so no view or download can have it.
    When that changes, `play` is a new one.
    """

    def __init__(
        self, database: Database, room: Room, pupils: Collection[str] | None = None
    ) -> None:
        """`pupils` is the names of the whole class, if they are at hand."""
        self.database, self.room, self.kind = database, room, KINDS[room.game]
        self.setting = Setting(database, room.class_id)
        self.pupils = self.setting.pupils() if pupils is None else pupils
        self.hiding = Hiding()
        self.played = 0
        self.moved_at = 0.0
        self._play: P | None = None
        self.read(room)

    @property
    def play(self) -> P:
        """Once the room has an opening."""
        assert self._play
        return self._play

    @property
    def conditions(self) -> Conditions:
        seats = list(enumerate(self.seats))
        return Conditions(
            computers=[seat.computer for seat in self.seats],
            stretch=self.room.stretch,
            awake_since=self.room.awake_since,
            devices=[place for place, seat in seats if seat.member],
            muted=self.hiding.voices,
            taken_down=self.hiding.posters,
            notes=partial(logs.notes, self.database, self.room),
        )

    @property
    def now(self) -> float:
        return self.room.now

    @property
    def over(self) -> bool:
        return self.room.ended or (self._play is not None and self._play.over)

    @property
    def names(self) -> list[str]:
        """As learners may see them."""
        return naming.shortened([self._name(place) for place in range(len(self.seats))])

    def departed(self, place: int) -> bool:
        """Whether the seat's learner has been removed, or merged into another in this room."""
        return not self.seats[place].member and bool(self._play and self._play.was_a_persons(place))

    def status(self, names: Sequence[str]) -> str:
        """One short line for the teacher. It holds no secret."""
        if self.room.ended:
            return "Ended by the teacher"
        return self._play.status(names) if self._play else "Waiting to start"

    def read(self, room: Room) -> None:
        """Catch up with the seats and the log of `room`, which is this one as it is now."""
        seats = rooms.seating(self.database, room)
        if room.opening:
            play, start = self._play or self._deal(room), self.played
            hiding = self._hiding(room, seats, play)
            if start and hiding != self.hiding:
                play, start = self._deal(room), 0
            log = logs.read(self.database, room, start)
            self._play, self.played, self.hiding = play, start, hiding
            for text, at in log:
                play.apply(self.kind.without(hiding, self.played, text), at)
                self.played, self.moved_at = self.played + 1, at
        self.room, self.seats = room, seats

    def recognise(self, seats: list[Seat]) -> None:
        """Take these as its seats. Hiding a name is no change to the room, but hides words too."""
        if [seat.silenced for seat in seats] == [seat.silenced for seat in self.seats]:
            self.seats = seats
        else:
            self.read(self.room)

    def _deal(self, room: Room) -> P:
        return cast("P", self.kind.load(room.opening, self.setting))

    def _hiding(self, room: Room, seats: Sequence[Seat], play: P) -> Hiding:
        if not self.kind.expressive:
            return Hiding()
        voices = frozenset(
            place
            for place, seat in enumerate(seats)
            if (seat.silenced if seat.member else play.was_a_persons(place))
        )
        posters = voices.union(place for place, seat in enumerate(seats) if seat.poster_hidden)
        return Hiding(logs.hidden_lines(self.database, room), voices, posters)

    def _name(self, place: int) -> str:
        if member := self.seats[place].member:
            return member.shown
        if not self._play:
            return "The computer"
        if self.departed(place):
            return naming.of_the_departed(place)
        return naming.of_a_computer(place, self._play.computer_name(place), self.pupils)
