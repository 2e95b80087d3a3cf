"""What Lesson 2 draws on its chart."""

from collections import Counter
from collections.abc import Sequence

from sleuthlab.art.chart import PERCENTS, Axis, Plot, numbered
from sleuthlab.art.palette import BLUE, EDGE, GOLD, GREEN, INK, PAPER, RED
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import Hands, worth
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import CROWD, CROWDS, Fate
from sleuthlab.maths import push_chance
from sleuthlab.text import percent

_KEY_SIZE = 10.5


def crowds(tallies: Sequence[Counter[Fate]], adder: str) -> Plot:
    across = Axis(0.4, CROWDS + 0.6, numbered(range(1, CROWDS + 1)), "Crowd")
    up = Axis(0, 1.14 * CROWD, numbered(range(0, CROWD + 1, 25)))
    plot = Plot(across, up, "Witnesses who talked")
    plot.level(CROWD, RED)
    plot.note(f"{adder} says all {CROWD}", CROWDS + 0.5, CROWD + 0.8, RED, "right")
    for at, tally in enumerate(tallies, 1):
        first, saved = tally[Fate.AT_ONCE], tally[Fate.SAVED]
        plot.bars([at], [first], GOLD)
        plot.bars([at], [saved], BLUE, bottom=first)
        plot.note(str(first + saved), at, first + saved + 1, size=11)
    plot.unknown(range(len(tallies) + 1, CROWDS + 1), 3)
    return plot


def worth_by_gap(tried: Sequence[int], chosen: int, adder: str) -> Plot:
    plot = _by_gap(tried, chosen, "Chance with a Re-Roll")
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
    _key(plot, 4.35, RED, f"{adder}’s adding", line=True)
    return plot


def cards_by_gap(tried: Sequence[int], chosen: int, hands: Hands, name: str) -> Plot:
    """The chance with no cards, beside the chance with `hands`."""
    plot = _by_gap(tried, chosen, "Chance that the witness talks")
    for gap in tried:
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


def _by_gap(tried: Sequence[int], chosen: int, title: str) -> Plot:
    across = Axis(0.4, SIDES + 0.6, numbered(FACES), "How far short")
    plot = Plot(across, Axis(0, 1.27, PERCENTS), title)
    plot.box(chosen - 0.48, 0, chosen + 0.48, 1.13, GOLD, PAPER, opacity=0.25)
    plot.unknown((gap for gap in FACES if gap not in tried), 0.03)
    return plot
