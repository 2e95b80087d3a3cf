"""As shipped, a hub's servers run as an account that is no learner's."""

import pwd
from unittest import mock

import pytest

from sleuthlab.serve.hub.spawner import UnfitAccount, fit_account

NO_SHELL = "/usr/sbin/nologin"


def account(home, uid=None, shell=NO_SHELL):
    uid = home.stat().st_uid or 999 if uid is None else uid
    entry = pwd.struct_passwd(("sleuthlab", "x", uid, 999, "", str(home), shell))
    return mock.patch("pwd.getpwnam", return_value=entry)


def test_an_account_that_nobody_can_use_is_taken(tmp_path):
    with account(tmp_path):
        assert fit_account("sleuthlab").pw_dir == str(tmp_path)


@pytest.mark.parametrize("fault", [{"uid": 0}, {"shell": "/bin/bash"}, {"shell": ""}])
def test_root_or_an_account_with_a_shell_is_refused(tmp_path, fault):
    with account(tmp_path, **fault), pytest.raises(UnfitAccount, match="root or have a shell"):
        fit_account("sleuthlab")


def test_a_home_that_others_can_write_to_is_refused(tmp_path):
    tmp_path.chmod(0o777)
    with account(tmp_path), pytest.raises(UnfitAccount, match="Others can write"):
        fit_account("sleuthlab")


def test_a_missing_account_comes_with_the_command_that_makes_it():
    with pytest.raises(UnfitAccount, match=r"useradd --system .* no-such-account"):
        fit_account("no-such-account")
