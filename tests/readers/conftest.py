import pytest

from tests.ui.conftest import school, time

__all__ = ["school", "time"]


@pytest.fixture
def own_data(tmp_path, monkeypatch):
    """The folder whose files take the place of those in lesson_data/."""
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    (tmp_path / "lesson_data").mkdir()
    return tmp_path / "lesson_data"
