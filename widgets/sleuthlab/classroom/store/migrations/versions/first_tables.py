"""Teachers' classes, their learners, work and posters, and rooms with their logs."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _refers(table: str, column: str, to: str, ondelete: str = "CASCADE") -> sa.Constraint:
    name = f"{table}_{column}_refers"
    return sa.ForeignKeyConstraint([column], [f"{to}.id"], name=name, ondelete=ondelete)


def _unique(table: str, *columns: str) -> sa.Constraint:
    return sa.UniqueConstraint(*columns, name=f"{table}_{'_'.join(columns)}_unique")


def _needed(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _numbered(table: str, *parts: sa.schema.SchemaItem) -> None:
    key = sa.PrimaryKeyConstraint("id", name=f"{table}_key")
    op.create_table(table, sa.Column("id", sa.Integer), key, *parts, sqlite_autoincrement=True)


def upgrade() -> None:
    _numbered("teachers", *_needed(key_hash=sa.String(64)), _unique("teachers", "key_hash"))
    _numbered(
        "classes",
        *_needed(teacher_id=sa.Integer, name=sa.Text, code=sa.String(8), simulated=sa.Boolean),
        *_needed(paused=sa.Boolean, sent_to=sa.Text, sent_at=sa.Double, changes=sa.BigInteger),
        _refers("classes", "teacher_id", "teachers"),
        _unique("classes", "code"),
    )
    _numbered(
        "rooms",
        *_needed(class_id=sa.Integer, code=sa.String(8), game=sa.String(40), opening=sa.Text),
        *_needed(stretch=sa.Integer, woken_at=sa.Double, sequel=sa.Text, changes=sa.BigInteger),
        _refers("rooms", "class_id", "classes"),
        _unique("rooms", "class_id", "code"),
    )
    _numbered(
        "learners",
        *_needed(class_id=sa.Integer, name=sa.Text, school_id=sa.Text),
        *_needed(listed=sa.Boolean, hidden=sa.Boolean),
        sa.Column("token_hash", sa.String(64)),
        sa.Column("return_code", sa.String(8)),
        *_needed(seen_at=sa.Double, page=sa.Text, followed_at=sa.Double),
        sa.Column("room_id", sa.Integer),
        _refers("learners", "class_id", "classes"),
        _refers("learners", "room_id", "rooms", "SET NULL"),
        _unique("learners", "token_hash"),
    )
    op.create_index("classes_teacher_id_index", "classes", ["teacher_id"])
    op.create_index("learners_class_id_index", "learners", ["class_id"])
    op.create_index("learners_room_id_index", "learners", ["room_id"])
    op.create_table(
        "works",
        *_needed(learner_id=sa.Integer, lesson=sa.Integer, seed=sa.BigInteger, file=sa.Text),
        *_needed(changed=sa.BigInteger, at=sa.Double, source=sa.Text),
        sa.PrimaryKeyConstraint("learner_id", "lesson", "seed", name="works_key"),
        _refers("works", "learner_id", "learners"),
    )
    _numbered(
        "posters",
        *_needed(learner_id=sa.Integer, digest=sa.String(20), file=sa.Text),
        *_needed(hidden=sa.Boolean, changed=sa.BigInteger),
        _refers("posters", "learner_id", "learners"),
        _unique("posters", "learner_id", "digest"),
    )
    op.create_table(
        "seats",
        *_needed(room_id=sa.Integer, place=sa.Integer),
        sa.Column("learner_id", sa.Integer),
        *_needed(computer=sa.Boolean, notes=sa.Text),
        sa.PrimaryKeyConstraint("room_id", "place", name="seats_key"),
        _refers("seats", "room_id", "rooms"),
        _refers("seats", "learner_id", "learners", "SET NULL"),
    )
    op.create_index("seats_learner_id_index", "seats", ["learner_id"])
    op.create_table(
        "entries",
        *_needed(room_id=sa.Integer, number=sa.Integer, entry=sa.Text, at=sa.Double),
        sa.PrimaryKeyConstraint("room_id", "number", name="entries_key"),
        _refers("entries", "room_id", "rooms"),
    )
