"""A duel's progress bar: in a notebook's cell, on a terminal, and otherwise nowhere."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_BAR = "{percentage:3.0f}%|{bar}| {n:,} of {total:,} games, {remaining} to go"


class _Cell(io.StringIO):
    """A line of a cell's output that starts and ends empty, so a saved notebook keeps no timing.

    tqdm's own notebook bar is a widget, which a reopened notebook would show as an error.
    """

    def __init__(self) -> None:
        super().__init__()
        display = sys.modules["IPython.display"].display
        self._line = display({"text/plain": ""}, raw=True, display_id=True)

    def write(self, text: str) -> int:
        if text:
            self._line.update({"text/plain": text.strip()}, raw=True)
        return len(text)


def _in_a_kernel() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each number of games finished."""
    from tqdm import tqdm

    if _in_a_kernel():
        bar = tqdm(total=games, bar_format=_BAR, leave=False, file=_Cell(), ncols=72, ascii=False)
    else:
        bar = tqdm(total=games, bar_format=_BAR, leave=False, disable=None)
    with bar:
        yield bar.update
