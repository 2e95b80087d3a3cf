"""All that has been said and drawn in a room, hidden or not, for the teacher to read.

It holds no offender, pick or grade.
"""

from dataclasses import dataclass, field

import msgspec

from sleuthlab.classroom.store import logs
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.rooms import Room
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.round import Say, Show
from sleuthlab.session.big_case import entries
from sleuthlab.session.big_case.entries import Ghosted, Prompted, Start
from sleuthlab.session.big_case.state import State


@dataclass(frozen=True)
class Line:
    number: int  # Of its entry.
    seat: int
    part: str
    words: str
    by_computer: bool


@dataclass
class Case:
    """One round. Until its poster is `shown`, that is as far as the detective has got."""

    number: int
    detective: int
    charge: str
    by_computer: bool
    lines: list[Line] = field(default_factory=list)
    poster: Drawing = field(default_factory=Drawing)
    shown: bool = False


class Transcript:
    def __init__(self, database: Database, room: Room) -> None:
        self._database, self._room = database, room
        self._state = State(msgspec.json.decode(room.opening, type=Start))
        self._played = 0
        self._notes = ""
        self.cases: list[Case] = []
        self._open_case()

    def look(self) -> bool:
        """Catch up, and say whether there is anything new."""
        log = logs.read(self._database, self._room, self._played)
        for text, at in log:
            self._take(entries.moves(text), at)
            self._played += 1
        case, before = self.cases[-1], self._notes
        self._notes = "" if case.shown else logs.notes(self._database, self._room, case.detective)
        if not case.shown and self._notes != before:
            case.poster = entries.sketch_in(self._notes, case.number)
        return bool(log) or self._notes != before

    def _take(self, moves: list[entries.Move], at: float) -> None:
        state = self._state
        for move in moves:
            state.play(move, at)
            if state.number > len(self.cases):
                self._open_case()
            case = self.cases[-1]
            match move:
                case Say(seat, words):
                    computers = state.start.computers[seat] or Prompted() in moves
                    part = state.view.remarks[-1].part
                    case.lines.append(Line(self._played, seat, part, words, computers))
                case Show(_, poster):
                    case.poster, case.shown = poster, True
                case Ghosted():
                    case.by_computer = True

    def _open_case(self) -> None:
        state, seat = self._state, self._state.view.detective
        self.cases.append(Case(state.number, seat, state.crime.charge, state.start.computers[seat]))
        self._notes = ""
