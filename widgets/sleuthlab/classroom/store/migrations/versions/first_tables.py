"""Classes, their learners and work, and rooms with their logs."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _refers(table: str, column: str, to: str, ondelete: str = "CASCADE") -> sa.Constraint:
    name = f"{table}_{column}_refers"
    return sa.ForeignKeyConstraint([column], [f"{to}.id"], name=name, ondelete=ondelete)


def _unique(table: str, *columns: str) -> sa.Constraint:
    return sa.UniqueConstraint(*columns, name=f"{table}_{'_'.join(columns)}_unique")


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.Integer),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("code", sa.String(8), nullable=False),
        sa.Column("key_hash", sa.String(64), nullable=False),
        sa.Column("changes", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="classes_key"),
        _unique("classes", "code"),
        _unique("classes", "key_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "learners",
        sa.Column("id", sa.Integer),
        sa.Column("class_id", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("school_id", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("token_hash", sa.String(64)),
        sa.Column("return_code", sa.String(8)),
        sa.PrimaryKeyConstraint("id", name="learners_key"),
        _refers("learners", "class_id", "classes"),
        _unique("learners", "token_hash"),
        sqlite_autoincrement=True,
    )
    op.create_index("learners_class_id_index", "learners", ["class_id"])
    op.create_table(
        "works",
        sa.Column("learner_id", sa.Integer),
        sa.Column("lesson", sa.Integer),
        sa.Column("seed", sa.BigInteger),
        sa.Column("file", sa.Text, nullable=False),
        sa.Column("changed", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "lesson", "seed", name="works_key"),
        _refers("works", "learner_id", "learners"),
    )
    op.create_table(
        "rooms",
        sa.Column("id", sa.Integer),
        sa.Column("class_id", sa.Integer, nullable=False),
        sa.Column("code", sa.String(8), nullable=False),
        sa.Column("game", sa.String(40), nullable=False),
        sa.Column("opening", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="rooms_key"),
        _refers("rooms", "class_id", "classes"),
        _unique("rooms", "class_id", "code"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        sa.Column("room_id", sa.Integer),
        sa.Column("place", sa.Integer),
        sa.Column("learner_id", sa.Integer),
        sa.Column("computer", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("room_id", "place", name="seats_key"),
        _refers("seats", "room_id", "rooms"),
        _refers("seats", "learner_id", "learners", "SET NULL"),
    )
    op.create_index("seats_learner_id_index", "seats", ["learner_id"])
    op.create_table(
        "entries",
        sa.Column("room_id", sa.Integer),
        sa.Column("number", sa.Integer),
        sa.Column("request", sa.String(40), nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("room_id", "number", name="entries_key"),
        _refers("entries", "room_id", "rooms"),
        _unique("entries", "room_id", "request"),
    )
