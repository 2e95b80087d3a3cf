"""Learners' lesson work, kept as the same file that they would hand in."""

from dataclasses import dataclass

import sqlalchemy as sa

from sleuthlab.classroom import times
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.members import Badge, present
from sleuthlab.classroom.store.tables import learners, works
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.saves import SaveError

MAX_STARTS = 10  # Of one lesson, by one learner.


@dataclass(frozen=True)
class Kept:
    learner_id: int
    lesson: int
    seed: int
    file: str
    changed: int
    at: float
    source: str  # The name of a file that was dropped in. Empty for work done in class.


def keep(badge: Badge, lesson: int, file: str) -> None:
    database, class_id = badge.database, badge.class_id
    kind = LESSONS[lesson].outline.marks_format
    try:
        work = kind.load(file)
    except SaveError as error:
        raise Refused(str(error)) from None
    with database.changing(class_id) as db:
        key = {"learner_id": present(db, badge.token, badge.class_id).id, "lesson": lesson}
        seeds = db.scalars(sa.select(works.c.seed).filter_by(**key)).all()
        fields = {
            "file": kind.dump(work),
            "changed": database.stamp(class_id),
            "at": times.now(),
            "source": "",
        }
        if work.seed in seeds:
            db.execute(works.update().filter_by(**key, seed=work.seed).values(fields))
        elif len(seeds) < MAX_STARTS:
            db.execute(works.insert().values({**key, **fields, "seed": work.seed}))
        else:
            raise Refused(
                f"A class keeps up to {MAX_STARTS} starts of a lesson. Download this one."
            )


def latest(badge: Badge, lesson: int) -> str | None:
    """What this learner last worked on, from whichever device."""
    with badge.database.reading() as db:
        own = sa.select(works.c.file).filter_by(
            learner_id=present(db, badge.token, badge.class_id).id, lesson=lesson
        )
        found: str | None = db.scalar(own.order_by(works.c.changed.desc()).limit(1))
    return found


def starts(database: Database, class_id: int) -> list[tuple[int, int, int]]:
    """The learner, lesson and seed of all its work, since a teacher can move a piece away."""
    keys = sa.select(works.c.learner_id, works.c.lesson, works.c.seed).join(learners)
    with database.reading() as db:
        return [(who, n, seed) for who, n, seed in db.execute(keys.filter_by(class_id=class_id))]


def changed_since(database: Database, class_id: int, changed: int = 0) -> list[Kept]:
    """The oldest first, so that a reader can ask again from the last one's `changed`."""
    newer = (
        sa.select(*works.c["learner_id", "lesson", "seed", "file", "changed", "at", "source"])
        .join(learners)
        .where(learners.c.class_id == class_id, works.c.changed > changed)
    )
    with database.reading() as db:
        return [Kept(*row) for row in db.execute(newer.order_by(works.c.changed))]
