"""What a teacher can do about a learner who misbehaves."""

import sqlalchemy as sa

from sleuthlab.classroom.store import members
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.tables import learners, rooms, seats


def mute(database: Database, class_id: int, learner_id: int, muted: bool) -> None:
    with database.changing(class_id) as db:
        members.with_id(db, class_id, learner_id)
        db.execute(learners.update().filter_by(id=learner_id).values(muted=muted))
        _tell_their_rooms(db, learner_id)


def suspend(database: Database, class_id: int, learner_id: int, suspended: bool) -> None:
    """They keep their work and marks, but can do nothing. The computer stands in for them."""
    with database.changing(class_id) as db:
        members.with_id(db, class_id, learner_id)
        db.execute(learners.update().filter_by(id=learner_id).values(suspended=suspended))
        if suspended:
            db.execute(seats.update().filter_by(learner_id=learner_id).values(computer=True))
        _tell_their_rooms(db, learner_id)


def remove(database: Database, class_id: int, learner_id: int) -> None:
    """With their work and posters. The computer takes their seats in rooms."""
    with database.changing(class_id) as db:
        own = sa.select(learners.c.id).filter_by(class_id=class_id, id=learner_id)
        theirs = seats.update().where(seats.c.learner_id.in_(own))
        db.execute(theirs.values(computer=True, notes=""))
        db.execute(learners.delete().filter_by(class_id=class_id, id=learner_id))
    database.scrub()


def _tell_their_rooms(db: sa.Connection, learner_id: int) -> None:
    theirs = rooms.c.id.in_(sa.select(seats.c.room_id).filter_by(learner_id=learner_id))
    db.execute(rooms.update().where(theirs).values(changes=rooms.c.changes + 1))
