"""A lesson's one chart."""

from collections.abc import Callable, Iterable, Sequence

from htpy import Element

from sleuthlab.art.chart import Plot
from sleuthlab.ui.pieces.figure import figure


class Chart:
    def __init__(self, moving: Callable[[], bool]) -> None:
        """While it is `moving` by itself, a screen reader is not told of each change."""
        self._moving = moving

    def figure(
        self, plot: Plot, says: str, head: Sequence[str], rows: Iterable[Sequence[object]]
    ) -> Element:
        return figure(plot, says, head, rows, ".kit-chart", news=not self._moving())
