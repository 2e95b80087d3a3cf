"""What Lesson 1 draws on its chart."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from sleuthlab.art.chart import PERCENTS, Axis, Plot, numbered, percents
from sleuthlab.art.chart.shares import Run, run_of, running_chart, tries_axis
from sleuthlab.art.palette import BLUE, EDGE, GOLD, RED
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES, roll, worked
from sleuthlab.maths import push_chance
from sleuthlab.text import percent
from sleuthlab.ui.lessons.chart import Chart

OTHER_RUNS = 7
_GAPS = range(1, SIDES + 2)


def running(
    _: Chart, faces: list[int], gap: int, span: int, guess: float, others: int | None
) -> Plot:
    """`others` seeds the faint lines of other runs, once it is time to show them."""
    faint = () if others is None else _other_runs(others, gap, span)
    return _rolls(faces, gap, span, "Your prediction", guess, faint)


def settling(_: Chart, faces: list[int], gap: int, chance: Fraction) -> Plot:
    return _rolls(faces, gap, len(faces), f"Exactly {chance}", float(chance))


def _rolls(
    faces: list[int], gap: int, span: int, words: str, level: float, others: Sequence[Run] = ()
) -> Plot:
    run, across = run_of(face >= gap for face in faces), tries_axis(span, "Rolls")
    return running_chart(run, across, "Share that worked so far", [(words, level, BLUE)], others)


@lru_cache(maxsize=2)
def _other_runs(seed: int, gap: int, span: int) -> list[Run]:
    rolled = (roll(span, f"{seed} other {other}") for other in range(OTHER_RUNS))
    return [run_of(face >= gap for face in faces) for faces in rolled]


def by_gap(_: Chart, shares: dict[int, float], chosen: int) -> Plot:
    across = Axis(0.4, _GAPS[-1] + 0.6, numbered(_GAPS), "How far short")
    plot = Plot(across, Axis(0, 1.14, PERCENTS), "Chance that the roll works")
    exact = {gap: float(push_chance(gap)) for gap in shares}
    plot.bars(exact, exact.values(), (GOLD if gap == chosen else EDGE for gap in exact))
    plot.dots(list(shares), list(shares.values()), RED)
    for gap, chance in exact.items():
        plot.note(f"{worked(list(FACES), gap)}/{SIDES}", gap, chance + 0.035)
    plot.unknown((gap for gap in _GAPS if gap not in shares), 0.035)
    plot.box(4.85, 0.96, 5.1, 1.03, EDGE)
    plot.note("Exact chance", 5.25, 0.995, ha="left", va="center", size=11)
    plot.dots([4.975], [0.87], RED)
    plot.note("Your rolls", 5.25, 0.87, RED, ha="left", va="center", size=11)
    return plot


def next_roll(_: Chart, shares: dict[int, float], wait: int) -> Plot:
    across = Axis(0.4, SIDES + 0.6, numbered(FACES), "The next roll")
    plot = Plot(across, Axis(0, 0.4, percents(40, 10)), f"After {wait} in a row with no six")
    plot.bars(shares, shares.values(), (GOLD if face == 6 else EDGE for face in shares))
    for face, share in shares.items():
        plot.note(percent(share), face, share + 0.008)
    plot.unknown(() if shares else FACES, 0.008)
    return plot
