"""What Lesson 5 draws on its chart."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from htpy import Element

from sleuthlab.art.chart import Axis, Plot, numbered, percents
from sleuthlab.art.chart.shares import draw_run
from sleuthlab.art.palette import BLUE, GOLD, GREEN, INK, RED
from sleuthlab.course.lessons.can_i_trust_the_witness.alarms import (
    CASES,
    RELIABILITY,
    Case,
    chance_of_scar,
)
from sleuthlab.painter.suspects import COUNT
from sleuthlab.text import percent
from sleuthlab.ui.pieces.figure import figure

PERCENTS = range(101)
CROWDS = range(1, COUNT)

_TITLE = "Share of alarms that are true"


def share(chance: Fraction) -> str:
    """A percentage that never rounds a doubt away."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    return ">99%" if Fraction(99, 100) < chance < 1 else percent(chance)


def settling(alarms: dict[int, Case], guess: float | None) -> Plot:
    plot = _plot("Cases dealt", CASES, CASES // 4, "")
    if guess is not None:
        _level(plot, guess, CASES, "Your prediction")
    true = accumulate(int(case.scar) for case in alarms.values())
    shares = (so_far / raised for raised, so_far in enumerate(true, 1))
    draw_run(plot, dict(zip(alarms, shares, strict=True)))
    return plot


def by_reliability(
    scars: int, witnesses: int, at: int, tried: range, own: Fraction | None
) -> Element:
    plot = _plot("How reliable the witness is", 100, 25, "%")
    _level(plot, 0.5, 100, "Half")
    if own is not None:
        mark = float(100 * own)
        plot.line((mark, mark), (0, 1), GREEN, 1.8, dashed=True)
        left = own > Fraction(1, 2)
        side = mark + (-2 if left else 2)
        plot.note(f"You: {percent(own)}", side, 0.87, GREEN, "right" if left else "left", "center")
    curve = _reliability_curve(scars, witnesses)
    _follow(plot, curve, tried, at)
    return figure(
        plot,
        f"{_TITLE}, by reliability. At {at}% it is {share(curve[at])}.",
        ("Reliability", "Alarms that are true"),
        ((f"{n}%", share(curve[n])) for n in tried if n % 10 == 0 or n == at),
    )


def by_base_rate(at: int, tried: range) -> Element:
    plot = _plot(f"Suspects with a scar, out of {COUNT}", COUNT, COUNT // 8, "")
    _level(plot, float(RELIABILITY), COUNT, percent(RELIABILITY))
    curve = _base_rate_curve()
    _follow(plot, curve, tried, at)
    return figure(
        plot,
        f"{_TITLE}, by number of scars. With {at} it is {share(curve[at])}.",
        ("Scars", "Alarms that are true"),
        ((n, share(curve[n])) for n in tried if n % 6 == 0 or n == at),
    )


@lru_cache(maxsize=256)
def _reliability_curve(scars: int, witnesses: int) -> dict[int, Fraction]:
    return {n: chance_of_scar(scars, Fraction(n, 100), witnesses) for n in PERCENTS}


@lru_cache(maxsize=1)
def _base_rate_curve() -> dict[int, Fraction]:
    return {scars: chance_of_scar(scars) for scars in CROWDS}


def _follow(plot: Plot, curve: dict[int, Fraction], tried: range, at: int) -> None:
    plot.line(tried, [float(curve[n]) for n in tried], RED, 3)
    plot.dots([at], [float(curve[at])], GOLD, 6, INK)


def _level(plot: Plot, height: float, span: int, words: str) -> None:
    plot.line((0, span), (height, height), BLUE, 1.8, dashed=True)
    if height > 0.9:
        plot.note(words, span / 4, height - 0.02, BLUE, va="top")
    else:
        plot.note(words, span / 4, height + 0.02, BLUE)


def _plot(label: str, span: int, step: int, unit: str) -> Plot:
    across = Axis(-span / 50, span * 1.02, numbered(range(0, span + 1, step), unit), label)
    return Plot(across, Axis(-0.04, 1.04, percents()), _TITLE)
