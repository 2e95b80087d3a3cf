"""The driver, and its log in memory. A room's is in the class database: see `Sitting`."""

from collections.abc import Callable
from typing import Generic, TypeVar

from sleuthlab.session.play import Conditions, Due, Entry, Play

P = TypeVar("P", bound=Play)

_INSTANT = 1e-6


class Session(Generic[P]):
    """A game, the log that it is played from, and the time by that log's clock."""

    @property
    def play(self) -> P:
        raise NotImplementedError

    @property
    def conditions(self) -> Conditions:
        raise NotImplementedError

    @property
    def now(self) -> float:
        raise NotImplementedError

    def send(self, make: Callable[[P], str]) -> None:
        """Add the entry that `make` gives."""
        raise NotImplementedError

    def seconds_left(self, since: float, seconds: float) -> float:
        """Of a clock that was set at `since`, as a `Due` is. Below 0 it is overdue."""
        return self.conditions.falls(since, seconds) - self.now

    def next_due(self) -> tuple[Due, float] | None:
        """What will happen first if nobody presses anything, and in how many seconds."""
        conditions = self.conditions
        dues = ((due, conditions.falls(*due[:2]) - self.now) for due in self.play.due(conditions))
        return min(dues, key=lambda pair: pair[1], default=None)


class MemorySession(Session[P]):
    """Its time stands still until it is told that some has passed, so pausing is doing nothing."""

    def __init__(self, play: P, conditions: Conditions) -> None:
        self._play, self._conditions, self._now = play, conditions, 0.0
        self.log: list[Entry] = []

    @property
    def play(self) -> P:
        return self._play

    @property
    def conditions(self) -> Conditions:
        return self._conditions

    @property
    def now(self) -> float:
        return self._now

    @property
    def wait(self) -> float | None:
        """Seconds until something happens by itself, or None if nothing will."""
        found = self.next_due()
        return found and max(0, found[1])

    def send(self, make: Callable[[P], str]) -> None:
        self._add(make(self._play))
        self.advance(0)

    def advance(self, seconds: float) -> None:
        """Let time pass, with all that falls due in it."""
        end = self._now + seconds
        while (found := self.next_due()) and self._now + found[1] <= end + _INSTANT:
            self._now += max(0, found[1])
            self._add(found[0].make())
        self._now = max(self._now, end)

    def reset(self, conditions: Conditions, now: float) -> None:
        """For taking up a clock part of the way through, perhaps at another pace."""
        self._conditions, self._now = conditions, now

    def _add(self, text: str) -> None:
        self._play.apply(text, self._now)
        self.log.append(Entry(text, self._now))
