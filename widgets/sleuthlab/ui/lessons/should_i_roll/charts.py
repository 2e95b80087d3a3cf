"""What Lesson 1 draws on its chart."""

from fractions import Fraction
from statistics import fmean
from typing import TYPE_CHECKING

from sleuthlab.art.palette import BLUE, EDGE, GOLD, MUTED, RED
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES, roll, running_share, worked
from sleuthlab.maths import push_chance
from sleuthlab.text import percent
from sleuthlab.ui.lessons.chart import Chart, percent_scale
from sleuthlab.ui.lessons.plot import Plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

OTHER_RUNS = 7
_DOTTED = 10  # Up to this many rolls, each is a dot on an even scale.
_GAPS = range(1, SIDES + 2)


def running(
    chart: Chart, faces: list[int], gap: int, span: int, guess: float, others: int | None
) -> Plot:
    """`others` seeds the faint lines of other runs, once it is time to show them."""
    plot = chart.plot(_rolls_axes, span, gap if others is not None else 0, others)
    _line(plot, running_share(faces, gap), span, "Your prediction", guess)
    return plot


def settling(chart: Chart, faces: list[int], gap: int, chance: Fraction) -> Plot:
    plot = chart.plot(_rolls_axes, len(faces), 0, None)
    _line(plot, running_share(faces, gap), len(faces), f"Exactly {chance}", float(chance))
    return plot


def _rolls_axes(axes: "Axes", span: int, gap: int, others: int | None) -> None:
    for other in range(OTHER_RUNS if others is not None else 0):
        shares = running_share(roll(span, f"{others} other {other}"), gap)
        axes.plot(range(1, span + 1), shares, color=MUTED, alpha=0.3, linewidth=1)
    dotted = span <= _DOTTED
    marks = range(1, span + 1) if dotted else [10**n for n in range(len(str(span)))]
    axes.set(xscale="linear" if dotted else "log", title="Share that worked so far")
    axes.minorticks_off()
    axes.set_xticks(marks, [f"{mark:,}" for mark in marks])
    axes.set(xlim=_ends(span), ylim=(-0.03, 1.03))
    axes.set_xlabel("Rolls" if dotted else "Rolls (each step is 10 times more)")
    percent_scale(axes)


def _ends(span: int) -> tuple[float, float]:
    return (0.7, span + 0.3) if span <= _DOTTED else (0.9, span * 1.3)


def _line(plot: Plot, shares: list[float], span: int, words: str, level: float) -> None:
    plot.line(_ends(span), (level, level), BLUE, 1.8, dashed=True)
    rolls = range(1, len(shares) + 1)
    plot.line(rolls, shares, RED)
    first = 0 if span <= _DOTTED else -1
    plot.dots(rolls[first:], shares[first:], RED)
    # The words go on the side that the end of the line leaves clear.
    above = level < 0.12 or fmean(shares[-4:] or [0]) <= level < 0.88
    height = level + (0.04 if above else -0.04)
    plot.note(words, span, height, BLUE, ha="right", va="bottom" if above else "top")


def by_gap(chart: Chart, shares: dict[int, float], chosen: int) -> Plot:
    plot = chart.plot(_gap_axes)
    exact = {gap: float(push_chance(gap)) for gap in shares}
    plot.bars(exact, exact.values(), (GOLD if gap == chosen else EDGE for gap in exact))
    plot.dots(list(shares), list(shares.values()), RED)
    for gap in _GAPS:
        if gap in shares:
            plot.note(f"{worked(list(FACES), gap)}/{SIDES}", gap, exact[gap] + 0.035)
        else:
            plot.note("?", gap, 0.035, MUTED)
    plot.box(4.85, 0.96, 5.1, 1.03, EDGE)
    plot.note("Exact chance", 5.25, 0.995, ha="left", va="center", size=11)
    plot.dots([4.975], [0.87], RED)
    plot.note("Your rolls", 5.25, 0.87, RED, ha="left", va="center", size=11)
    return plot


def _gap_axes(axes: "Axes") -> None:
    axes.set(xticks=_GAPS, xlim=(0.4, _GAPS[-1] + 0.6), ylim=(0, 1.14), xlabel="How far short")
    axes.set_title("Chance that the roll works")
    percent_scale(axes)


def next_roll(chart: Chart, shares: dict[int, float], wait: int) -> Plot:
    plot = chart.plot(_next_roll_axes)
    plot.title(f"After {wait} in a row with no six")
    plot.bars(shares, shares.values(), (GOLD if face == 6 else EDGE for face in shares))
    for face in FACES:
        if shares:
            plot.note(percent(shares[face]), face, shares[face] + 0.008)
        else:
            plot.note("?", face, 0.008, MUTED)
    return plot


def _next_roll_axes(axes: "Axes") -> None:
    axes.set(xticks=FACES, xlim=(0.4, 6.6), ylim=(0, 0.4), xlabel="The next roll")
    percent_scale(axes, 40, 10)
