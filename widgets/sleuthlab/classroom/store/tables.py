"""The schema as it is now. Every change to it needs a step in migrations/versions/."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

REVISION = "1"

# SQLite can alter only those constraints that have names.
schema = MetaData(
    naming_convention={
        "pk": "%(table_name)s_key",
        "fk": "%(table_name)s_%(column_0_name)s_refers",
        "uq": "%(table_name)s_%(column_0_N_name)s_unique",
        "ix": "%(table_name)s_%(column_0_name)s_index",
    }
)


def _owner(name: str, table: str, **options: Any) -> Column[int]:
    return Column(name, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False, **options)


# Ids are never used again, since a kernel may still hold that of something deleted.
classes = Table(
    "classes",
    schema,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("code", String(8), nullable=False, unique=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("changes", BigInteger, nullable=False),  # Goes up with every write. Pages poll it.
    sqlite_autoincrement=True,
)
learners = Table(
    "learners",
    schema,
    Column("id", Integer, primary_key=True),
    _owner("class_id", "classes", index=True),
    Column("name", Text, nullable=False),
    Column("school_id", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("token_hash", String(64), unique=True),  # Of the secret that their browser keeps.
    Column("return_code", String(8)),  # Set while the teacher is handing the seat back.
    sqlite_autoincrement=True,
)
works = Table(
    "works",
    schema,
    _owner("learner_id", "learners", primary_key=True),
    Column("lesson", Integer, primary_key=True),
    Column("seed", BigInteger, primary_key=True),  # A fresh start does not replace older work.
    Column("file", Text, nullable=False),
    Column("changed", BigInteger, nullable=False),  # The class's `changes` when it was written.
)
rooms = Table(
    "rooms",
    schema,
    Column("id", Integer, primary_key=True),
    _owner("class_id", "classes"),
    Column("code", String(8), nullable=False),
    Column("game", String(40), nullable=False),
    Column("opening", Text, nullable=False),
    UniqueConstraint("class_id", "code"),
    sqlite_autoincrement=True,
)
seats = Table(
    "seats",
    schema,
    _owner("room_id", "rooms", primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="SET NULL"), index=True),
    Column("computer", Boolean, nullable=False),
)
entries = Table(
    "entries",
    schema,
    _owner("room_id", "rooms", primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("request", String(40), nullable=False),
    Column("entry", Text, nullable=False),
    UniqueConstraint("room_id", "request"),
)
