"""What Lesson 4 draws on its chart."""

from sleuthlab.art.chart import PERCENTS, Axis, Plot, numbered
from sleuthlab.art.chart.shares import run_of, running_chart, tries_axis
from sleuthlab.art.palette import BLUE, GOLD, INK, RED
from sleuthlab.course.lessons.can_i_draw_from_words_alone.crowds import MANY, twin_chance
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import SIZES
from sleuthlab.ui.lesson.chart import Chart

_BENDS = (*range(SIZES[0], 20), *range(20, SIZES[-1], 5))


def running(_: Chart, twinned: list[bool], guess: float) -> Plot:
    title, levels = "Share of crowds with a twin", [("Your prediction", guess, BLUE)]
    return running_chart(run_of(twinned), tries_axis(MANY, "Crowds"), title, levels)


def by_size(_: Chart, codes: int, people: int, biggest: int, words: str) -> Plot:
    """The curve as far as `biggest`, with `words` at the crowd of `people`."""
    across = Axis(0, SIZES[-1] + 6, numbered(range(0, SIZES[-1] + 1, 50)), "People in the crowd")
    plot = Plot(across, Axis(0, 1.05, PERCENTS), "Chance that the offender has a twin")
    sizes = sorted({size for size in _BENDS if size < biggest} | {people, biggest})
    plot.line(sizes, [float(twin_chance(size, codes)) for size in sizes], RED, 3)
    chance = float(twin_chance(people, codes))
    plot.line((people, people), (0, chance), INK, 1, opacity=0.5)
    plot.dots([people], [chance], GOLD, 6, INK)
    early = people < SIZES[-1] * 0.7
    low = chance < 0.12
    plot.note(
        words,
        people + (6 if early else -4),
        chance + (0.09 if low else -0.06),
        ha="left" if early else "right",
        va="bottom" if low else "top",
    )
    return plot
