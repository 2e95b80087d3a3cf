import json

import pytest

from sleuthlab.course import tasks
from tests.lessons.learner import AtDriver, as_now
from tests.ui.conftest import time

__all__ = ["time"]


@pytest.fixture(autouse=True)
def no_lesson_open():
    """A coding result goes to a lesson that is open, and other tests leave theirs so."""
    tasks._open.clear()


@pytest.fixture
def start(time, monkeypatch):
    """`start(1)` begins a lesson, and `start(1, "ten")` goes back to a step of a finished one.

    `nearby` is what other apps have kept in the browser. `changes` replace fields of the work.
    """
    monkeypatch.setattr("sleuthlab.dealing.new_seed", lambda bits=32: 7)

    def start(number, step=None, stored=None, nearby=None, **changes):
        if step:
            saved = as_now(number)
            saved["content"].update(step=step, **changes)
            stored = json.dumps(saved)
        learner = AtDriver(number, time, stored, nearby)
        return learner if stored else learner.begin()

    return start
