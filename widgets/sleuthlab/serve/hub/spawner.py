"""Runs every account's server as one system account, to which nobody can sign in.

A server holds the database's password. Whatever runs as the same account can read its environment
and memory, so it must not be the learner's own. Sharing one is safe, as no learner's code is run.
"""

import os
import pwd
import stat
from collections.abc import Callable
from pathlib import Path

from jupyterhub.spawner import LocalProcessSpawner, SpawnException, set_user_setuid
from traitlets import Unicode

_NO_SHELL = ("nologin", "false")


class UnfitAccount(SpawnException):  # type: ignore[misc]
    """The hub logs it, and shows it to whoever is signing in."""

    def __init__(self, words: str) -> None:
        super().__init__(words, reason="account", status_code=500)


class ServiceAccountSpawner(LocalProcessSpawner):  # type: ignore[misc]
    account = Unicode("sleuthlab", help="The system account that runs the servers.").tag(
        config=True
    )

    def user_env(self, env: dict[str, str]) -> dict[str, str]:
        return {**env, "USER": self.account, "HOME": fit_account(self.account).pw_dir}

    def make_preexec_fn(self, _name: str) -> Callable[[], None]:
        become = set_user_setuid(self.account, chdir=False)

        def prepare() -> None:
            become()
            os.umask(0o077)
            os.chdir("/")

        return prepare


def fit_account(name: str) -> pwd.struct_passwd:
    """Raises `UnfitAccount` if it is missing, or if someone could run their own code as it."""
    try:
        account = pwd.getpwnam(name)
    except KeyError:
        raise UnfitAccount(
            f"The system account {name} is missing. As root, run: "
            f"useradd --system --create-home --shell /usr/sbin/nologin {name}"
        ) from None
    if account.pw_uid == 0 or Path(account.pw_shell).name not in _NO_SHELL:
        raise UnfitAccount(
            f"The system account {name} must not be root or have a shell. "
            "Use an account of its own, whose shell is /usr/sbin/nologin."
        )
    # Python runs code that it finds in an account's home folder.
    if (home := Path(account.pw_dir)).exists():
        found = home.stat()
        if found.st_uid not in (0, account.pw_uid) or found.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
            raise UnfitAccount(f"Others can write to {home}. Let only {name} write to it.")
    return account
