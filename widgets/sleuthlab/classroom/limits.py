"""How fast one page may act. Each page has its own, so nobody can slow anybody else."""

from math import ceil

from sleuthlab.classroom import times
from sleuthlab.refusal import Refused
from sleuthlab.text import count

FREE_GUESSES = 2
LONGEST_WAIT_SECONDS = 30
# Writes of lesson work that a click waits for. A click beyond them is refused before it counts.
WORK_BURST, WORK_PER_SECOND = 100, 4
# Drafts, sliders, simulations and retries are written no more often than this.
LAZY_WRITE_SECONDS = 2


class Guesses:
    """After a couple of slips, each wrong key or code doubles the wait before the next is read."""

    def __init__(self) -> None:
        self._wrong = 0
        self._not_before = 0.0

    def allow(self) -> None:
        # If the clock has been set back, the wait would be longer than any that is given.
        if 0 < (left := self._not_before - times.now()) <= LONGEST_WAIT_SECONDS:
            raise Refused(f"Too many wrong tries. Try again in {count(ceil(left), 'second')}.")

    def wrong(self) -> None:
        self._wrong += 1
        if self._wrong > FREE_GUESSES:
            wait = min(2 ** (self._wrong - FREE_GUESSES), LONGEST_WAIT_SECONDS)
            self._not_before = times.now() + wait


class Allowance:
    """Up to `burst` at once, and then `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._at = float(burst), times.now()

    def check(self) -> None:
        now = times.now()
        earned = max(0, now - self._at) * self._per_second
        self._left, self._at = min(self._burst, self._left + earned), now
        if self._left < 1:
            raise Refused("That was too fast. Wait a moment, and try again.")

    def spend(self) -> None:
        self.check()
        self._left -= 1
