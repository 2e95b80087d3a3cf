"""The dashboard's charts, which are lettered for a projector and can pile up dots."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from sleuthlab.art.chart import Axis, Frame, Plot
from sleuthlab.art.palette import MUTED, PAPER
from sleuthlab.art.svg import SANS

_FRAME = Frame(left=10, right=356.4, top=20, foot=206.8, font=SANS, weight=600, labels=MUTED)
_BIGGEST_DOT, _MOST_ABREAST = 15, 12


class Packing(NamedTuple):
    """One for all the piles of a chart, so that their heights compare."""

    size: float
    abreast: int


class Graph(Plot):
    """From `left` to `right`, and from 0 up to `top`. With no `levels` it has no upright scale."""

    def __init__(
        self,
        left: float,
        right: float,
        ticks: Mapping[float, str],
        across: str,
        top: float = 1,
        levels: Mapping[float, str] | None = None,
        up: str = "",
    ) -> None:
        frame = _FRAME._replace(left=42) if levels else _FRAME
        super().__init__(
            Axis(left, right, ticks, across), Axis(0, top, levels or {}, up), "", frame
        )
        self._wide = (self.frame.right - self.frame.left) / (right - left)
        self._tall = (frame.foot - frame.top) / top

    def packing(self, most: int, step: float, height: float) -> Packing:
        """The biggest dots of which `most` make a pile `step` wide and `height` tall."""
        wide, tall = 0.84 * step * self._wide, height * self._tall
        ways = (
            Packing(min(wide / abreast, tall / ceil(most / abreast), _BIGGEST_DOT), abreast)
            for abreast in range(1, _MOST_ABREAST + 1)
        )
        return max(ways, key=lambda way: way.size)

    def pile(
        self, counts: Mapping[float, int], packing: Packing, colour: str, base: float = 0
    ) -> None:
        """A dot for each one counted."""
        size, abreast = packing
        for x, many in counts.items():
            places = [divmod(n, abreast) for n in range(many)]
            middle = (min(many, abreast) - 1) / 2
            xs = [x + (column - middle) * size / self._wide for _, column in places]
            ys = [base + (1 + (row + 0.5) * size) / self._tall for row, _ in places]
            self.dots(xs, ys, colour, round(size / 2, 1), PAPER if size > 5 else "none")
