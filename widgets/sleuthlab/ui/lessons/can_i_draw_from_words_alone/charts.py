"""What Lesson 4 draws on its chart."""

from itertools import accumulate
from typing import TYPE_CHECKING

from sleuthlab.art.palette import BLUE, GOLD, INK, RED
from sleuthlab.course.lessons.can_i_draw_from_words_alone.crowds import MANY, twin_chance
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import SIZES
from sleuthlab.ui.lessons.chart import Chart, percent_scale
from sleuthlab.ui.lessons.plot import Plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ENDS = (0.9, MANY * 1.3)
_BENDS = (*range(SIZES[0], 20), *range(20, SIZES[-1], 5))


def running(chart: Chart, twinned: list[bool], guess: float) -> Plot:
    plot = chart.plot(_crowds_axes)
    shares = [found / dealt for dealt, found in enumerate(accumulate(map(int, twinned)), 1)]
    crowds = range(1, len(shares) + 1)
    plot.line(_ENDS, (guess, guess), BLUE, 1.8, dashed=True)
    plot.line(crowds, shares, RED)
    plot.dots(crowds[-1:], shares[-1:], RED)
    above = guess < 0.12 or 0.5 < guess < 0.88
    height = guess + (0.04 if above else -0.04)
    plot.note("Your prediction", MANY, height, BLUE, ha="right", va="bottom" if above else "top")
    return plot


def _crowds_axes(axes: "Axes") -> None:
    marks = [10**n for n in range(len(str(MANY)))]
    axes.set(xscale="log", title="Share of crowds with a twin")
    axes.minorticks_off()
    axes.set_xticks(marks, [f"{mark:,}" for mark in marks])
    axes.set(xlim=_ENDS, ylim=(-0.03, 1.03), xlabel="Crowds (each step is 10 times more)")
    percent_scale(axes)


def by_size(chart: Chart, codes: int, people: int, biggest: int, words: str) -> Plot:
    """The curve as far as `biggest`, with `words` at the crowd of `people`."""
    plot = chart.plot(_size_axes)
    sizes = sorted({size for size in _BENDS if size < biggest} | {people, biggest})
    plot.line(sizes, [float(twin_chance(size, codes)) for size in sizes], RED, 3)
    chance = float(twin_chance(people, codes))
    plot.line((people, people), (0, chance), INK, 1, opacity=0.5)
    plot.dots([people], [chance], GOLD, 6, INK)
    early = people < SIZES[-1] * 0.7
    low = chance < 0.12
    plot.note(
        words,
        people + (6 if early else -4),
        chance + (0.09 if low else -0.06),
        ha="left" if early else "right",
        va="bottom" if low else "top",
    )
    return plot


def _size_axes(axes: "Axes") -> None:
    axes.set(xlim=(0, SIZES[-1] + 6), ylim=(0, 1.05), xlabel="People in the crowd")
    axes.set_title("Chance that the offender has a twin")
    percent_scale(axes)
