"""What Lesson 1 draws on its chart."""

from fractions import Fraction
from statistics import fmean
from typing import TYPE_CHECKING

from sleuthlab.art.palette import BLUE, EDGE, GOLD, INK, MUTED, PAPER, RED
from sleuthlab.course.rolls import FACES, SIDES, roll, running_share
from sleuthlab.maths import push_chance
from sleuthlab.ui.lessons.chart import POINTS, note, percent_scale

if TYPE_CHECKING:
    from matplotlib.axes import Axes

OTHER_DETECTIVES = 7
_DOTTED = 10  # Up to this many rolls, each is a dot on an even scale.


def running(
    axes: "Axes", faces: list[int], gap: int, span: int, guess: float, others: int | None
) -> None:
    """`others` seeds the pale lines of other detectives, once it is time to show them."""
    for other in range(OTHER_DETECTIVES if others is not None else 0):
        shares = running_share(roll(span, f"{others} other {other}"), gap)
        axes.plot(range(1, span + 1), shares, color=MUTED, alpha=0.3, linewidth=1)
    _line(axes, faces, gap, span)
    _level(axes, "Your prediction", guess, span, running_share(faces, gap))


def settling(axes: "Axes", faces: list[int], gap: int, chance: Fraction) -> None:
    _line(axes, faces, gap, len(faces))
    _level(axes, f"Exactly {chance}", float(chance), len(faces), running_share(faces, gap))


def _line(axes: "Axes", faces: list[int], gap: int, span: int) -> None:
    dotted = span <= _DOTTED
    axes.plot(
        range(1, len(faces) + 1),
        running_share(faces, gap),
        color=RED,
        linewidth=2.5,
        marker="o",
        markevery=None if dotted else [-1] if faces else [],
        markersize=8,
        markeredgecolor=PAPER,
        clip_on=False,
        zorder=4,
    )
    marks = range(1, span + 1) if dotted else [10**n for n in range(len(str(span)))]
    axes.set(xscale="linear" if dotted else "log", title="Share that worked so far")
    axes.minorticks_off()
    axes.set_xticks(marks, [f"{mark:,}" for mark in marks])
    axes.set(xlim=(0.7, span + 0.3) if dotted else (0.9, span * 1.3), ylim=(-0.03, 1.03))
    axes.set_xlabel("Rolls" if dotted else "Rolls (each step is 10 times more)")
    percent_scale(axes)


def _level(axes: "Axes", words: str, share: float, span: int, line: list[float]) -> None:
    axes.axhline(share, color=BLUE, linestyle=(0, (4, 2)), linewidth=1.8)
    # The words go on the side that the end of the line leaves clear.
    above = share < 0.12 or fmean(line[-4:] or [0]) <= share < 0.88
    height = share + (0.04 if above else -0.04)
    note(axes, words, span, height, BLUE, ha="right", va="bottom" if above else "top")


def by_gap(axes: "Axes", shares: dict[int, float], chosen: int) -> None:
    gaps = range(1, SIDES + 2)
    colours = [GOLD if gap == chosen else EDGE for gap in shares]
    exact = [float(push_chance(gap)) for gap in shares]
    axes.bar(list(shares), exact, 0.72, color=colours, edgecolor=INK, label="Exact chance")
    axes.plot(
        list(shares), list(shares.values()), "o", color=RED, label="Your rolls", clip_on=False
    )
    for gap in gaps:
        if gap in shares:
            note(axes, str(push_chance(gap)), gap, float(push_chance(gap)) + 0.045)
        else:
            note(axes, "?", gap, 0.045, MUTED)
    axes.set(xticks=gaps, xlim=(0.4, gaps[-1] + 0.6), ylim=(0, 1.14), xlabel="How far short")
    axes.set_title("Chance that the roll works")
    key = axes.legend(fontsize=POINTS - 1, facecolor=PAPER, edgecolor=EDGE, loc="upper right")
    key.get_patches()[0].set_facecolor(EDGE)
    percent_scale(axes)


def next_roll(axes: "Axes", shares: dict[int, float], wait: int) -> None:
    colours = [GOLD if face == 6 else EDGE for face in shares]
    axes.bar(list(shares), list(shares.values()), 0.72, color=colours, edgecolor=INK)
    for face in FACES:
        words = f"{shares[face]:.0%}" if shares else "?"
        note(axes, words, face, shares.get(face, 0) + 0.012, INK if shares else MUTED)
    axes.set(xticks=FACES, xlim=(0.4, 6.6), ylim=(0, 0.4), xlabel="The next roll")
    axes.set_title(f"After {wait} in a row with no six")
    percent_scale(axes, 40, 10)
