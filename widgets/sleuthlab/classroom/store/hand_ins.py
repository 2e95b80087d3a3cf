"""Hand-in files that a teacher has added, which are kept beside the work done in class."""

import sqlalchemy as sa

from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.roster import MAX_LEARNERS
from sleuthlab.classroom.store import members
from sleuthlab.classroom.store.classes import checked_name
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.tables import learners, works
from sleuthlab.classroom.store.work import Effect, Given, give

Owner = int | str  # A learner's id, or the name of a new one.


def add(
    database: Database, class_id: int, owner: Owner, given: Given
) -> tuple[members.Member, Effect]:
    with database.changing(class_id) as db:
        member = _member(db, class_id, owner)
        return member, give(db, member, given)


def move(
    database: Database, class_id: int, learner_id: int, owner: Owner, given: Given
) -> members.Member:
    with database.changing(class_id) as db:
        member = _member(db, class_id, owner)
        _take_out(db, class_id, learner_id, given)
        give(db, member, given)
    return member


def remove(database: Database, class_id: int, learner_id: int, given: Given) -> None:
    with database.changing(class_id) as db:
        _take_out(db, class_id, learner_id, given)
    database.scrub()


def _member(db: sa.Connection, class_id: int, owner: Owner) -> members.Member:
    if isinstance(owner, str):
        if len(db.scalars(sa.select(learners.c.id).filter_by(class_id=class_id)).all()) >= (
            MAX_LEARNERS
        ):
            raise Refused(f"This class is full: the limit is {MAX_LEARNERS} learners.")
        values = {"name": checked_name(owner), "school_id": ""}
        added = learners.insert().values(class_id=class_id, listed=False, **values)
        owner = db.execute(added.returning(learners.c.id)).scalar_one()
    row = db.execute(sa.select(*members.COLUMNS).filter_by(class_id=class_id, id=owner)).first()
    if not row:
        raise Refused("That learner is no longer in the class.")
    return members.Member(*row)


def _take_out(db: sa.Connection, class_id: int, learner_id: int, given: Given) -> None:
    """A learner who was made for a hand-in goes with the last of them."""
    _member(db, class_id, learner_id)
    key = {"lesson": given.lesson, "seed": given.seed, "source": given.source}
    if not db.execute(works.delete().filter_by(learner_id=learner_id, **key)).rowcount:
        raise Refused("That work has changed since. Have another look.")
    unused = ~learners.c.listed & learners.c.token_hash.is_(None) & learners.c.return_code.is_(None)
    empty = ~sa.exists().where(works.c.learner_id == learner_id)
    db.execute(learners.delete().where(learners.c.id == learner_id, unused, empty))
