"""A chart's scales, and the marks along them."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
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


def axis_over(low: float, high: float, in_percent: bool = False, whole: bool = False) -> Axis:
    """From one round number to another, taking in `low` and `high`. `whole` marks no fractions."""
    span = Fraction(str(high)) - Fraction(str(low)) or Fraction(1)
    power = Fraction(10) ** math.floor(math.log10(max(float(span) / 5, 1e-300)))
    steps = (power * n for n in (1, 2, 5, 10))
    step = (
        Fraction(1, 4)
        if in_percent and 0.8 < span <= 1
        else next(s for s in steps if 5 * s >= span)
    )
    step = max(step, Fraction(whole and not in_percent))
    first = math.floor(Fraction(str(low)) / step)
    last = max(math.ceil(Fraction(str(high)) / step), first + 1)
    values = [n * step for n in range(first, last + 1)]
    marks = {float(v): f"{_short(100 * v)}%" if in_percent else _short(v) for v in values}
    return Axis(float(values[0]), float(values[-1]), marks)


def _short(value: Fraction) -> str:
    words = f"{float(value):,.12g}" if abs(value) < 10**9 else f"{float(value):.4g}"
    return words.replace("-", "−")
