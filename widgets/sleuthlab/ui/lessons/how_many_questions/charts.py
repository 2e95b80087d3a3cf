"""What Lesson 3 draws on its chart."""

from collections import Counter
from typing import TYPE_CHECKING

from sleuthlab.art.palette import BLUE, EDGE, GOLD, GREEN, INK, MUTED, RED
from sleuthlab.course.formulas import questions_for
from sleuthlab.course.searches import MILLION, mean_left
from sleuthlab.ui.lessons.chart import note
from sleuthlab.ui.lessons.how_many_questions.case import CROWD

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LANDMARKS = {
    CROWD: "The line-up",
    100: "A year group",
    1_000: "A school",
    10_000: "A small town",
    60_000: "A stadium",
    MILLION: "The city",
}


def race(axes: "Axes", tallies: dict[str, Counter[int]], means: dict[str, float]) -> None:
    """A row for each detective. Each row has its own scale, so that every shape can be seen."""
    rows = range(len(tallies) - 1, -1, -1)
    for row, (name, tally), colour in zip(rows, tallies.items(), (RED, BLUE, GREEN), strict=True):
        tallest = max(tally.values(), default=1)
        heights = [0.52 * cases / tallest for cases in tally.values()]
        axes.bar(list(tally), heights, 0.8, bottom=row, color=colour, edgecolor=INK, linewidth=0.8)
        axes.axhline(row, color=INK, linewidth=1)
        note(axes, name, -1.9, row + 0.05, colour, ha="left")
        if tally:
            axes.plot(means[name], row + 0.61, "v", color=INK)
            note(axes, f"average {means[name]:.1f}", means[name], row + 0.69, colour)
    cases = next(iter(tallies.values())).total()
    axes.set(xlim=(0.3, CROWD - 0.3), ylim=(0, len(tallies)), xticks=range(1, CROWD), yticks=[])
    axes.set(xlabel="Questions used in a case", title=f"After {cases:,} case{'s' * (cases != 1)}")


def by_width(axes: "Axes", tried: list[int], chosen: int) -> None:
    colours = [GOLD if width == chosen else EDGE for width in tried]
    axes.bar(tried, [float(mean_left(n)) for n in tried], 0.78, color=colours, edgecolor=INK)
    for width in set(range(1, CROWD)) - set(tried):
        note(axes, "?", width, 0.5, MUTED)
    note(axes, f"{float(mean_left(chosen)):.1f}", chosen, float(mean_left(chosen)) + 0.4)
    axes.set(xlim=(0, CROWD), ylim=(0, CROWD), xticks=range(1, CROWD), yticks=range(0, 17, 4))
    axes.set(xlabel="Suspects that the question fits", title="Suspects left, on average")


def doubling(axes: "Axes", asked: int) -> None:
    """The scale zooms out to the next landmark, so that each doubling looks like one."""
    counts = range(asked + 1)
    colours = [GOLD if n == asked else EDGE for n in counts]
    axes.bar(counts, [2**n for n in counts], 0.8, color=colours, edgecolor=INK, linewidth=0.8)
    goal = next((size for size in _LANDMARKS if size >= 2**asked), MILLION)
    for size, name in _LANDMARKS.items():
        if goal / 7 < size <= goal:
            axes.axhline(size, color=BLUE, linestyle=(0, (4, 2)), linewidth=1.5)
            note(axes, f"{name}: {size:,}", -0.4, size + goal * 0.02, BLUE, ha="left")
    most = questions_for(MILLION)
    axes.set(xlim=(-0.8, most + 0.8), ylim=(0, goal * 1.16), xticks=range(0, most + 1, 5))
    axes.set(yticks=[0], xlabel="Questions", title="People you can search")
