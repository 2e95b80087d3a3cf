"""A chart's scales, and the marks along them."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Axis(NamedTuple):
    """`marks` gives the words at each marked value. They may take two lines."""

    low: float
    high: float
    marks: Mapping[float, str] = {}
    label: str = ""
    log: bool = False

    def along(self, values: Iterable[float], start: float, end: float) -> list[float]:
        """Where each value falls, if the axis is drawn from `start` to `end`."""
        low, high = self.low, self.high
        if self.log:
            low, high, values = math.log(low), math.log(high), map(math.log, values)
        scale = (end - start) / (high - low)
        return [start + (value - low) * scale for value in values]


def numbered(values: Iterable[int], unit: str = "") -> dict[float, str]:
    return {value: f"{value:,}{unit}" for value in values}


def percents(top: int = 100, step: int = 25, bottom: int = 0) -> dict[float, str]:
    """Marks for shares, which run from 0 to 1."""
    return {mark / 100: f"{mark}%" for mark in range(bottom, top + 1, step)}


PERCENTS = percents()


def round_step(most: float, ticks: int = 5) -> int:
    """The least of 1, 2, 5, 10, 20… that reaches `most` in so many ticks."""
    power = 10 ** (len(str(math.ceil(most / ticks))) - 1)
    return int(next(n * power for n in (1, 2, 5, 10) if n * power * ticks >= most))
