"""A teacher is a key. It opens the dashboard, the plans, and every class made under it."""

import os

import sqlalchemy as sa

from sleuthlab import folders
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store.codes import hashed, new_code, typed_code
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.tables import classes, teachers

KEY_FILE = "teacher-key.txt"
KEY_LENGTH = 20  # 85 bits.


def own_key() -> str:
    """This computer's key, from a file that only its owner can read. The first call makes it."""
    path = folders.home() / KEY_FILE
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}")
            draft.touch(0o600)
            draft.write_text(f"{new_code(KEY_LENGTH)}\n", encoding="ascii")
            if path.exists():
                draft.unlink()
            else:
                draft.replace(path)
        key = typed_code(path.read_text(encoding="utf-8", errors="replace"))
    except OSError as error:
        raise Refused(f"The teacher key cannot be kept in {path}: {error.strerror}.") from None
    if len(key) < KEY_LENGTH:
        raise Refused(f"{path} does not hold a whole teacher key. Put the key back in it.")
    return "-".join(key[at : at + 4] for at in range(0, len(key), 4))


def replace_key(database: Database) -> str:
    """A new key for this computer's classes. The old one opens nothing."""
    path = folders.home() / KEY_FILE
    old = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
    with database.writing() as db:
        # The database in the data folder is all its owner's, even the classes of a lost key.
        own = teachers.c.key_hash == hashed(typed_code(old)) if database.shared else sa.true()
        ids = db.scalars(sa.select(teachers.c.id).where(own).order_by(teachers.c.id)).all()
        path.unlink(missing_ok=True)
        key = own_key()
        if ids:
            theirs = classes.update().where(classes.c.teacher_id.in_(ids))
            db.execute(theirs.values(teacher_id=ids[0]))
            db.execute(teachers.delete().where(teachers.c.id.in_(ids[1:])))
            kept = teachers.update().filter_by(id=ids[0])
            db.execute(kept.values(key_hash=hashed(typed_code(key))))
    return key


def enrol(database: Database, key: str) -> int:
    """The id of the teacher with this key, who is added if new."""
    with database.alone() as db:
        if (known := _with_key(db, key)) is not None:
            return known
        added = teachers.insert().values(key_hash=hashed(typed_code(key)))
        number: int = db.execute(added.returning(teachers.c.id)).scalar_one()
    return number


def with_key(database: Database, typed: str) -> int | None:
    with database.reading() as db:
        return _with_key(db, typed)


def _with_key(db: sa.Connection, typed: str) -> int | None:
    found: int | None = db.scalar(
        sa.select(teachers.c.id).filter_by(key_hash=hashed(typed_code(typed)))
    )
    return found
