"""The time that a class's kernels agree on. A monotonic clock would not outlive a restart."""

import time


def now() -> float:
    return time.time()


def since(moment: float) -> float:
    """After the clock is set back, a moment can lie ahead. It is then as stale as it is far."""
    return abs(now() - moment)
