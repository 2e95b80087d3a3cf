"""What Lesson 7 draws on its chart."""

from fractions import Fraction
from functools import cache, partial
from itertools import groupby
from statistics import fmean

from sleuthlab.art.chart import PERCENTS, Axis, Plot, numbered, percents
from sleuthlab.art.palette import BLUE, EDGE, GOLD, INK, MANILA, PAPER, RED
from sleuthlab.course.lessons.accuse_now.odds import CLUES, guess_chance
from sleuthlab.course.lessons.accuse_now.race import (
    BEHIND,
    CROWD,
    HALF,
    LISTS,
    PLANS,
    best_size,
    is_bold,
)
from sleuthlab.maths.pushes import FACES
from sleuthlab.text import percent
from sleuthlab.ui.lesson.chart import Chart
from sleuthlab.ui.scenes.accuse_now.scenery import RIVAL

_ENDS = (-0.45, FACES + 0.45)
_TOP = 0.2  # Of the scale, for a race from behind.


def waiting(_: Chart, chances: dict[int, Fraction], chosen: int, tie: int | None) -> Plot:
    marks = numbered(range(FACES + 1), f"/{FACES}")
    across = Axis(*_ENDS, marks, f"Chance that {RIVAL}’s roll works")
    plot = Plot(across, Axis(-0.04, 1.08, PERCENTS), "Your chance of winning")
    guess = float(guess_chance(CLUES - 1))
    if tie is not None:
        plot.box(tie, 0, _ENDS[1], 1, GOLD, "none", 0.25)
        plot.note("Better to guess", (tie + _ENDS[1]) / 2, 0.87, va="center")
        plot.note("Better to wait", (tie + _ENDS[0]) / 2, 0.12, va="center", size=11)
    plot.level(guess, BLUE)
    plot.note(f"Guess: {percent(guess)}", _ENDS[1], guess + 0.02, BLUE, ha="right")
    heights = [float(chance) for chance in chances.values()]
    plot.line(list(chances), heights, RED)
    plot.dots(list(chances), heights, RED)
    here = float(chances[chosen])
    plot.dots([chosen], [here], GOLD, 7, INK)
    beside = min(chosen + 0.15, FACES - 1.3)
    plot.note(
        f"Wait: {percent(here)}",
        beside,
        min(here + 0.04, 0.98) + 0.1 * (chosen == FACES),
        RED,
        ha="left",
    )
    return plot


def plans(_: Chart, wins: dict[int, int], races: int) -> Plot:
    names = (words.replace(", ", ",\n") for words in PLANS.values())
    plot = Plot(
        Axis(-0.55, len(PLANS) - 0.45, dict(enumerate(names))),
        Axis(0, _TOP * 1.08, percents(round(100 * _TOP), 5)),
        f"Share won, of {races:,} races" if races else "Share of races won",
    )
    for place, won in enumerate(wins.values()):
        share = won / max(races, 1)
        height = min(share, _TOP)
        plot.bars([place], [height], GOLD if won == max(wins.values()) else EDGE)
        plot.note(percent(share, 1) if races else "?", place, height + 0.003)
    return plot


def by_size(_: Chart, chances: dict[int, Fraction], chosen: int, theirs: int) -> Plot:
    top = _TOP if theirs == BEHIND else 0.8
    sizes = range(1, HALF + 1)
    plot = Plot(
        Axis(0.4, HALF + 0.6, numbered(sizes), "Faces in your first question"),
        Axis(0, top, percents(round(100 * top), round(25 * top))),
        f"Your chance: {CROWD} against {theirs}",
    )
    plot.bars(
        chances, map(float, chances.values()), (GOLD if n == chosen else EDGE for n in chances)
    )
    for size, chance in chances.items():
        plot.note(percent(chance, 1), size, float(chance) + top / 60, size=9.5)
    plot.unknown((size for size in sizes if size not in chances), top / 60)
    return plot


def boldness(_: Chart, mine: int, theirs: int) -> Plot:
    low, high = LISTS[0] - 0.5, LISTS[-1] + 0.5
    across = Axis(low, high, numbered(LISTS[::2]), "Your suspects")
    plot = Plot(across, across._replace(label=f"{RIVAL}’s suspects"), "When to be bold")
    plot.box(low, low, high, high, MANILA, "none")
    for row, first, last in _bold_stretches():
        plot.box(first - 0.5, row - 0.5, last + 0.5, row + 0.5, GOLD, "none")
    for size in LISTS[1:]:
        plot.level(size - 0.5, PAPER, 0.4, dashed=False)
        plot.line((size - 0.5, size - 0.5), (low, high), PAPER, 0.4)
    plot.level(low, INK, 1.5, dashed=False)
    plot.note("Halve", 7, 12.5, va="center", size=13, halo="none")
    bold = {row: best_size(CROWD, row) for row in LISTS if is_bold(CROWD, row)}
    for size in sorted(set(bold.values())):
        middle = fmean(row for row in bold if bold[row] == size)
        plot.note(f"Bold: pick {size}", 12.5, middle, va="center", size=10, halo="none")
    plot.dots([mine], [theirs], RED, 6.5, INK)
    return plot


@cache
def _bold_stretches() -> list[tuple[int, int, int]]:
    """The rival's number of suspects, with the first and last of a run of ours that is bold."""
    rows = ((row, groupby(LISTS, partial(is_bold, theirs=row))) for row in LISTS)
    runs = ((row, list(run)) for row, groups in rows for bold, run in groups if bold)
    return [(row, run[0], run[-1]) for row, run in runs]
