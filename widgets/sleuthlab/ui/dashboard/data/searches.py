"""The questions that the class needed in Lesson 3, against log₂ n."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from math import ceil, log2, sqrt
from statistics import fmean

from htpy import Node

from sleuthlab.art.chart import numbered, round_step
from sleuthlab.art.palette import BLUE, INK, RED
from sleuthlab.classroom.pooling.searches import still_needed
from sleuthlab.course.lessons.how_many_questions import CROWD
from sleuthlab.course.lessons.how_many_questions.searches import BITS
from sleuthlab.text import count, decimal
from sleuthlab.ui.dashboard.data.graph import Graph
from sleuthlab.ui.dashboard.data.slides import Talk, empty, figure, headline, left_out, note, slide
from sleuthlab.ui.lesson.props import prose

ENOUGH = 10  # With fewer cases than this, a slide says that it is too soon to tell.
_VIEWS = {"cases": f"From {CROWD}", "crowds": "From any number"}
_SOURCE = "The last case that each of us solved in Lesson 3. Stopping on a lucky one flatters us."


def show(talk: Talk) -> Node:
    pooled = talk.pool.searches()
    if not (needed := still_needed(chain.from_iterable(pooled.by_learner.values()))):
        words = "Start **Lesson 3**. Each learner’s dot lands here once they find the thief."
        return empty(3, "No solved cases yet", words, left_out(pooled.unfit))
    view, views = talk.choose("searches", "View", _VIEWS)
    cases = len(needed[CROWD])
    small_print = [
        prose(f"**Too soon to tell.** With {count(cases, 'case')}, luck can do anything.")
        if cases < ENOUGH
        else None,
        note(_SOURCE),
        left_out(pooled.unfit),
    ]
    if view == "cases":
        return slide(
            "How many questions did we need?", views, *_cases(talk, needed[CROWD]), small_print
        )
    return slide(
        "Twice the suspects, one more question", views, *_crowds(talk, needed), small_print
    )


def _cases(talk: Talk, used: Sequence[int]) -> tuple[Node, Node]:
    piles: Counter[float] = Counter(used)
    most = max(*used, 2 * BITS)
    graph = Graph(0.5, most + 0.5, numbered(range(1, most + 1)), f"Questions to find 1 in {CROWD}")
    graph.line([BITS, BITS], [0, 1], INK, 1.5, dashed=True)
    graph.note(f"Halving: log₂ {CROWD} = {BITS}", BITS, 1.01)
    graph.pile(piles, graph.packing(max(piles.values()), 1, 0.92), BLUE)
    mean = decimal(fmean(used), 1)
    fewer, more = sum(n < BITS for n in used), sum(n > BITS for n in used)
    says = f"We needed {mean} questions on average. Halving always needs {BITS}."
    head, rows = ("Questions", "Cases"), sorted(piles.items())
    csv = talk.download(f"questions-to-find-1-in-{CROWD}", head, rows)
    return figure(graph, says, head, rows, csv), [
        headline(mean, f"questions on average, in {count(len(used), 'case')}. Each dot is one."),
        prose(f"Halving **always** takes **{BITS}**."),
        prose(f"**{fewer}** got lucky with fewer. **{more}** needed more."),
    ]


def _crowds(talk: Talk, needed: Mapping[int, Sequence[int]]) -> tuple[Node, Node]:
    means = {left: fmean(counts) for left, counts in needed.items()}
    top = ceil(max(*means.values(), BITS) + 0.6)
    levels = numbered(range(0, top + 1, round_step(top, 8)))
    ticks = numbered([2**n for n in range(BITS + 1)])
    graph = Graph(0, CROWD + 1, ticks, "Suspects left (n)", top, levels, "Questions still needed")
    curve = [n / 4 for n in range(4, 4 * CROWD + 1)]
    graph.line(curve, [*map(log2, curve)], INK, 1.5, dashed=True)
    graph.note("Halving: log₂ n", 0.75 * CROWD, log2(0.75 * CROWD) - top / 12, va="top")
    for left, mean in means.items():
        radius = max(9 * sqrt(len(needed[left]) / len(needed[CROWD])), 2.5)
        graph.dots([left], [mean], RED, round(radius, 1))
    head = ("Suspects left", "Cases", "Our mean", "log₂ n")
    rows = [
        (left, len(needed[left]), float(decimal(mean, 1)), float(decimal(log2(left), 1)))
        for left, mean in means.items()
    ]
    says = "Questions that we still needed, against halving." + "".join(
        f" From {left} suspects: {decimal(means[left], 1)} against {decimal(log2(left), 1)}."
        for left in sorted({min(means), CROWD})
    )
    return figure(graph, says, head, rows, talk.download("questions-still-needed", head, rows)), [
        prose("Each red dot is **our average** from that many suspects. Small dots are few cases."),
        prose("The dashed line is **log₂ n**: how many halvings get n down to 1."),
        prose("Luck can beat the line in a few cases. In the long run, **no plan can**."),
    ]
