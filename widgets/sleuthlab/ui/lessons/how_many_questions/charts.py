"""What Lesson 3 draws on its chart."""

from collections import Counter
from typing import TYPE_CHECKING

from sleuthlab.art.palette import BLUE, EDGE, GOLD, GREEN, INK, MUTED, RED
from sleuthlab.course.lessons.how_many_questions import CROWD, NEEDED
from sleuthlab.course.lessons.how_many_questions.searches import MILLION, mean_left
from sleuthlab.text import count, decimal
from sleuthlab.ui.lessons.chart import Chart
from sleuthlab.ui.lessons.plot import Plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LANDMARKS = {
    CROWD: "Your suspects",
    100: "A year group",
    1_000: "A school",
    10_000: "A small town",
    60_000: "A stadium",
    MILLION: "The city",
}
_COLOURS = (RED, BLUE, GREEN)
_ENDS = (-0.8, NEEDED + 0.8)


def race(chart: Chart, tallies: dict[str, Counter[int]], means: dict[str, float]) -> Plot:
    """A row for each detective. Each row has its own scale, so that every shape can be seen."""
    plot = chart.plot(_race_axes)
    plot.title(f"After {count(next(iter(tallies.values())).total(), 'case')}")
    for row, (name, tally), colour in zip((2, 1, 0), tallies.items(), _COLOURS, strict=True):
        tallest = max(tally.values(), default=1)
        plot.bars(tally, (0.52 * cases / tallest for cases in tally.values()), colour, 0.8, row)
        plot.note(name, -1.9, row + 0.02, colour, ha="left")
        if tally:
            plot.note("▼", means[name], row + 0.61, va="center", size=8)
            words = f"average {decimal(means[name], 1)}"
            plot.note(words, min(means[name], CROWD - 2), row + 0.67, colour)
    return plot


def _race_axes(axes: "Axes") -> None:
    for row in range(len(_COLOURS)):
        axes.axhline(row, color=INK, linewidth=1)
    axes.set(xlim=(0.3, CROWD - 0.3), ylim=(0, len(_COLOURS)), xticks=range(1, CROWD), yticks=[])
    axes.set_xlabel("Questions used in a case")


def by_width(chart: Chart, tried: list[int], chosen: int) -> Plot:
    plot = chart.plot(_width_axes)
    colours = (GOLD if width == chosen else EDGE for width in tried)
    plot.bars(tried, (float(mean_left(n)) for n in tried), colours, 0.78)
    for width in sorted(set(range(1, CROWD)) - set(tried)):
        plot.note("?", width, 0.4, MUTED)
    plot.note(decimal(mean_left(chosen), 1), chosen, float(mean_left(chosen)) + 0.3)
    return plot


def _width_axes(axes: "Axes") -> None:
    axes.set(xlim=(0, CROWD), ylim=(0, CROWD), xticks=range(1, CROWD), yticks=range(0, 17, 4))
    axes.set(xlabel="Suspects that the question fits", title="Suspects left, on average")


def doubling(chart: Chart, asked: int) -> Plot:
    """The scale zooms out to the next landmark, so that each doubling looks like one."""
    plot, counts = chart.plot(_doubling_axes), range(asked + 1)
    goal = next((size for size in _LANDMARKS if size >= 2**asked), MILLION)
    colours = (GOLD if n == asked else EDGE for n in counts)
    plot.bars(counts, (2**n / goal for n in counts), colours, 0.8)
    for size, name in _LANDMARKS.items():
        if goal / 7 < size <= goal:
            plot.line(_ENDS, (size / goal, size / goal), BLUE, 1.5, dashed=True)
            plot.note(f"{name}: {size:,}", -0.4, size / goal + 0.01, BLUE, ha="left")
    return plot


def _doubling_axes(axes: "Axes") -> None:
    axes.set(xlim=_ENDS, ylim=(0, 1.16), xticks=range(0, NEEDED + 1, 5), yticks=[0])
    axes.set(xlabel="Questions", title="People you can search")
