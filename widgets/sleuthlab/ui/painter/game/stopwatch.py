"""The clock of a timed phase, which can be held, lengthened or turned off."""

from collections.abc import Callable

from htpy import Node

from sleuthlab.ui.core import clock
from sleuthlab.ui.core.kept import SAVE_EVERY_SECONDS, KeptScreen
from sleuthlab.ui.core.parts import countdown


class Stopwatch:
    """It counts the share of the time that is left, so a change of pace gives no fresh start."""

    def __init__(self, screen: KeptScreen, pause: Callable[[], object], share: float = 1) -> None:
        self._screen, self._pause = screen, pause
        self._share = share
        self._seconds = 0.0
        self._timer: clock.Timer | None = None

    def run(self, seconds: float, then: Callable[[], object]) -> None:
        """Carry on through a phase that is `seconds` long in all."""
        self.hold()
        self._seconds = seconds
        self._timer = self._screen.after(seconds * self._share, then)
        self._screen.save_while(self._timer, self._pause)

    def hold(self) -> None:
        self._stop_at(self._share_after(0))

    def rewind(self) -> None:
        self._stop_at(1)

    def dial(self) -> Node:
        return countdown(self._timer, self._seconds) if self._timer else None

    @property
    def share_to_save(self) -> float:
        """The page may go at any moment before the next save, and that must not win time."""
        return self._share_after(SAVE_EVERY_SECONDS)

    def _share_after(self, seconds: float) -> float:
        if not self._timer:
            return self._share
        return min(1, max(0, self._timer.seconds_left - seconds) / self._seconds)

    def _stop_at(self, share: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._share = None, share
