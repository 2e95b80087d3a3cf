"""What Lesson 6 draws on its chart."""

from collections.abc import Mapping, Sequence

from sleuthlab.art.chart import PERCENTS, Axis, Plot, numbered
from sleuthlab.art.chart.shares import SHARES, draw_run, run_of
from sleuthlab.art.palette import BLUE, EDGE, GOLD, MANILA, RED
from sleuthlab.course.lessons.push_or_wait.duels import ALWAYS, NEVER
from sleuthlab.course.lessons.push_or_wait.notes import GAMES
from sleuthlab.course.lessons.push_or_wait.odds import GAPS, RIVAL_GAP, by_pushing, by_waiting
from sleuthlab.maths import push_chance
from sleuthlab.text import percent
from sleuthlab.ui.lesson.chart import Chart

_LIMITS = range(NEVER, ALWAYS)
_GAP_ENDS = (0.45, GAPS[-1] + 1.35)
_LIMIT_ENDS = (-0.6, _LIMITS[-1] + 1.3)


def by_gap(_: Chart, shown: Sequence[int], chosen: int, drop: int) -> Plot:
    across = Axis(*_GAP_ENDS, numbered(GAPS), "How far short you are")
    plot = Plot(across, Axis(0, 1.24, PERCENTS), "Chance of winning if you push")
    waiting = float(by_waiting(RIVAL_GAP))
    plot.unknown((gap for gap in GAPS if gap not in shown), 0.035)
    for gap in sorted(set(shown)):
        hit, worth = float(push_chance(gap)), float(by_pushing(gap, RIVAL_GAP, drop))
        plot.bars([gap], [hit], GOLD)
        plot.bars([gap], [worth - hit], MANILA, bottom=hit)
        if gap == chosen:
            plot.box(gap - 0.44, 0, gap + 0.44, worth + 0.018, "none", RED)
    plot.level(waiting, BLUE, 2.2)
    plot.note("Wait", _GAP_ENDS[1], waiting + 0.01, BLUE, ha="right")
    pushing = by_pushing(chosen, RIVAL_GAP, drop)
    plot.note(percent(pushing), chosen, float(pushing) + 0.02, RED)
    for left, colour, words in (0.64, GOLD, "Hit"), (2.1, MANILA, "Miss, but still win"):
        plot.box(left, 1.15, left + 0.25, 1.22, colour)
        plot.note(words, left + 0.38, 1.185, ha="left", va="center", size=11)
    return plot


def running(_: Chart, wins: Sequence[bool], band: range | None) -> Plot:
    """`band` is the prediction, in wins out of 100."""
    across = Axis(0, GAMES + 4, numbered(range(0, GAMES + 1, 50)), "Games")
    plot = Plot(across, SHARES, "Share that Always has won")
    if band:
        low, high = band[0] / 100, band[-1] / 100
        plot.box(0, low, GAMES, high, BLUE, BLUE, 0.15)
        # The line ends up under half way, so the words keep away from there.
        plot.note("Your prediction", GAMES - 4, min(high, 0.9) if low > 0.3 else low, BLUE, "right")
    draw_run(plot, run_of(wins))
    return plot


def by_limit(_: Chart, shares: Mapping[int, float], chosen: int) -> Plot:
    marks = numbered(_LIMITS) | {NEVER: "Never"}
    across = Axis(*_LIMIT_ENDS, marks, "Pushes from up to this far short")
    plot = Plot(across, Axis(0, 1, PERCENTS), "Share of wins against Always")
    plot.bars(shares, shares.values(), (GOLD if limit == chosen else EDGE for limit in shares))
    plot.level(0.5, BLUE)
    plot.note("Half", _LIMIT_ENDS[1], 0.51, BLUE, ha="right")
    for limit, share in shares.items():
        plot.note(percent(share), limit, min(share, 0.92) + 0.01)
    plot.unknown((limit for limit in _LIMITS if limit not in shares), 0.035)
    return plot
