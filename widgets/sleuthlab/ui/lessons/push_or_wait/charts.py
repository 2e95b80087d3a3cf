"""What Lesson 6 draws on its chart."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from sleuthlab.art.palette import BLUE, EDGE, GOLD, INK, MANILA, MUTED, RED
from sleuthlab.course.lessons.push_or_wait.duels import ALWAYS, NEVER
from sleuthlab.course.lessons.push_or_wait.notes import GAMES
from sleuthlab.course.lessons.push_or_wait.odds import GAPS, RIVAL_GAP, by_pushing, by_waiting
from sleuthlab.maths import push_chance
from sleuthlab.text import percent
from sleuthlab.ui.lessons.chart import Chart, percent_scale
from sleuthlab.ui.lessons.plot import Plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LIMITS = range(NEVER, ALWAYS)
_GAP_ENDS = (0.45, GAPS[-1] + 1.35)
_LIMIT_ENDS = (-0.6, _LIMITS[-1] + 1.3)


def by_gap(chart: Chart, shown: Sequence[int], chosen: int, drop: int) -> Plot:
    plot = chart.plot(_gap_axes)
    waiting = float(by_waiting(RIVAL_GAP))
    for gap in GAPS:
        if gap not in shown:
            plot.note("?", gap, 0.035, MUTED)
            continue
        hit, worth = float(push_chance(gap)), float(by_pushing(gap, RIVAL_GAP, drop))
        plot.bars([gap], [hit], GOLD)
        plot.bars([gap], [worth - hit], MANILA, bottom=hit)
        if gap == chosen:
            plot.box(gap - 0.44, 0, gap + 0.44, worth + 0.018, "none", RED)
    plot.line(_GAP_ENDS, (waiting, waiting), BLUE, 2.2, dashed=True)
    plot.note("Wait", _GAP_ENDS[1], waiting + 0.01, BLUE, ha="right")
    pushing = by_pushing(chosen, RIVAL_GAP, drop)
    plot.note(percent(pushing), chosen, float(pushing) + 0.02, RED)
    for left, colour, words in (0.64, GOLD, "Hit"), (2.1, MANILA, "Miss, but still win"):
        plot.box(left, 1.15, left + 0.25, 1.22, colour)
        plot.note(words, left + 0.38, 1.185, ha="left", va="center", size=11)
    return plot


def _gap_axes(axes: "Axes") -> None:
    axes.set(xticks=GAPS, xlim=_GAP_ENDS, ylim=(0, 1.24), xlabel="How far short you are")
    axes.set_title("Chance of winning if you push")
    percent_scale(axes)


def running(chart: Chart, wins: Sequence[bool], band: range | None) -> Plot:
    """`band` is the prediction, in wins out of 100."""
    plot = chart.plot(_running_axes)
    if band:
        low, high = band[0] / 100, band[-1] / 100
        plot.box(0, low, GAMES, high, BLUE, BLUE, 0.15)
        # The line ends up under half way, so the words keep away from there.
        plot.note("Your prediction", GAMES - 4, min(high, 0.9) if low > 0.3 else low, BLUE, "right")
    shares = [won / games for games, won in enumerate(accumulate(map(int, wins)), 1)]
    games = range(1, len(shares) + 1)
    plot.line(games, shares, RED)
    plot.dots(games[-1:], shares[-1:], RED)
    return plot


def _running_axes(axes: "Axes") -> None:
    axes.set(xlim=(0, GAMES + 4), ylim=(-0.03, 1.03), xlabel="Games")
    axes.set_title("Share that Always has won")
    percent_scale(axes)


def by_limit(chart: Chart, shares: Mapping[int, float], chosen: int) -> Plot:
    plot = chart.plot(_limit_axes)
    plot.bars(shares, shares.values(), (GOLD if limit == chosen else EDGE for limit in shares))
    plot.line(_LIMIT_ENDS, (0.5, 0.5), BLUE, 1.8, dashed=True)
    plot.note("Half", _LIMIT_ENDS[1], 0.51, BLUE, ha="right")
    for limit in _LIMITS:
        if limit in shares:
            plot.note(percent(shares[limit]), limit, min(shares[limit], 0.92) + 0.01, INK)
        else:
            plot.note("?", limit, 0.035, MUTED)
    return plot


def _limit_axes(axes: "Axes") -> None:
    axes.set_xticks(_LIMITS, [str(limit or "Never") for limit in _LIMITS])
    axes.set(xlim=_LIMIT_ENDS, ylim=(0, 1), xlabel="Pushes from up to this far short")
    axes.set_title("Share of wins against Always")
    percent_scale(axes)
