"""A hub that is set up wrongly stops at its start, and says why."""

import pytest

from sleuthlab.classroom import ADDRESS
from sleuthlab.classroom.store.database import SETTING
from sleuthlab.serve.hub.checks import check_hub
from sleuthlab.serve.hub.server import serve
from tests.browser.servers import free_port


@pytest.mark.parametrize(
    ("settings", "teachers", "cause"),
    [
        ({SETTING: ""}, b"lee", f"set {SETTING}"),
        ({SETTING: "sqlite:///class.sqlite3"}, b"lee", f"set {SETTING}"),
        ({ADDRESS: "hub.school.test"}, b"lee", "with its https://"),
        ({}, None, "cannot be read: No such file"),
        ({}, b" \n", "is empty"),
        ({}, "lee".encode("utf-16"), "as UTF-8"),
        ({}, b"Ms Lee <lee@school.test>", "holds more than accounts"),
        ({"SLEUTHLAB_FORK": "no"}, b"lee", "to 0 or 1"),
        ({"SLEUTHLAB_HOME": "nowhere"}, b"lee", "nowhere, is not a folder"),
        ({}, b"lee", "Connection refused"),
    ],
)
def test_the_cause_is_named_without_the_password(tmp_path, monkeypatch, settings, teachers, cause):
    nowhere = f"postgresql://school:hunter2@127.0.0.1:{free_port()}/school"
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SLEUTHLAB_HOME", raising=False)
    for name, value in {SETTING: nowhere, ADDRESS: "https://hub.school.test", **settings}.items():
        monkeypatch.setenv(name, value)
    if teachers:
        (tmp_path / "teachers.txt").write_bytes(teachers)
    with pytest.raises(SystemExit, match=cause) as stop:
        check_hub(tmp_path / "teachers.txt")
    assert "hunter2" not in stop.value.code


@pytest.mark.parametrize("place", ["", "https://127.0.0.1:8001/user/ana/"])
def test_an_accounts_server_starts_only_as_a_hub_would_reach_it(monkeypatch, place):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_URL", place)
    with pytest.raises(SystemExit, match="for a JupyterHub to start"):
        serve()


def test_a_data_folder_that_the_servers_account_cannot_read_is_named(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_URL", "http://127.0.0.1:8001/user/ana/")
    monkeypatch.setenv(SETTING, "postgresql://unused")
    monkeypatch.setenv(ADDRESS, "https://hub.school.test")
    monkeypatch.setattr("os.access", lambda *_: False)
    with pytest.raises(SystemExit, match="not a folder that this account can read"):
        serve()
