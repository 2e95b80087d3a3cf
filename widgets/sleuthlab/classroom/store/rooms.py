"""Games across devices: who sits where, and the log. The games' own rules say what may be added.

A room's opening and log hold its secrets, so they are for a kernel and never for a page.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store.codes import new_code, typed_code
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.members import present
from sleuthlab.classroom.store.tables import entries, learners, rooms, seats
from sleuthlab.text import file_size

CODE_LENGTH = 4
MAX_ROOMS = 2_000
MAX_ENTRIES = 5_000
MAX_ENTRY_BYTES = 1_000_000


class Behind(Refused):
    """Someone else's entry came first. Read the log, and see if the move is still legal."""


@dataclass(frozen=True)
class Seat:
    """A learner keeps their seat while the computer stands in, and so can come back to it."""

    learner_id: int | None = None
    computer: bool = False


@dataclass(frozen=True)
class Room:
    id: int
    class_id: int
    code: str
    game: str
    opening: str


def open_room(
    database: Database, class_id: int, game: str, opening: str, seating: Sequence[Seat]
) -> Room:
    _check_size(opening)
    with database.changing(class_id) as db:
        taken = set(db.scalars(sa.select(rooms.c.code).filter_by(class_id=class_id)))
        if len(taken) >= MAX_ROOMS:
            raise Refused(f"A class can have up to {MAX_ROOMS:,} rooms.")
        known = set(db.scalars(sa.select(learners.c.id).filter_by(class_id=class_id)))
        if not {seat.learner_id for seat in seating} <= {None, *known}:
            raise Refused("One of those players is no longer in the class.")
        code = new_code(CODE_LENGTH, taken)
        added = rooms.insert().values(class_id=class_id, code=code, game=game, opening=opening)
        number = db.execute(added.returning(rooms.c.id)).scalar_one()
        room = Room(number, class_id, code, game, opening)
        for place, seat in enumerate(seating):
            db.execute(seats.insert().values(room_id=room.id, place=place, **vars(seat)))
    return room


def with_code(database: Database, class_id: int, typed: str) -> Room | None:
    with database.reading() as db:
        row = db.execute(
            rooms.select().filter_by(class_id=class_id, code=typed_code(typed))
        ).first()
    return Room(*row) if row else None


def seating(database: Database, room: Room) -> list[Seat]:
    with database.reading() as db:
        return _seating(db, room)


def sit(database: Database, room: Room, token: str) -> int:
    """The learner's place: their own, taken back from the computer, or else the first empty one."""
    with database.changing(room.class_id) as db:
        learner, now = present(db, token, room.class_id), _seating(db, room)
        own = [place for place, seat in enumerate(now) if seat.learner_id == learner.id]
        places = own or [place for place, seat in enumerate(now) if seat == Seat()]
        if not places:
            raise Refused("That room is full.")
        taken = seats.update().filter_by(room_id=room.id, place=places[0])
        db.execute(taken.values(learner_id=learner.id, computer=False))
    return places[0]


def seat_computer(database: Database, room: Room, place: int) -> None:
    with database.changing(room.class_id) as db:
        db.execute(seats.update().filter_by(room_id=room.id, place=place).values(computer=True))


def log(database: Database, room: Room, start: int = 0) -> list[str]:
    wanted = sa.select(entries.c.entry).where(
        entries.c.room_id == room.id, entries.c.number >= start
    )
    with database.reading() as db:
        return list(db.scalars(wanted.order_by(entries.c.number)))


def append(
    database: Database, room: Room, token: str, number: int, request: str, entry: str
) -> int:
    """Add `entry`, which was judged on a log of `number` entries, and give its place in the log.

    Of several at once, exactly one is added and the rest are `Behind`. A `request` that has been
    added already is not added again. Any seated learner's kernel may move for a computer seat.
    """
    _check_size(entry)
    with database.changing(room.class_id) as db:
        if Seat(present(db, token, room.class_id).id) not in _seating(db, room):
            raise Refused("You have no seat in this room, or the computer is playing it.")
        in_room = sa.select(entries.c.number).filter_by(room_id=room.id)
        earlier: int | None = db.scalar(in_room.filter_by(request=request))
        if earlier is not None:
            return earlier
        last = db.scalar(in_room.order_by(entries.c.number.desc()).limit(1))
        if number != (0 if last is None else last + 1):
            raise Behind("Someone else moved first.")
        if number >= MAX_ENTRIES:
            raise Refused(f"A game can have up to {MAX_ENTRIES:,} moves.")
        added = {"room_id": room.id, "number": number, "request": request, "entry": entry}
        db.execute(entries.insert().values(added))
    return number


def _seating(db: sa.Connection, room: Room) -> list[Seat]:
    rows = sa.select(*seats.c["learner_id", "computer"]).filter_by(room_id=room.id)
    return [Seat(*row) for row in db.execute(rows.order_by(seats.c.place))]


def _check_size(text: str) -> None:
    if len(text) > MAX_ENTRY_BYTES:
        raise Refused(f"That is too large to send: the limit is {file_size(MAX_ENTRY_BYTES)}.")
