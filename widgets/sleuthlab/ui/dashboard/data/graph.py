"""Charts that are all SVG. Their scales follow the data, so there is no still part to keep."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from sleuthlab.art.palette import EDGE, INK, MUTED, PAPER
from sleuthlab.ui.lessons.plot import HEIGHT, WIDTH, Plot

PERCENTS = {n / 100: f"{n}%" for n in range(0, 101, 25)}

_TOP, _FOOT, _RIGHT = 20, HEIGHT - 38, WIDTH - 18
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
        margin = 42 if levels else 10
        self._wide, self._tall = (_RIGHT - margin) / (right - left), (_FOOT - _TOP) / top
        super().__init__(
            lambda xs, ys: [
                (margin + (x - left) * self._wide, _FOOT - y * self._tall)
                for x, y in zip(xs, ys, strict=True)
            ]
        )
        for y, words in (levels or {}).items():
            self.line([left, right], [y, y], EDGE, 0.6)
            self.note(words, left - 5 / self._wide, y, ha="right", va="center")
        self.line([left, right], [0, 0], INK, 1.5)
        for x, words in ticks.items():
            self.note(words, x, -4 / self._tall, va="top")
        self.note(across, (left + right) / 2, -21 / self._tall, MUTED, va="top")
        self.note(up, left - (margin - 2) / self._wide, top + 5 / self._tall, MUTED, ha="left")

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


def numbered(values: Sequence[int]) -> dict[float, str]:
    return {value: f"{value:,}" for value in values}


def round_step(most: float, ticks: int = 5) -> int:
    """The least of 1, 2, 5, 10, 20… that reaches `most` in so many ticks."""
    power = 10 ** (len(str(ceil(most / ticks))) - 1)
    return int(next(n * power for n in (1, 2, 5, 10) if n * power * ticks >= most))
