"""Whole classes: making, finding and deleting them."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from sleuthlab.classroom.files import Refused, printable
from sleuthlab.classroom.store.codes import hashed, new_code, typed_code
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.tables import classes
from sleuthlab.course.work import MAX_NAME

CODE_LENGTH = 5
KEY_LENGTH = 20  # 85 bits.


@dataclass(frozen=True)
class Class:
    id: int
    name: str
    code: str


class Opened(NamedTuple):
    made: Class
    teacher_key: str  # It cannot be had again from the database.


def checked_name(typed: str) -> str:
    name = printable(" ".join(unicodedata.normalize("NFC", typed[: 10 * MAX_NAME]).split()))
    if not any(map(str.isalnum, name)):
        raise Refused("Type a name, with at least one letter or number in it.")
    if len(name) > MAX_NAME:
        raise Refused(f"That name is too long: the limit is {MAX_NAME} characters.")
    return name


def open_class(database: Database, name: str) -> Opened:
    name, key = checked_name(name), new_code(KEY_LENGTH)
    with database.writing() as db:
        code = new_code(CODE_LENGTH, set(db.scalars(sa.select(classes.c.code))))
        added = classes.insert().values(name=name, code=code, key_hash=hashed(key), changes=0)
        number = db.execute(added.returning(classes.c.id)).scalar_one()
    return Opened(
        Class(number, name, code), "-".join(key[at : at + 4] for at in range(0, len(key), 4))
    )


def with_code(database: Database, typed: str) -> Class | None:
    return _found(database, classes.c.code == typed_code(typed))


def with_teacher_key(database: Database, typed: str) -> Class | None:
    return _found(database, classes.c.key_hash == hashed(typed_code(typed)))


def changes(database: Database, class_id: int) -> int | None:
    """It differs after any change to the class, and is None once the class is deleted."""
    with database.reading() as db:
        found: int | None = db.scalar(sa.select(classes.c.changes).where(classes.c.id == class_id))
    return found


def delete_class(database: Database, class_id: int) -> None:
    """With its learners, their work and their rooms."""
    with database.writing() as db:
        db.execute(classes.delete().where(classes.c.id == class_id))
    database.scrub()


def _found(database: Database, test: sa.ColumnElement[bool]) -> Class | None:
    with database.reading() as db:
        row = db.execute(sa.select(*classes.c["id", "name", "code"]).where(test)).first()
    return Class(*row) if row else None
