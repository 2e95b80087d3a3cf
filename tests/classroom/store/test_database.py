import sqlite3
import subprocess
import sys
from contextlib import closing
from secrets import token_hex

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import Column, Integer

from sleuthlab import folders
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store import classes, logs, members, rooms, teachers, work
from sleuthlab.classroom.store.database import SETTING, Database
from sleuthlab.classroom.store.tables import schema
from tests.lessons.learner import sample

WRITER = """
import sys
from sleuthlab.classroom.store import logs, members, rooms
from sleuthlab.classroom.store.database import Database
class_id, learner_id, code, token = sys.argv[1:]
badge = members.Badge(database := Database(), token, int(class_id), int(learner_id))
room = rooms.with_code(database, badge.class_id, code)
assert "alembic" not in sys.modules
for number in range(len(logs.read(database, room)), logs.MAX_ENTRIES):
    logs.append(badge, room, number, f"request {number}", f"move {number}")
    print(number, flush=True)
"""


def test_the_migrations_make_the_schema_that_the_code_expects(database):
    with database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), schema) == []


def test_kernels_that_start_together_share_one_new_database(at_once):
    assert sorted(at_once(teachers.enrol, list("ABCDEF"))) == [1, 2, 3, 4, 5, 6]


def test_whatever_was_confirmed_survives_kill_9(database, form, join):
    room = rooms.open_room(ana := join("Ana"), "cards")
    for wanted in (1, 17):
        command = [
            sys.executable,
            "-c",
            WRITER,
            str(form),
            str(ana.learner_id),
            room.code,
            ana.token,
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
            confirmed = [writer.stdout.readline() for _ in range(wanted)]
            writer.kill()
            confirmed += writer.stdout
        log = [entry.text for entry in logs.read(database, room)]
        assert log == [f"move {number}" for number in range(len(log))]
        assert len(log) - int(confirmed[-1]) in (1, 2)


def test_a_locked_file_is_said_to_be_and_can_still_be_read(database, place, form):
    impatient = Database(patience=0.01)
    with closing(sqlite3.connect(place, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refused, match="busy or locked"):
            members.join_as(impatient, form, token_hex(16), "Ana")
        assert members.everyone(impatient, form) == []
    assert members.join_as(impatient, form, token_hex(16), "Ana")


@pytest.mark.parametrize(
    ("setting", "cause"), [("max_page_count = 1", "is full"), ("query_only = ON", "be written")]
)
def test_a_disk_that_takes_no_more_is_named_and_nothing_changes(
    database, form, join, setting, cause
):
    ana = join("Ana")
    before = classes.changes(database, form)
    with database.engine.connect() as db:
        db.exec_driver_sql(f"PRAGMA {setting}")
    with pytest.raises(Refused, match=cause):
        work.keep(ana, 1, sample(1).decode())
    assert classes.changes(database, form) == before and not work.changed_since(database, form)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE accounts (name)", "belongs to something else"),
        ("CREATE TABLE alembic_version AS SELECT '999' AS version_num", "newer Sleuth Lab"),
    ],
)
def test_a_file_that_is_not_this_versions_is_left_alone(place, script, cause):
    with closing(sqlite3.connect(place)) as db:
        db.execute(script)
        before = list(db.iterdump())
        with pytest.raises(Refused, match=cause):
            Database()
        assert list(db.iterdump()) == before


def test_a_file_that_is_no_database_is_left_alone(place):
    place.write_text(words := "Dear parents, " * 100)
    with pytest.raises(Refused, match="damaged"):
        Database()
    assert place.read_text() == words


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("hunter2", "should look like"),
        ("mysql://me:hunter2@127.0.0.1/class", "SQLite file or a PostgreSQL"),
        ("sqlite://", "SQLite file or a PostgreSQL"),
        (f"sqlite:///{folders.packaged('notebooks')}/play/../class.db", "which is served"),
    ],
)
def test_a_bad_setting_is_named_without_its_password(place, monkeypatch, url, cause):
    monkeypatch.setenv(SETTING, url)
    with pytest.raises(Refused, match=cause) as refusal:
        Database()
    assert "hunter2" not in str(refusal.value)


def test_the_file_is_private_and_holds_no_secret_and_nothing_deleted(database, place, join):
    key = teachers.own_key()
    made = classes.open_class(database, teachers.enrol(database, key), "9C")
    work.keep(badge := join("Xenobia Quill", made.id), 1, sample(1).decode())

    def on_disk():
        """Read by another process, as closing a file here would drop SQLite's locks on it."""
        return subprocess.check_output(["cat", *place.parent.glob("class.*")])

    assert place.stat().st_mode & 0o077 == 0 and b"Xenobia" in on_disk()
    assert not any(
        secret.encode() in on_disk() for secret in (badge.token, key, key.replace("-", ""))
    )
    classes.delete_class(database, made.id)
    assert b"Xenobia" not in on_disk() and b"case file" not in on_disk()


def test_a_migration_that_rebuilds_a_table_keeps_the_rows_that_refer_to_it(database, form, join):
    work.keep(ana := join("Ana"), 1, sample(1))
    with database.migrating() as db:
        operations = Operations(MigrationContext.configure(db))
        with operations.batch_alter_table("learners", recreate="always") as learners:
            learners.add_column(Column("extra", Integer))
    assert work.latest(ana, 1) == sample(1)
    members.remove(database, form, ana.learner_id)
    with database.reading() as db:
        assert db.exec_driver_sql("SELECT count(*) FROM works").scalar() == 0


@pytest.mark.parametrize("lost", [False, True])
def test_a_new_key_opens_the_old_classes_and_the_old_key_nothing(database, place, lost):
    old = teachers.own_key()
    group = classes.open_class(database, teachers.enrol(database, old), "8B")
    if lost:
        (place.parent / teachers.KEY_FILE).unlink()
        teachers.enrol(database, teachers.own_key())
    new = teachers.replace_key(database)
    assert new == teachers.own_key() and teachers.with_key(database, old) is None
    assert classes.taught_by(database, teachers.with_key(database, new)) == [group]


def test_a_new_key_takes_no_other_teachers_classes_in_a_shared_database(place, monkeypatch):
    monkeypatch.setenv(SETTING, f"sqlite:///{place}")
    database = Database()
    other = teachers.enrol(database, "OTHER")
    group = classes.open_class(database, other, "8B")
    teachers.enrol(database, teachers.own_key())
    assert teachers.with_key(database, teachers.replace_key(database)) not in (None, other)
    assert classes.taught_by(database, teachers.with_key(database, "OTHER")) == [group]
