"""Learners' lesson work, kept as the same file that they would hand in."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from sleuthlab.classroom import times
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.members import Badge, present
from sleuthlab.classroom.store.tables import learners, works
from sleuthlab.course.copies import merge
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


def fingerprint(file: str) -> str:
    return hashlib.sha256(file.encode(errors="replace")).hexdigest()[:20]


def keep(badge: Badge, lesson: int, file: str, past: Collection[str] | None = None) -> str | None:
    """Keep it. If the class then has something else for this start, give that.

    `past` has the fingerprints of copies that `file` grew from, which it always replaces. Any other
    copy was written elsewhere, and the two are merged. With no `past`, `file` wins a tie.
    """
    database, class_id = badge.database, badge.class_id
    kind = LESSONS[lesson].outline.marks_format
    try:
        work = kind.load(file)
    except SaveError as error:
        raise Refused(str(error)) from None
    with database.changing(class_id) as db:
        key = {"learner_id": present(db, badge.token, badge.class_id).id, "lesson": lesson}
        seeds = db.scalars(sa.select(works.c.seed).filter_by(**key)).all()
        held: str | None = db.scalar(sa.select(works.c.file).filter_by(**key, seed=work.seed))
        merged = None
        if held and held != file and fingerprint(held) not in (past or ()):
            other = kind.load(held)
            both = merge(work, other) if past is None else merge(other, work)
            if both is other:
                return held
            merged = None if both is work else kind.dump(both)
        fields = {
            "file": merged or file,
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
    return merged


def latest(badge: Badge, lesson: int) -> str | None:
    """What to carry on from: the furthest of this learner's starts, and of equals the newest."""
    with badge.database.reading() as db:
        own = sa.select(works.c.file).filter_by(
            learner_id=present(db, badge.token, badge.class_id).id, lesson=lesson
        )
        files: list[str] = list(db.scalars(own.order_by(works.c.changed.desc())))
    reached = {}
    for file in files:
        # A file that was dropped in may be good enough to mark, but not to open.
        with suppress(SaveError):
            reached[file] = LESSONS[lesson].outline.format.load(file).progress
    return max(reached, key=reached.__getitem__, default=None)


def owners(badge: Badge, lesson: int, seed: int) -> set[int]:
    """The learners of this class who have that start of the lesson."""
    found = sa.select(works.c.learner_id).filter_by(lesson=lesson, seed=seed).join(learners)
    with badge.database.reading() as db:
        return set(db.scalars(found.where(learners.c.class_id == badge.class_id)))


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
