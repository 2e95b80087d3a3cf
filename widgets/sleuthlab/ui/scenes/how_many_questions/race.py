"""Is a lucky narrow question a good one? First a race, and then the exact reason."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

import htpy as h
from htpy import Node

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.how_many_questions import CROWD, GUESSER, HALVER, LUCKY
from sleuthlab.course.lessons.how_many_questions.searches import (
    CASES,
    NAMING,
    Searches,
    mean_left,
)
from sleuthlab.text import count, decimal
from sleuthlab.ui.core.parts import picture, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, finding, fraction, prose, slid, slider, speech
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.how_many_questions import charts

WIDTHS = range(1, CROWD)
BEST = min(WIDTHS, key=mean_left)


def rivals(_: Frame[Searches], __: int | None) -> Node:
    return [
        speech(GUESSER, "I just guess names. Yesterday I got it in one!"),
        speech(HALVER, "I never get it in one. I just keep halving."),
    ]


def race(lesson: Frame[Searches]) -> Page:
    play = lesson.work.play
    raced = len(play.raced)
    goal = next((goal for goal in (1, 10) if goal > raced), CASES)
    names = (GUESSER.name, HALVER.name, "You")
    used = {name: [case[at] for case in play.raced] for at, name in enumerate(names)}
    means = {name: fmean(counts) if counts else 0.0 for name, counts in used.items()}
    tallies = {name: Counter(counts) for name, counts in used.items()}

    def more() -> Iterator[None]:
        while len(play.raced) < goal:
            play.race_until(min(goal, len(play.raced) * 2 + 1), lesson.work.seed)
            if len(play.raced) < goal:
                yield

    plot = charts.race(lesson.chart, tallies, means)
    chart = lesson.chart.figure(
        plot,
        f"Questions used on average, in {count(raced, 'case')}."
        + "".join(f" {name}: {decimal(mean, 1)}." for name, mean in means.items() if raced),
        ("Questions", *names),
        ((n, *(tally[n] for tally in tallies.values())) for n in WIDTHS),
    )
    tally = count_row(
        *((f"{sum(counts):,}", f"{name}: questions") for name, counts in used.items())
    )
    task: Node
    if raced == CASES:
        lucky = count(tallies[GUESSER.name][1], "case")
        task = [
            finding(
                prose(
                    f"{GUESSER.name} was right first go in {lucky}, but needed "
                    f"**{decimal(means[GUESSER.name], 1)}** questions on average. "
                    f"{HALVER.name} **always** needed **{max(used[HALVER.name])}**."
                ),
                recalled(LUCKY, lesson),
            ),
            h.div(".qu-aside")[speech(GUESSER, "Oh. I only remembered my lucky days.")],
        ]
    else:
        words = "Run one case" if goal == 1 else f"Run on to {goal:,} cases"
        task = h.div[
            action("race", "Racing…" if lesson.running else words, lambda: lesson.run(more()))
        ]
    lead = prose(
        "**You** are racing too! You ask what you asked about the trophy, then guess names."
    )
    todo = None if raced == CASES else f"Run all {CASES:,} cases first."
    return Page("The race", lead, chart, [tally, task], todo)


def best_question(lesson: Frame[Searches]) -> Page:
    play = lesson.work.play
    tried = play.widths or [1]
    width = tried[-1]
    rest = CROWD - width

    def move(to: int) -> None:
        play.widths = slid(tried, to)

    mean = decimal(mean_left(width), 1)
    plot = charts.by_width(lesson.chart, sorted(tried), width)
    chart = lesson.chart.figure(
        plot,
        f"Suspects left on average. A question that fits {width} leaves {mean}.",
        ("It fits", "Left on average"),
        ((n, decimal(mean_left(n), 1)) for n in sorted(tried)),
    )
    split = h.div(".qu-split")[
        (
            h.div(style=f"flex:{len(group)}")[
                h.b[word], h.div[(picture(suspect._repr_svg_()) for suspect in group)]
            ]
            for word, group in (("Yes", LINE_UP[:width]), ("No", LINE_UP[width:]))
        )
    ]
    working = h.div(".qu-working")[
        prose(f"**Yes** leaves **{width}**. That happens {count(width, 'time')} in {CROWD}."),
        prose(f"**No** leaves **{rest}**. That happens {count(rest, 'time')} in {CROWD}."),
        h.details[
            h.summary["On average, ", h.b[mean], " are left. ", h.span["See the sum"]],
            h.p[
                [fraction(width, CROWD), f" × {width} + ", fraction(rest, CROWD), f" × {rest} = "],
                h.b[f"{float(mean_left(width)):g}"],
            ],
        ],
    ]
    explored = set(tried) == set(WIDTHS)
    found = explored and width == BEST
    job = (
        "Now stop on the **lowest** bar."
        if explored
        else "Slide **all the way** to fill in every bar."
    )
    task = [
        slider("width", ["It fits ", h.strong[f"{width} of {CROWD}"]], WIDTHS, width, move),
        working,
        finding(prose("**Half and half** is best. It needs no luck."))
        if found
        else h.div(".ls-reply", say(prose(job)))[prose(job)],
    ]
    lead = prose(
        f"“{NAMING['is_1'].words}” fits 1 suspect. Other questions fit more. "
        "Which leaves the **fewest** suspects?"
    )
    todo = None if found or "tree" in lesson.work.seen else job.replace("**", "")
    return Page("The best question", lead, [split, chart], task, todo)
