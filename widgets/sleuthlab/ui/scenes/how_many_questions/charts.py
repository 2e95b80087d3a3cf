"""What Lesson 3 draws on its chart."""

from collections import Counter
from collections.abc import Sequence

from sleuthlab.art.chart import Axis, Plot, numbered
from sleuthlab.art.palette import BLUE, EDGE, GOLD, GREEN, INK, RED
from sleuthlab.course.lessons.how_many_questions import CROWD
from sleuthlab.course.lessons.how_many_questions.searches import MILLION, NEEDED, mean_left
from sleuthlab.text import count, decimal

_LANDMARKS = {
    CROWD: "Your suspects",
    100: "A year group",
    1_000: "A school",
    10_000: "A small town",
    60_000: "A stadium",
    MILLION: "The city",
}
_COLOURS = (RED, BLUE, GREEN)
_COUNTS = numbered(range(1, CROWD))


def race(tallies: dict[str, Counter[int]], means: dict[str, float]) -> Plot:
    """A row for each detective. Each row has its own scale, so that every shape can be seen."""
    across = Axis(0.3, CROWD - 0.3, _COUNTS, "Questions used in a case")
    title = f"After {count(next(iter(tallies.values())).total(), 'case')}"
    plot = Plot(across, Axis(0, len(tallies)), title)
    for at, (name, tally) in enumerate(tallies.items()):
        row, colour = len(tallies) - 1 - at, _COLOURS[at]
        plot.level(row, INK, 1, dashed=False)
        tallest = max(tally.values(), default=1)
        plot.bars(tally, (0.52 * cases / tallest for cases in tally.values()), colour, 0.8, row)
        plot.note(name, -1.9, row + 0.02, colour, ha="left")
        if tally:
            plot.note("▼", means[name], row + 0.61, va="center", size=8)
            words = f"average {decimal(means[name], 1)}"
            plot.note(words, min(means[name], CROWD - 2), row + 0.67, colour)
    return plot


def by_width(tried: Sequence[int], chosen: int) -> Plot:
    across = Axis(0, CROWD, _COUNTS, "Suspects that the question fits")
    up = Axis(0, CROWD, numbered(range(0, CROWD + 1, 4)))
    plot = Plot(across, up, "Suspects left, on average")
    colours = (GOLD if width == chosen else EDGE for width in tried)
    plot.bars(tried, (float(mean_left(n)) for n in tried), colours, 0.78)
    plot.unknown((width for width in _COUNTS if width not in tried), 0.4)
    plot.note(decimal(mean_left(chosen), 1), chosen, float(mean_left(chosen)) + 0.3)
    return plot


def doubling(asked: int) -> Plot:
    """The scale zooms out to the next landmark, so that each doubling looks like one."""
    across = Axis(-0.8, NEEDED + 0.8, numbered(range(0, NEEDED + 1, 5)), "Questions")
    plot = Plot(across, Axis(0, 1.16, numbered([0])), "People you can search")
    counts = range(asked + 1)
    goal = next((size for size in _LANDMARKS if size >= 2**asked), MILLION)
    colours = (GOLD if n == asked else EDGE for n in counts)
    plot.bars(counts, (2**n / goal for n in counts), colours, 0.8)
    for size, name in _LANDMARKS.items():
        if goal / 7 < size <= goal:
            plot.level(size / goal, BLUE, 1.5)
            plot.note(f"{name}: {size:,}", -0.4, size / goal + 0.01, BLUE, ha="left")
    return plot
