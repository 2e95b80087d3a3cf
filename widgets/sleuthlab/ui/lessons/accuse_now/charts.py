"""What Lesson 7 draws on its chart."""

from fractions import Fraction
from typing import TYPE_CHECKING

from sleuthlab.art.palette import BLUE, EDGE, GOLD, INK, MANILA, MUTED, PAPER, RED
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
from sleuthlab.ui.lessons.accuse_now.scenery import RIVAL
from sleuthlab.ui.lessons.chart import Chart, percent_scale
from sleuthlab.ui.lessons.plot import Plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ENDS = (-0.45, FACES + 0.45)
_TOP = 0.2  # Of the scale, for a race from behind.


def waiting(chart: Chart, chances: dict[int, Fraction], chosen: int, tie: int | None) -> Plot:
    plot = chart.plot(_waiting_axes)
    guess = float(guess_chance(CLUES - 1))
    if tie is not None:
        plot.box(tie, 0, _ENDS[1], 1, GOLD, "none", 0.25)
        plot.note("Better to guess", (tie + _ENDS[1]) / 2, 0.87, va="center")
        plot.note("Better to wait", (tie + _ENDS[0]) / 2, 0.12, va="center", size=11)
    plot.line(_ENDS, (guess, guess), BLUE, 1.8, dashed=True)
    plot.note(f"Guess: {percent(guess)}", _ENDS[1], guess + 0.02, BLUE, ha="right")
    heights = [float(chance) for chance in chances.values()]
    plot.line(list(chances), heights, RED)
    plot.dots(list(chances), heights, RED)
    here = float(chances[chosen])
    plot.dots([chosen], [here], GOLD, 7, INK)
    across = min(chosen + 0.15, FACES - 1.3)
    plot.note(
        f"Wait: {percent(here)}",
        across,
        min(here + 0.04, 0.98) + 0.1 * (chosen == FACES),
        RED,
        ha="left",
    )
    return plot


def _waiting_axes(axes: "Axes") -> None:
    faces = range(FACES + 1)
    axes.set_xticks(faces, [f"{n}/{FACES}" for n in faces])
    axes.set(xlim=_ENDS, ylim=(-0.04, 1.08), title="Your chance of winning")
    axes.set_xlabel(f"Chance that {RIVAL}’s roll works")
    percent_scale(axes)


def plans(chart: Chart, wins: dict[int, int], races: int) -> Plot:
    plot = chart.plot(_plans_axes)
    plot.title(f"Share won, of {races:,} races" if races else "Share of races won")
    for place, won in enumerate(wins.values()):
        share = won / max(races, 1)
        height = min(share, _TOP)
        plot.bars([place], [height], GOLD if won == max(wins.values()) else EDGE)
        plot.note(percent(share, 1) if races else "?", place, height + 0.003)
    return plot


def _plans_axes(axes: "Axes") -> None:
    axes.set_xticks(range(len(PLANS)), [words.replace(", ", ",\n") for words in PLANS.values()])
    axes.set(xlim=(-0.55, len(PLANS) - 0.45), ylim=(0, _TOP * 1.08))
    percent_scale(axes, round(100 * _TOP), 5)


def by_size(chart: Chart, chances: dict[int, Fraction], chosen: int, theirs: int) -> Plot:
    top = _TOP if theirs == BEHIND else 0.8
    plot = chart.plot(_size_axes, theirs, top)
    plot.bars(
        chances, map(float, chances.values()), (GOLD if n == chosen else EDGE for n in chances)
    )
    for size in range(1, HALF + 1):
        if size in chances:
            plot.note(percent(chances[size], 1), size, float(chances[size]) + top / 60, size=9.5)
        else:
            plot.note("?", size, top / 60, MUTED)
    return plot


def _size_axes(axes: "Axes", theirs: int, top: float) -> None:
    axes.set(xticks=range(1, HALF + 1), xlim=(0.4, HALF + 0.6), ylim=(0, top))
    axes.set(xlabel="Faces in your first question", title=f"Your chance: {CROWD} against {theirs}")
    percent_scale(axes, round(100 * top), round(25 * top))


def boldness(chart: Chart, mine: int, theirs: int) -> Plot:
    plot = chart.plot(_map_axes)
    plot.dots([mine], [theirs], RED, 6.5, INK)
    return plot


def _map_axes(axes: "Axes") -> None:
    from matplotlib.colors import ListedColormap

    bold = [[is_bold(mine, theirs) for mine in LISTS] for theirs in LISTS]
    colours = ListedColormap([MANILA, GOLD])
    axes.pcolormesh(LISTS, LISTS, bold, cmap=colours, edgecolors=PAPER, linewidth=0.3)
    axes.grid(visible=False)
    axes.text(7, 12.5, "Halve", size=13, weight="bold", color=INK, ha="center", va="center")
    for size in sorted({best_size(CROWD, theirs) for theirs in LISTS if is_bold(CROWD, theirs)}):
        rows = [n for n in LISTS if is_bold(CROWD, n) and best_size(CROWD, n) == size]
        middle = sum(rows) / len(rows) - 0.08
        axes.text(
            12.5,
            middle,
            f"Bold: pick {size}",
            size=10,
            weight="bold",
            color=INK,
            ha="center",
            va="center",
        )
    axes.set(xticks=LISTS[::2], yticks=LISTS[::2], title="When to be bold")
    axes.set(xlabel="Your suspects", ylabel=f"{RIVAL}’s suspects")
