"""A whole class as the dashboard sees it. Each look reads and marks only what has changed."""

from dataclasses import dataclass, replace
from typing import Any

from sleuthlab.classroom import times
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.games.sitting import Following
from sleuthlab.classroom.grading import Result, grade
from sleuthlab.classroom.hand_ins import HandIn
from sleuthlab.classroom.papers import Papers, load_papers
from sleuthlab.classroom.store import classes, members, posters, rooms, work
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.members import Member
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.course.work import Work


@dataclass(frozen=True)
class Piece:
    """One start of a lesson. The `play` of its work is plain JSON, which nothing has checked."""

    learner_id: int
    work: Work[Any]
    result: Result
    at: float
    source: str  # The name of a file that was dropped in. Empty for work done in class.

    @property
    def progress(self) -> tuple[int, int, float]:
        return self.result.score, len(set(self.work.seen)), self.at


class Overview:
    def __init__(self, database: Database, group: classes.Class) -> None:
        self.database, self.group = database, group
        self.members: dict[int, Member] = {}
        self.pieces: dict[tuple[int, int, int], Piece] = {}  # By learner, lesson and seed.
        self.rooms: dict[int, Following[Any]] = {}  # The oldest first.
        self.wall: list[posters.Hung] = []
        self.changes = -1  # While this is the same, only who is here can have changed.
        self._papers: dict[int, Papers] = {}
        self._marked_to = 0
        self._seen: object = None
        self.look()

    def look(self) -> bool:
        """Catch up, and say whether anything has changed."""
        database, class_id = self.database, self.group.id
        changes, group = classes.changes(database, class_id), classes.with_id(database, class_id)
        if changes is None or group is None:
            raise Refused("This class has been deleted.")
        self.group = group
        # Work is read before its owners, so that each piece's owner is known unless removed.
        news = work.changed_since(database, class_id, self._marked_to)
        self.members = {member.id: member for member in members.everyone(database, class_id)}
        for kept in news:
            self.pieces[kept.learner_id, kept.lesson, kept.seed] = self._marked(kept)
            self._marked_to = kept.changed
        if changes != self.changes:
            self.pieces = {key: p for key, p in self.pieces.items() if key[0] in self.members}
            self.wall = posters.wall(database, class_id)
            self.rooms = {
                room.id: self._follow(room) for room in rooms.of_class(database, class_id)
            }
            self.changes = changes
        for following in self.rooms.values():
            following.seats = [self._as_now(seat) for seat in following.seats]
        before = self._seen
        self._seen = changes, [(self.here(m), m.page) for m in self.members.values()]
        return self._seen != before

    @property
    def now(self) -> float:
        """Nobody is really in a simulated class, so its time stands where it was made."""
        if self.group.simulated:
            return max((member.seen_at for member in self.members.values()), default=0)
        return times.now()

    def here(self, member: Member) -> bool:
        return member.seen_at > 0 and self.now - member.seen_at < members.AWAY_SECONDS

    def papers(self, lesson: int) -> Papers:
        if lesson not in self._papers:
            self._papers[lesson] = load_papers(lesson)
        return self._papers[lesson]

    def best(self, lesson: int) -> dict[int, Piece]:
        """By learner: of their starts of this lesson, the one that got furthest."""
        own = (piece for key, piece in self.pieces.items() if key[1] == lesson)
        return {
            piece.learner_id: replace(
                piece, result=replace(piece.result, name=self.members[piece.learner_id].name)
            )
            for piece in sorted(own, key=lambda piece: piece.progress)
            if piece.learner_id in self.members
        }

    def _marked(self, kept: work.Kept) -> Piece:
        done = LESSONS[kept.lesson].outline.marks_format.load(kept.file)
        result = grade(HandIn(kept.source, kept.lesson, done), self.papers(kept.lesson))
        return Piece(kept.learner_id, done, result, kept.at, kept.source)

    def _as_now(self, seat: rooms.Seat) -> rooms.Seat:
        member = self.members.get(seat.member.id) if seat.member else None
        return rooms.Seat(member, seat.computer or member is None)

    def _follow(self, room: rooms.Room) -> Following[Any]:
        if not (following := self.rooms.get(room.id)):
            return Following(self.database, room)
        if room.changes != following.room.changes:
            following.read(room)
        return following
