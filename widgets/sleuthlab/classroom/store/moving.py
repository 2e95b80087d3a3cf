"""Putting work under the right name."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

import sqlalchemy as sa

from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.roster import MAX_LEARNERS
from sleuthlab.classroom.store import members, work
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.members import Badge, Member
from sleuthlab.classroom.store.tables import (
    learners,
    new_locker,
    posters,
    requests,
    rooms,
    seats,
    withdrawn,
    works,
)
from sleuthlab.course.work import MAX_NAME
from sleuthlab.text import one_line

Start = tuple[int, int]  # A lesson, and the seed of one piece of work on it.


class Belongings(Enum):
    """What a place has besides lesson work. These can be moved, but not cleared."""

    POSTERS = auto()
    SEATS = auto()


class Move(NamedTuple):
    what: Start | Belongings
    to: int | None  # A learner's id. With none, the work is cleared.


def rearrange(database: Database, class_id: int, learner_id: int, moves: Sequence[Move]) -> None:
    with rearranging(database, class_id, learner_id, moves) as (db, giver):
        if giver.unnamed and not giver.here and is_empty(db, giver.id):
            db.execute(learners.delete().filter_by(id=giver.id))


@contextmanager
def rearranging(
    database: Database, class_id: int, learner_id: int, moves: Sequence[Move]
) -> Iterator[tuple[sa.Connection, Member]]:
    """Make the `moves`, and then whatever else must happen with them or not at all."""
    with database.changing(class_id) as db:
        giver = members.with_id(db, class_id, learner_id)
        for what, to in moves:
            taker = None if to is None else members.with_id(db, class_id, to)
            if to == learner_id:
                raise Refused("Choose another learner.")
            if not isinstance(what, Belongings):
                move_work(db, giver, what, taker)
            elif taker and what is Belongings.POSTERS:
                move_posters(db, giver, taker, _posters(db, posters.c.learner_id == giver.id))
            elif taker:
                _move_seats(db, giver, taker)
                db.execute(learners.update().filter_by(id=giver.id).values(room_id=None))
        yield db, giver
    if any(move.to is None for move in moves):
        database.scrub()


def is_empty(db: sa.Connection, learner_id: int) -> bool:
    kept = (
        sa.exists().where(table.c.learner_id == learner_id) for table in (works, posters, seats)
    )
    return not db.scalar(sa.select(sa.or_(*kept)))


def has_work(db: sa.Connection, learner_id: int) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(works.c.learner_id == learner_id))))


def move_work(db: sa.Connection, giver: Member, start: Start, taker: Member | None) -> None:
    """With no `taker` it is cleared. A copy that the `taker` has is merged with it."""
    key = {"learner_id": giver.id, "lesson": start[0], "seed": start[1]}
    if not (row := db.execute(sa.select(works.c.file, works.c.source).filter_by(**key)).first()):
        raise Refused("That work has changed since. Have another look.")
    db.execute(works.delete().filter_by(**key))
    db.execute(withdrawn.insert().values(key))
    _rearranged(db, giver)
    if taker:
        work.give(db, taker, work.Given(*start, row.file, row.source))
        _rearranged(db, taker)


def move_posters(db: sa.Connection, giver: Member, taker: Member, ids: Collection[int]) -> None:
    theirs = db.scalars(sa.select(posters.c.digest).filter_by(learner_id=taker.id)).all()
    moved = posters.c.learner_id == giver.id, posters.c.id.in_(ids)
    db.execute(posters.delete().where(*moved, posters.c.digest.in_(theirs)))
    changed = Database.stamp(giver.class_id)
    db.execute(posters.update().where(*moved).values(learner_id=taker.id, changed=changed))


def merge(database: Database, class_id: int, extra_id: int, kept_id: int) -> Member:
    """Two places of one learner become one, on whichever device was used last.

    A place on the class list is always the one that is kept.
    """
    with database.changing(class_id) as db:
        extra, kept = (members.with_id(db, class_id, each) for each in (extra_id, kept_id))
        if extra == kept:
            raise Refused("Choose another learner.")
        if extra.school_id and kept.school_id and extra.school_id != kept.school_id:
            raise Refused("Their IDs differ, so these are two learners. Move the work instead.")
        if extra.listed and not kept.listed:
            extra, kept = kept, extra
        tokens = dict(db.execute(_TOKENS.where(learners.c.id.in_([extra.id, kept.id]))).all())
        moved = bool(tokens[extra.id]) and (not tokens[kept.id] or extra.seen_at > kept.seen_at)
        merge_in(db, extra, kept, moved)
        values: dict[str, object] = {"sat": Database.stamp(class_id)}
        if moved:
            values |= {"token_hash": tokens[extra.id], "return_code": None}
            values |= {"seen_at": extra.seen_at, "page": extra.page}
        elif extra.return_code and not kept.joined:
            values |= {"return_code": extra.return_code, "locker": extra.locker}
        values["school_id"] = kept.school_id or extra.school_id
        db.execute(learners.update().filter_by(id=kept.id).values(values))
    return kept


_TOKENS = sa.select(learners.c.id, learners.c.token_hash)


def merge_in(db: sa.Connection, extra: Member, kept: Member, moved_device: bool) -> None:
    """`kept` gets all that `extra` has. With `moved_device`, it is going to `extra`'s device."""
    for start in starts(db, works.c.learner_id == extra.id):
        move_work(db, extra, start, kept)
    _inherit_withdrawn(db, extra, kept)
    move_posters(db, extra, kept, _posters(db, posters.c.learner_id == extra.id))
    _move_seats(db, extra, kept)
    db.execute(requests.update().filter_by(learner_id=extra.id).values(learner_id=kept.id))
    db.execute(learners.delete().filter_by(id=extra.id))
    values: dict[str, object] = {
        "hidden": kept.hidden or (extra.hidden and extra.unnamed),
        "muted": kept.muted or extra.muted,
        "suspended": kept.suspended or extra.suspended,
    }
    if moved_device:
        values |= {"room_id": extra.room_id or kept.room_id, "followed_at": extra.followed_at}
        # A place that has been used has a gallery of its own, perhaps in this very browser.
        values |= {} if extra.unnamed and kept.joined else {"locker": extra.locker}
    db.execute(learners.update().filter_by(id=kept.id).values(values))


def disown(badge: Badge) -> Member:
    """“This isn't me”: the device leaves the name, with what was begun since it sat down.

    That waits in an unnamed place until they say who they are. Nothing older can be taken.
    """
    with badge.database.changing(badge.class_id) as db:
        wrong = members.present(db, badge)
        if len(members.found(db, learners.c.class_id == wrong.class_id)) > MAX_LEARNERS:
            raise Refused("This class is full, so your teacher will have to change your name.")
        token_hash = db.scalar(sa.select(learners.c.token_hash).filter_by(id=wrong.id))
        first_use, left = not wrong.sat, learners.update().filter_by(id=wrong.id)
        db.execute(left.values(token_hash=None, seen_at=0, page="", room_id=None))
        values = {
            "name": one_line(f"Picked “{wrong.name}” by mistake", MAX_NAME),
            "locker": wrong.locker if first_use else new_locker(),
            "room_id": wrong.room_id if first_use else None,
            # The teacher's measures are against whoever is at the device.
            "muted": wrong.muted,
            "hidden": wrong.hidden,
        }
        place = {"school_id": "", "listed": False, "unnamed": True, "token_hash": token_hash}
        db.execute(learners.insert().values(class_id=wrong.class_id, **place, **values))
        [own] = members.found(db, learners.c.token_hash == token_hash)
        for start in starts(db, works.c.learner_id == wrong.id, works.c.begun > wrong.sat):
            move_work(db, wrong, start, own)
        drawn = _posters(db, posters.c.learner_id == wrong.id, posters.c.changed > wrong.sat)
        move_posters(db, wrong, own, drawn)
        if first_use:
            _move_seats(db, wrong, own)
            _inherit_withdrawn(db, wrong, own)
            db.execute(left.values(locker=new_locker(), muted=False))
            if not wrong.listed and not has_work(db, wrong.id):
                db.execute(learners.delete().filter_by(id=wrong.id))
        else:
            _move_seats(db, wrong, own, seats.c.taken > wrong.sat)
            # Its owner has used it, so it stays theirs. Only the teacher is shown the code.
            db.execute(left.values(return_code=members.new_return_code()))
        return own


def starts(db: sa.Connection, *tests: sa.ColumnElement[bool]) -> list[Start]:
    wanted = sa.select(works.c.lesson, works.c.seed).where(*tests).order_by(works.c.changed)
    return [(lesson, seed) for lesson, seed in db.execute(wanted)]


def _posters(db: sa.Connection, *tests: sa.ColumnElement[bool]) -> list[int]:
    return list(db.scalars(sa.select(posters.c.id).where(*tests)))


def _inherit_withdrawn(db: sa.Connection, giver: Member, taker: Member) -> None:
    """The `giver`'s browser may still hold work that was cleared."""
    gone = sa.select(withdrawn.c.lesson, withdrawn.c.seed)
    known = {*db.execute(gone.filter_by(learner_id=taker.id))}
    held = starts(db, works.c.learner_id == taker.id)
    for lesson, seed in {*db.execute(gone.filter_by(learner_id=giver.id))} - known:
        if (lesson, seed) not in held:
            db.execute(withdrawn.insert().values(learner_id=taker.id, lesson=lesson, seed=seed))


def _move_seats(
    db: sa.Connection, giver: Member, taker: Member, *tests: sa.ColumnElement[bool]
) -> None:
    """Nobody has two seats in one room, so there the computer takes the second."""
    rooms_of = sa.select(seats.c.room_id)
    given = db.scalars(rooms_of.filter_by(learner_id=giver.id)).all()
    shared = db.scalars(rooms_of.filter_by(learner_id=taker.id)).all()
    theirs = seats.update().where(seats.c.learner_id == giver.id, *tests)
    db.execute(theirs.where(seats.c.room_id.in_(shared)).values(learner_id=None, computer=True))
    db.execute(theirs.values(learner_id=taker.id))
    db.execute(rooms.update().where(rooms.c.id.in_(given)).values(changes=rooms.c.changes + 1))


def _rearranged(db: sa.Connection, member: Member) -> None:
    stamp = Database.stamp(member.class_id)
    db.execute(learners.update().filter_by(id=member.id).values(rearranged=stamp))
