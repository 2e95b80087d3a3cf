"""Outcomes as counters, stacked over their numbers."""

from collections.abc import Container, Mapping
from math import ceil

from sleuthlab.art.chart.axis import Axis, round_step
from sleuthlab.art.chart.plot import USUAL, Plot
from sleuthlab.art.palette import GOLD, INK, RED

_FRAME = USUAL._replace(left=12, right=USUAL.width - 12)
_WIDE, _TALL = _FRAME.right - _FRAME.left, _FRAME.foot - _FRAME.top
_HEADROOM = 44  # For the marks, and the score under them.
_LARGEST = 15


def dot_chart(
    counts: Mapping[int, int],
    fitting: Container[int],
    marks: Mapping[str, int],
    title: str,
    label: str,
    score: str,
    dice: bool,
) -> Plot:
    """`counts` is for whole numbers in a row. Heights are in the picture's own units."""
    low, high = min(counts, default=0), max(counts, default=0)
    column = _WIDE / (high - low + 1)
    every = round_step((8 * len(str(high)) + 5) / column, 1)
    across = Axis(low - 0.5, high + 0.5, {n: str(n) for n in counts if n % every == 0}, label)
    plot = Plot(across, Axis(0, _TALL), title, _FRAME)
    tallest = max([1, *counts.values()])
    room = _TALL - _HEADROOM - 18 * (len(marks) > 1)

    def side_with(abreast: int) -> float:
        return min(_LARGEST, 0.92 * column / abreast, room / ceil(tallest / abreast))

    abreast = max(range(1, 21), key=side_with)
    side = side_with(abreast)
    for n in counts:
        if n in fitting:
            plot.box(n - 0.5, 0.8, n + 0.5, _TALL - 2, "#fdf0cd", "none")
    for n, many in counts.items():
        xs = [n + (at % abreast - (abreast - 1) / 2) * side / column for at in range(many)]
        ys = [1 + (at // abreast + 0.5) * side for at in range(many)]
        plot.counters(xs, ys, side * 0.9, GOLD if n in fitting else "#fff", INK if dice else None)
    for row, (name, n) in enumerate(marks.items()):
        y, leftward = _TALL - 12 - 18 * row, n > (low + high) / 2
        plot.line([n, n], [3 + ceil(counts[n] / abreast) * side, y], RED, 1.4)
        plot.counters([n], [y], 15, RED, "#fff" if dice else None)
        beside = n + (-11 if leftward else 11) / column
        plot.note(name, beside, y, RED, "right" if leftward else "left", "center")
    # Clear of a mark's line.
    y = _TALL - 30 - 18 * (len(marks) > 1)
    if any(n > (low + high) / 2 for n in marks.values()):
        plot.note(score, across.low + 4 / column, y, ha="left", va="center")
    else:
        plot.note(score, across.high - 4 / column, y, ha="right", va="center")
    return plot
