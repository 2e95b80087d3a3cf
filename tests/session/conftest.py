import pytest

from sleuthlab.classroom import times
from sleuthlab.classroom.store import database
from tests.school import School, empty_database


@pytest.fixture
def school(monkeypatch, tmp_path):
    (tmp_path / "class.sqlite3").write_bytes(empty_database())
    monkeypatch.setenv(database.SETTING, f"sqlite:///{tmp_path / 'class.sqlite3'}")
    school = School()
    school.now = 1_800_000_000.0
    monkeypatch.setattr(times, "now", lambda: school.now)
    yield school
    school.database.engine.dispose()


@pytest.fixture(params=["one screen", "room"])
def store(request):
    """For `tables.seated`."""
    return request.getfixturevalue("school") if request.param == "room" else None
