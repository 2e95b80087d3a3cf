"""The clock of a timed phase, which can be held, lengthened or turned off."""

from collections.abc import Callable

from sleuthlab.ui.core.clock import Timer


class Stopwatch:
    """It counts the share of the time that is left, so a change of pace gives no fresh start."""

    def __init__(self, after: Callable[[float], Timer]) -> None:
        """`after` starts a timer that ends the phase in so many seconds."""
        self._after = after
        self._share = 1.0
        self.timer: Timer | None = None
        self.seconds = 0.0

    @property
    def share_left(self) -> float:
        return min(1.0, self.timer.seconds_left / self.seconds) if self.timer else self._share

    def run(self, seconds: float) -> None:
        """Carry on through a phase that is `seconds` long in all."""
        self.hold()
        self.seconds = seconds
        self.timer = self._after(seconds * self._share)

    def hold(self) -> None:
        self.set(self.share_left)

    def set(self, share: float) -> None:
        """Stand still with this share of the time left."""
        if self.timer:
            self.timer.cancel()
        self.timer, self._share = None, share
