"""Any numbers as bars or as a curve, with a scale and lettering that fit them."""

import textwrap
from collections.abc import Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from sleuthlab.art.chart.axis import Axis, axis_over, round_step
from sleuthlab.art.chart.plot import BOLD_LETTER, LETTER, LETTERING, USUAL, Plot
from sleuthlab.art.palette import BLUE, EDGE, GOLD, INK, RED
from sleuthlab.text import one_line

_WIDE = USUAL.right - USUAL.left
_SMALLEST = 8


class Height(NamedTuple):
    name: str
    value: float | None  # None is a question mark.
    words: str = ""
    picked: bool = False


class Setting(NamedTuple):
    """All of a chart but its heights. `levels` are dashed lines, each under its name."""

    title: str
    label: str
    levels: Mapping[str, float]
    top: float  # The scale goes at least this high.
    in_percent: bool


def bar_chart(bars: Sequence[Height], setting: Setting) -> Plot:
    """The first bar stands at 0, the next at 1, and so on."""
    # The names of levels stand clear of the bars.
    spare = min(0.3, max(map(len, setting.levels), default=0) * BOLD_LETTER * LETTERING / _WIDE)
    span = (max(len(bars), 1) + 0.2) / (1 - spare)
    room = _WIDE / span
    across = Axis(-0.6, span - 0.6, _names(bars, room, setting.label), setting.label)
    plot = _plot(across, bars, setting)
    lift = (plot.up.high - plot.up.low) / 100
    known = {at: (bar, bar.value) for at, bar in enumerate(bars) if bar.value is not None}
    for at, (bar, value) in known.items():
        plot.bars([at], [value], GOLD if bar.picked else EDGE)
    _levels(plot, setting)
    longest = max((len(bar.words) for bar, _ in known.values()), default=1)
    fits = round(room / (BOLD_LETTER * longest), 1)
    # A tenth is left between neighbours, unless that would make them too small to show.
    size = min(LETTERING, fits, max(round(0.9 * fits, 1), _SMALLEST))
    for at, (bar, value) in known.items():
        if size >= _SMALLEST or bar.picked:
            colour = RED if bar.picked else INK
            plot.note(
                bar.words,
                at,
                max(value, 0) + lift,
                colour,
                size=size if size >= _SMALLEST else LETTERING,
            )
    every = ceil(9 / room)
    plot.unknown((at for at in range(0, len(bars), every) if at not in known), 2 * lift)
    return plot


def curve_chart(xs: Sequence[float], points: Sequence[Height], setting: Setting) -> Plot:
    """The curve has gaps where its heights are not known."""
    margin = (xs[-1] - xs[0]) / 50
    low, high = xs[0] - margin, xs[-1] + margin
    marks = {x: words for x, words in axis_over(xs[0], xs[-1]).marks.items() if low <= x <= high}
    plot = _plot(Axis(low, high, marks, setting.label), points, setting)
    _levels(plot, setting)
    for _, group in groupby(zip(xs, points, strict=True), lambda pair: pair[1].value is None):
        known = {x: point.value for x, point in group if point.value is not None}
        if known:
            plot.line(list(known), list(known.values()), RED, 3)
    for x, point in zip(xs, points, strict=True):
        if point.picked and point.value is not None:
            plot.dots([x], [point.value], GOLD, 6, INK)
            above = point.value + (plot.up.high - plot.up.low) * 0.04
            plot.note(point.words, x, above, ha="left" if x < xs[0] + 3 * margin else "center")
    return plot


def _plot(across: Axis, heights: Sequence[Height], setting: Setting) -> Plot:
    """The scale follows only what is shown, so it tells nothing of the rest."""
    values = [height.value for height in heights if height.value is not None]
    values += [0, setting.top, *setting.levels.values()]
    whole = all(value == int(value) for value in values)
    up = axis_over(min(values), max(values), setting.in_percent, whole)
    plot = Plot(across, up._replace(high=up.high + (up.high - up.low) * 0.12), setting.title)
    if up.low < 0:
        plot.level(0, INK, 1, dashed=False)
    return plot


def _levels(plot: Plot, setting: Setting) -> None:
    lift = (plot.up.high - plot.up.low) / 100
    for words, level in setting.levels.items():
        plot.level(level, BLUE)
        plot.note(words, plot.across.high, level + lift, BLUE, "right")


def _names(bars: Sequence[Height], room: float, label: str) -> dict[float, str]:
    """Every name, in two lines if there is no `label` under them, or else every few numbers."""
    letters = max(int(room / (LETTER * _SMALLEST)), 1)
    longest = max((len(bar.name) for bar in bars), default=0)
    if letters < 4 or all(bar.name.replace(",", "").isdigit() for bar in bars):
        every = round_step((min(longest, 12) * LETTER * LETTERING + 4) / room, 1)
        first = -int(bars[0].name) if bars and bars[0].name.isdecimal() else 0
        shown = range(first % min(every, max(len(bars), 1)), len(bars), every)
        return {at: one_line(bars[at].name, 12) for at in shown}
    roomy = int(room / (LETTER * LETTERING))
    return {
        at: one_line(bar.name, letters) if label else _two_lines(bar.name, roomy, letters)
        for at, bar in enumerate(bars)
    }


def _two_lines(name: str, roomy: int, most: int) -> str:
    for width in range(roomy, most + 1):
        lines = textwrap.wrap(name, width, break_long_words=False)
        if len(lines) <= 2 and all(len(line) <= width for line in lines):
            return "\n".join(lines)
    first, _, rest = textwrap.fill(name, most, break_long_words=False).partition("\n")
    return f"{one_line(first, most)}\n{one_line(rest, most)}"
