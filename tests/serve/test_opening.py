"""A class that cannot start says why and what to do, and leaves the teacher's files alone."""

import errno
import gzip
import os
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

import pytest
import sqlalchemy as sa

from sleuthlab.classroom.store import classes, database, teachers
from sleuthlab.refusal import Refused
from sleuthlab.serve import class_server, cli
from sleuthlab.serve.opening import FIRST_CLASS, open_classes
from tests.postgresql import cluster
from tests.samples import SAMPLES

__all__ = ["cluster"]


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    monkeypatch.setenv(database.SETTING, "")
    return tmp_path


@pytest.fixture
def first(home):
    return open_classes(new_key=False)


def files(home):
    return {file.name: file.read_bytes() for file in home.iterdir()}


def complaint(*flags):
    with (
        mock.patch("socket.create_server"),
        mock.patch.object(class_server, "serve"),
        pytest.raises(SystemExit) as stop,
    ):
        cli.main(["class", *flags])
    return stop.value.code


@contextmanager
def unchanged(home):
    before = files(home)
    yield
    assert files(home) == before


def test_a_first_start_makes_a_key_and_a_class_which_the_next_finds(home, first):
    assert [group.name for group in first.groups] == [FIRST_CLASS] and not first.notes
    assert open_classes(new_key=False) == first
    assert set(files(home)) == {"class.sqlite3", teachers.KEY_FILE}


@pytest.mark.parametrize(
    ("key", "cause"),
    [(None, "is missing"), ("", "whole teacher key"), ("C" * 20, "not the key of your classes")],
)
def test_without_the_right_key_nothing_starts_until_a_new_one_is_asked_for(home, first, key, cause):
    file = home / teachers.KEY_FILE
    file.unlink() if key is None else file.write_text(key)
    with unchanged(home):
        said = complaint()
        assert cause in said and str(file) in said and "--new-key" in said
        # As the dashboard of plain `sleuthlab` asks.
        with pytest.raises(Refused, match=cause):
            teachers.own_id(store := database.Database())
        store.engine.dispose()
    again = open_classes(new_key=True)
    assert again.groups == first.groups and again.key != first.key


def test_an_older_database_is_not_upgraded_by_a_start_that_is_refused(home):
    file = home / "class.sqlite3"
    file.write_bytes(gzip.decompress((SAMPLES / "class_database_1.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as db:
        before = list(db.iterdump())
        codes = [code for (code,) in db.execute("SELECT code FROM classes WHERE NOT simulated")]
        assert "is missing" in complaint() and list(db.iterdump()) == before
    assert [group.code for group in open_classes(new_key=True).groups] == codes


def test_a_lost_key_is_noticed_with_the_database_in_another_folder(home, monkeypatch):
    monkeypatch.setenv(database.SETTING, f"sqlite:///{home / 'other' / 'mine.db'}")
    first = open_classes(new_key=False)
    (home / teachers.KEY_FILE).unlink()
    assert "is missing" in complaint()
    assert open_classes(new_key=True).groups == first.groups


def test_a_missing_database_and_classes_under_an_older_key_are_pointed_out(home, first):
    (home / "class.sqlite3").unlink()
    assert "No class was found" in open_classes(new_key=False).notes[0]
    store = database.Database()
    hidden = classes.open_class(store, teachers.enrol(store, "OLDER"), "8B")
    assert "--new-key" in open_classes(new_key=False).notes[0]
    together = open_classes(new_key=True)
    assert hidden in together.groups and len(together.groups) == 2 and not together.notes


def failing(name, number):
    return mock.patch(name, side_effect=OSError(number, os.strerror(number)))


@pytest.mark.parametrize("flags", [(), ("--new-key",)])
@pytest.mark.parametrize(
    ("call", "number", "cause"),
    [
        ("os.fsync", errno.ENOSPC, "is full. Free some space"),
        ("os.fsync", errno.EDQUOT, "is full. Free some space"),
        ("os.open", errno.EROFS, "is read-only. Let your account write"),
        ("os.open", errno.EACCES, "is read-only. Let your account write"),
    ],
)
def test_a_full_or_read_only_folder_is_named(home, first, flags, call, number, cause):
    with unchanged(home), failing(call, number):
        assert f"{home} {cause}" in complaint(*flags)
    assert open_classes(new_key=False) == first


def test_a_read_only_database_is_named(home, first):
    with unchanged(home), mock.patch("os.access", return_value=False):
        assert f"{home / 'class.sqlite3'} is read-only" in complaint("--new-key")


@contextmanager
def full_at_the_commit():
    def refuse(_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorname = "SQLITE_FULL"
        raise error

    with mock.patch.object(sa.engine.default.DefaultDialect, "do_commit", side_effect=refuse):
        yield


def full_at_the_key():
    return mock.patch("os.fsync", side_effect=[None, OSError(errno.ENOSPC, "")])


def full_at_the_renaming():
    real = Path.replace

    def replace(path, target):
        if path.suffix == f".{os.getpid()}":
            raise OSError(errno.ENOSPC, "")
        return real(path, target)

    return mock.patch.object(Path, "replace", replace)


@pytest.mark.parametrize("lost", [False, True])
@pytest.mark.parametrize("fault", [full_at_the_key, full_at_the_renaming, full_at_the_commit])
def test_a_disk_that_fills_during_a_change_of_key_leaves_the_old_key(home, first, fault, lost):
    if lost:
        (home / teachers.KEY_FILE).unlink()
    with unchanged(home), fault():
        said = complaint("--new-key")
    assert "is full" in said and "try again" in said and "your teacher" not in said


@pytest.fixture
def killed(home, first):
    """The files as a server's killed kernels leave them, with a class only in the journal."""
    store = database.Database()
    classes.open_class(store, teachers.own_id(store), "Recent")
    left = files(home)
    store.engine.dispose()
    for name, content in left.items():
        (home / name).write_bytes(content)
    assert b"Recent" not in left["class.sqlite3"]


def test_the_journal_is_folded_into_the_database(home, killed):
    database.fold_in_journal()
    assert set(left := files(home)) == {"class.sqlite3", teachers.KEY_FILE}
    assert b"Recent" in left["class.sqlite3"]


def test_a_journal_that_cannot_be_folded_in_is_named(home, killed, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0)
    with closing(sqlite3.connect(home / "class.sqlite3", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM classes").fetchall()
        open_classes(new_key=True)
        with pytest.raises(Refused, match=r"still in .*-wal \(another program"):
            database.fold_in_journal()


def test_stopping_makes_no_database(home):
    database.fold_in_journal()
    assert not files(home)


@pytest.mark.slow
def test_among_other_teachers_a_class_code_says_whose_key_was_lost(home, cluster, monkeypatch):
    monkeypatch.setenv(database.SETTING, cluster.new_database())
    lees = open_classes(new_key=False)
    monkeypatch.setenv("SLEUTHLAB_HOME", str(roy := home / "roy"))
    assert "--new-key CODE" in complaint() and not roy.exists()
    roys = open_classes(new_key=True)
    assert roys.groups != lees.groups and "under other keys" in roys.notes[0]

    (roy / teachers.KEY_FILE).unlink()
    assert "No class has the code AAAAA" in complaint("--new-key", "AAAAA") and not files(roy)
    assert open_classes(True, roys.groups[0].code.lower()).groups == roys.groups
    monkeypatch.setenv("SLEUTHLAB_HOME", str(home))
    assert open_classes(new_key=False) == lees
