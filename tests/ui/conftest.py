import pytest

from sleuthlab.ui.core import clock


class Time:
    """A clock that moves only when the test says."""

    def __init__(self):
        self.now = 0.0
        self.timers = []

    def pass_by(self, seconds):
        end = self.now + seconds
        while due := [timer for timer in self.timers if timer.pending and timer.deadline <= end]:
            timer = min(due, key=lambda timer: timer.deadline)
            self.now = timer.deadline
            timer.fire()
        self.timers = [timer for timer in self.timers if timer.pending]
        self.now = end


@pytest.fixture(autouse=True)
def time(monkeypatch):
    time = Time()
    monkeypatch.setattr(clock, "now", lambda: time.now)
    monkeypatch.setattr(clock, "start", lambda timer: time.timers.append(timer))
    return time
