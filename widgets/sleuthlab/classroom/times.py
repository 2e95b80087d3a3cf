"""The time that a class's kernels agree on. A monotonic clock would not outlive a restart."""

import time


def now() -> float:
    return time.time()
