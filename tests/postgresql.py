"""A real PostgreSQL on loopback, in a folder that is thrown away."""

import contextlib
import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from functools import cached_property
from pathlib import Path

import psycopg
import pytest

from tests.browser.servers import free_port, wait_until


def missing(words):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(words)


def _programs():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    if not (initdb := next(iter(debians), None) or shutil.which("initdb")):
        missing("No PostgreSQL server: install one, such as Debian's `postgresql`.")
    return Path(initdb).resolve().parent


class Cluster:
    """Its databases belong to an ordinary account with a password, as a school's would."""

    def __init__(self):
        self.programs, self.port = _programs(), free_port()
        self.password = secrets.token_hex(12)
        self._numbers = itertools.count()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="sleuthlab-postgresql-"))
        # It will not run as root.
        self._account = "nobody" if os.geteuid() == 0 else None
        if self._account:
            shutil.chown(self.folder, self._account)
        logins = ["--username=admin", "--auth-local=trust", "--auth-host=scram-sha-256"]
        made = self._launch("initdb", "--no-sync", "--encoding=UTF8", "--locale=C", *logins)
        assert made.wait() == 0, self._said()
        self.start()
        self.ask(f"CREATE ROLE school LOGIN PASSWORD '{self.password}'")
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        """Not by pg_ctl, which would leave it running after tests that are cut short."""
        place = "-h", "127.0.0.1", "-p", str(self.port), "-k", self.folder
        self.process = self._launch("postgres", *place, "-c", "fsync=off")
        wait_until(self._answers)

    def crash(self):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(60)

    def ask(self, sql, *values):
        """As the administrator."""
        place = {"host": str(self.folder), "port": self.port, "dbname": "postgres"}
        with psycopg.connect(user="admin", autocommit=True, **place) as db:
            answer = db.execute(sql, values or None)
            return answer.fetchall() if answer.description else None

    def new_database(self, owner="school"):
        """Its URL."""
        name = f"school_{next(self._numbers)}"
        self.ask(f"CREATE DATABASE {name} OWNER {owner}")
        return f"postgresql://school:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_schema(self):
        """The URL of an empty place in one shared database, which is far quicker to make."""
        name = f"term_{next(self._numbers)}"
        with psycopg.connect(self._shared) as db:
            db.execute(f"CREATE SCHEMA {name}")
        return f"{self._shared}?options=-csearch_path%3D{name}"

    @cached_property
    def _shared(self):
        return self.new_database()

    def connections(self, url):
        """The ids of the processes that serve them."""
        found = self.ask(
            "SELECT pid FROM pg_stat_activity WHERE usename = 'school' AND datname = %s",
            url.rpartition("/")[2],
        )
        return [pid for (pid,) in found]

    def drop_connections(self, url):
        for pid in self.connections(url):
            self.ask("SELECT pg_terminate_backend(%s, 20000)", pid)

    def _launch(self, program, *arguments):
        command = [self.programs / program, "-D", "data", *arguments]
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                command, cwd=self.folder, user=self._account, stdout=log, stderr=log
            )

    def _answers(self):
        assert self.process.poll() is None, self._said()
        with contextlib.suppress(psycopg.OperationalError):
            return self.ask("SELECT 1")

    def _said(self):
        return (self.folder / "log").read_text(errors="replace")


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as started:
        yield started
