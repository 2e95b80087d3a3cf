"""Learners' lesson work, kept as the same file that they would hand in."""

from dataclasses import dataclass

import sqlalchemy as sa

from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.members import present
from sleuthlab.classroom.store.tables import classes, learners, works
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.saves import SaveError

MAX_STARTS = 10  # Of one lesson, by one learner.


@dataclass(frozen=True)
class Kept:
    learner_id: int
    lesson: int
    file: str
    changed: int


def keep(database: Database, class_id: int, token: str, lesson: int, file: str) -> None:
    kind = LESSONS[lesson].outline.marks_format
    try:
        work = kind.load(file)
    except SaveError as error:
        raise Refused(str(error)) from None
    with database.changing(class_id) as db:
        key = {"learner_id": present(db, token, class_id).id, "lesson": lesson}
        seeds = db.scalars(sa.select(works.c.seed).filter_by(**key)).all()
        now = sa.select(classes.c.changes).where(classes.c.id == class_id).scalar_subquery()
        fields = {"file": kind.dump(work), "changed": now}
        if work.seed in seeds:
            db.execute(works.update().filter_by(**key, seed=work.seed).values(fields))
        elif len(seeds) < MAX_STARTS:
            db.execute(works.insert().values({**key, **fields, "seed": work.seed}))
        else:
            raise Refused(
                f"A class keeps up to {MAX_STARTS} starts of a lesson. Download this one."
            )


def latest(database: Database, class_id: int, token: str, lesson: int) -> str | None:
    """What this learner last worked on, from whichever device."""
    with database.reading() as db:
        own = sa.select(works.c.file).filter_by(
            learner_id=present(db, token, class_id).id, lesson=lesson
        )
        found: str | None = db.scalar(own.order_by(works.c.changed.desc()).limit(1))
    return found


def changed_since(database: Database, class_id: int, changed: int = 0) -> list[Kept]:
    """The oldest first, so that a reader can ask again from the last one's `changed`."""
    newer = (
        sa.select(*works.c["learner_id", "lesson", "file", "changed"])
        .join(learners)
        .where(learners.c.class_id == class_id, works.c.changed > changed)
    )
    with database.reading() as db:
        return [Kept(*row) for row in db.execute(newer.order_by(works.c.changed))]
