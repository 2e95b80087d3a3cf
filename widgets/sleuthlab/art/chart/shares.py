"""The share of tries that have worked so far, as it wobbles and settles."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from statistics import fmean

from sleuthlab.art.chart.axis import PERCENTS, Axis, numbered
from sleuthlab.art.chart.plot import Plot
from sleuthlab.art.palette import MUTED, RED

DOTTED = 10  # Up to this many tries, each is a dot on an even scale.
SHARES = Axis(-0.03, 1.03, PERCENTS)

Run = dict[int, float]  # The share after each number of tries.


def run_of(worked: Iterable[bool]) -> Run:
    """After the first hundred, only as many points as can be told apart on a log scale."""
    wins = list(accumulate(map(int, worked)))
    run, tries = {}, 1
    while tries < len(wins):
        run[tries] = wins[tries - 1] / tries
        tries += tries // 100 + 1
    return run | ({len(wins): wins[-1] / len(wins)} if wins else {})


def tries_axis(span: int, tries: str) -> Axis:
    if span <= DOTTED:
        return Axis(0.7, span + 0.3, numbered(range(1, span + 1)), tries)
    powers = [10**n for n in range(len(str(span)))]
    marks = numbered(powers if span < 100_000 else powers[::-2][::-1])
    label = f"{tries} (each step is {10 if span < 100_000 else 100} times more)"
    return Axis(0.9, span * (1.3 if span < 100_000 else 3), marks, label, log=True)


def draw_run(plot: Plot, run: Run) -> None:
    tries, shares = list(run), list(run.values())
    plot.line(tries, shares, RED)
    first = 0 if plot.across.high < DOTTED + 1 else -1
    plot.dots(tries[first:], shares[first:], RED)


def running_chart(
    run: Run,
    across: Axis,
    title: str,
    levels: Sequence[tuple[str, float, str]] = (),
    others: Iterable[Run] = (),
) -> Plot:
    """Each of `levels` is the words, height and colour of a dashed line. `others` are faint."""
    plot = Plot(across, SHARES, title)
    for other in others:
        plot.line(list(other), list(other.values()), MUTED, 1, opacity=0.3)
    for _, level, colour in levels:
        plot.level(level, colour)
    draw_run(plot, run)
    ending = fmean(list(run.values())[-4:] or [0])
    right = across.high / 1.3 if across.log else across.high - 0.3
    heights = [level for _, level, _ in levels]
    sides = [_above(level, ending) for level in heights]
    if len(levels) == 2:
        sides = [_above(heights[0], heights[1]), _above(heights[1], heights[0] + 1e-9)]
    # Near an edge, the first level's words may find their gap taken, and go to the left.
    spots = [level + (0.08 if up else -0.08) for level, up in zip(heights, sides, strict=True)]
    crowded = len(levels) == 2 and abs(spots[0] - spots[1]) < 0.1
    if levels and run and max(run) ** 2 > across.high:
        crowded |= abs(spots[0] - ending) < 0.05
    for place, ((words, level, colour), above) in enumerate(zip(levels, sides, strict=True)):
        height, early = level + (0.04 if above else -0.04), crowded and place == 0
        plot.note(
            words,
            1.1 if early else right,
            height,
            colour,
            "left" if early else "right",
            "bottom" if above else "top",
        )
    return plot


def _above(level: float, clear_of: float) -> bool:
    """Whether a level's words go over it, to stay on the chart and away from another line."""
    return level < 0.12 or clear_of <= level < 0.88
