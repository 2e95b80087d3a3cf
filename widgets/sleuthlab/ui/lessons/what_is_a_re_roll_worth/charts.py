"""What Lesson 2 draws on its chart."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from sleuthlab.art.palette import BLUE, EDGE, GOLD, GREEN, INK, MUTED, PAPER, RED
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES
from sleuthlab.course.lessons.what_is_a_re_roll_worth import ADDER
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import Hands, worth
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import CROWD, CROWDS, Fate
from sleuthlab.maths import push_chance
from sleuthlab.text import percent
from sleuthlab.ui.lessons.chart import Chart, percent_scale
from sleuthlab.ui.lessons.plot import Plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_KEY_SIZE = 10.5


def crowds(chart: Chart, tallies: Sequence[Counter[Fate]]) -> Plot:
    plot = chart.plot(_crowd_axes)
    for at, tally in enumerate(tallies, 1):
        first, saved = tally[Fate.AT_ONCE], tally[Fate.SAVED]
        plot.bars([at], [first], GOLD)
        plot.bars([at], [saved], BLUE, bottom=first)
        plot.note(str(first + saved), at, first + saved + 1, size=11)
    for at in range(len(tallies) + 1, CROWDS + 1):
        plot.note("?", at, 3, MUTED)
    return plot


def _crowd_axes(axes: "Axes") -> None:
    axes.set(xticks=range(1, CROWDS + 1), xlim=(0.4, CROWDS + 0.6), ylim=(0, 1.14 * CROWD))
    axes.set(yticks=range(0, CROWD + 1, 25), xlabel="Crowd", title="Witnesses who talked")
    axes.axhline(CROWD, color=RED, linestyle="--", linewidth=1.8)
    words = f"{ADDER.name} says all {CROWD}"
    axes.text(CROWDS + 0.5, CROWD + 3, words, color=RED, ha="right", size=12, weight="bold")


def worth_by_gap(chart: Chart, tried: Sequence[int]) -> Plot:
    plot = _by_gap(chart, tried, "Chance with a Re-Roll")
    for gap in tried:
        hit, extra = float(push_chance(gap)), float(worth(gap))
        plot.bars([gap], [hit], GOLD)
        plot.bars([gap], [extra], BLUE, bottom=hit)
        if extra:
            plot.note(f"+{worth(gap) * SIDES**2}", gap, hit + extra / 2, va="center", size=11)
        added = 2 * push_chance(gap)
        if added <= 1:
            plot.line((gap - 0.3, gap + 0.3), [float(added)] * 2, RED)
        words = percent(added) + ("!" if added > 1 else "")
        plot.note(words, gap, min(float(added), 1) + 0.01, RED, size=_KEY_SIZE)
    _key(plot, -0.2, GOLD, "First roll")
    _key(plot, 1.7, BLUE, "Squares saved")
    _key(plot, 4.35, RED, f"{ADDER.name}’s adding", line=True)
    return plot


def cards_by_gap(chart: Chart, tried: Sequence[int], hands: Hands, name: str) -> Plot:
    """The chance with no cards, beside the chance with `hands`."""
    plot = _by_gap(chart, tried, "Chance that the witness talks")
    for gap in sorted(set(tried)):
        bare, held = push_chance(gap), push_chance(gap, *hands)
        plot.bars([gap - 0.19], [float(bare)], EDGE, 0.36)
        plot.bars([gap + 0.19], [float(held)], BLUE, 0.36)
        sign, colour = ("=", INK) if held == bare else ("▲", GREEN) if held > bare else ("▼", RED)
        plot.note(sign, gap + 0.19, float(held) + 0.01, colour)
    _key(plot, 1.3, EDGE, "No cards")
    _key(plot, 3.4, BLUE, name)
    return plot


def _key(plot: Plot, left: float, colour: str, words: str, line: bool = False) -> None:
    if line:
        plot.line((left, left + 0.25), (1.205, 1.205), colour)
    else:
        plot.box(left, 1.17, left + 0.25, 1.24, colour)
    plot.note(words, left + 0.35, 1.205, ha="left", va="center", size=_KEY_SIZE)


def _by_gap(chart: Chart, tried: Sequence[int], title: str) -> Plot:
    """The last gap in `tried` is the one on the slider."""
    plot = chart.plot(_gap_axes, title)
    plot.box(tried[-1] - 0.48, 0, tried[-1] + 0.48, 1.13, GOLD, PAPER, opacity=0.25)
    for gap in FACES:
        if gap not in tried:
            plot.note("?", gap, 0.03, MUTED)
    return plot


def _gap_axes(axes: "Axes", title: str) -> None:
    axes.set(xticks=FACES, xlim=(0.4, SIDES + 0.6), xlabel="How far short", title=title)
    percent_scale(axes)
    axes.set_ylim(0, 1.27)
