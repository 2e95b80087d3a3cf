"""The class's wall of posters, which is also its pile for the race."""

from collections.abc import Collection
from dataclasses import dataclass

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store import members
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.tables import learners, posters
from sleuthlab.painter.posters import MAX_NAME, Poster
from sleuthlab.text import one_line

MAX_EACH = 50  # For one learner.


class WallFull(Refused):
    """Trying again will not help."""


@dataclass(frozen=True)
class Hung:
    """A poster without its drawing. `changed` differs once it has been graded again."""

    id: int
    learner_id: int
    hidden: bool
    changed: int


def hang(badge: members.Badge, poster: Poster, learner_id: int | None = None) -> None:
    """Add it, or give it its new grades. It is the badge's own unless `learner_id` drew it."""
    with badge.database.changing(badge.class_id) as db:
        own = members.present(db, badge)
        artist = own.id if learner_id is None else learner_id
        if not db.scalar(sa.select(learners.c.id).filter_by(id=artist, class_id=badge.class_id)):
            return
        # Its artist's name is put back when it is read, so that a hidden name stays hidden.
        unsigned = replace(poster, artist="?")
        key = {"learner_id": artist, "digest": unsigned.id}
        file = msgspec.json.encode(unsigned).decode()
        values = {"file": file, "changed": Database.stamp(badge.class_id)}
        if db.execute(posters.update().filter_by(**key).values(values)).rowcount:
            return
        if len(db.scalars(sa.select(posters.c.id).filter_by(learner_id=artist)).all()) >= MAX_EACH:
            raise WallFull(f"The class wall holds up to {MAX_EACH} posters from each of you.")
        db.execute(posters.insert().values({**key, **values}))


def wall(database: Database, class_id: int) -> list[Hung]:
    """The newest first, with those that are hidden."""
    listed = sa.select(*posters.c["id", "learner_id", "hidden", "changed"]).join(learners)
    with database.reading() as db:
        rows = db.execute(listed.where(learners.c.class_id == class_id).order_by(-posters.c.id))
        return [Hung(*row) for row in rows]


def fetch(database: Database, class_id: int, ids: Collection[int]) -> dict[int, Poster]:
    """Those that are still there, hidden or not, signed as other learners may see them."""
    wanted = (
        sa.select(posters.c.id, posters.c.file, *members.COLUMNS)
        .join_from(posters, learners)
        .where(learners.c.class_id == class_id, posters.c.id.in_(ids))
    )
    with database.reading() as db:
        rows = db.execute(wanted).all()
    return {
        number: replace(
            msgspec.json.decode(file, type=Poster),
            artist=one_line(members.Member(*artist).shown, MAX_NAME),
        )
        for number, file, *artist in rows
    }


def signature(database: Database, class_id: int, poster_id: int) -> str | None:
    """As `fetch` would sign it, or None if it is hidden or gone. It is cheap enough to poll."""
    wanted = sa.select(*members.COLUMNS).join_from(posters, learners)
    on_show = learners.c.class_id == class_id, posters.c.id == poster_id, ~posters.c.hidden
    with database.reading() as db:
        artist = db.execute(wanted.where(*on_show)).first()
    return one_line(members.Member(*artist).shown, MAX_NAME) if artist else None


def hide(database: Database, class_id: int, poster_id: int, hidden: bool) -> None:
    in_class = posters.c.learner_id.in_(sa.select(learners.c.id).filter_by(class_id=class_id))
    with database.changing(class_id) as db:
        db.execute(
            posters.update().where(posters.c.id == poster_id, in_class).values(hidden=hidden)
        )
