"""Time for the screens. Python owns every deadline; the browser only shows it."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass


def _kernel_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


# JupyterLab may deliver widget messages on another thread. Everything is handed to this one loop,
# so a click and a timer never run at once. Outside a kernel there is no loop and no page.
_LOOP = _kernel_loop()


@dataclass
class Timer:
    """Something that will happen at `deadline`, unless it is cancelled first."""

    deadline: float
    action: Callable[[], object]
    pending: bool = True

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.deadline - now())

    def cancel(self) -> None:
        self.pending = False

    def fire(self) -> None:
        if self.pending:
            self.pending = False
            self.action()


def now() -> float:
    return time.monotonic()


def soon(action: Callable[[], object]) -> None:
    """Run `action` on the kernel's loop, from any thread."""
    if _LOOP is None:
        action()
    else:
        _LOOP.call_soon_threadsafe(action)


def start(timer: Timer) -> None:
    if _LOOP is not None:
        _LOOP.call_soon_threadsafe(_LOOP.call_later, timer.seconds_left, timer.fire)
