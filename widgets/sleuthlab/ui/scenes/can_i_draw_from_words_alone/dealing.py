"""Five crowds dropped into pigeonholes, and then a thousand."""

from collections.abc import Iterator
from functools import partial

import htpy as h
from htpy import Node

from sleuthlab.course.lessons.can_i_draw_from_words_alone import FIRST_CROWDS, TWIN
from sleuthlab.course.lessons.can_i_draw_from_words_alone.crowds import (
    CODES,
    CROWD,
    MANY,
    deal,
    shared,
    twins,
)
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import Casebook
from sleuthlab.text import count, percent
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.can_i_draw_from_words_alone import charts
from sleuthlab.ui.scenes.can_i_draw_from_words_alone.people import pigeonholes

FEW = 5


def few_crowds(lesson: Frame[Casebook]) -> Page:
    play, seed = lesson.work.play, lesson.work.seed
    tallies = play.tallies[:FEW]
    dealt, done = len(tallies), len(tallies) == FEW
    crowd = deal(seed, dealt - 1) if dealt else []
    sharing = sum(map(crowd.count, shared(crowd)))
    empty = CODES - len(set(crowd))
    facts = f"{sharing} people share a hole. {empty} holes are empty."
    caption = f"{CODES} empty holes"
    if crowd:
        company = f"has {count(twins(crowd), 'twin')}" if twins(crowd) else "is alone"
        caption = f"Crowd {dealt}: the offender (ringed) {company}."
    tray = h.div(".dw-tray")[
        [
            h.span(class_={"dw-on": tally != "0"}, data_key=at)["Alone" if tally == "0" else "Twin"]
            for at, tally in enumerate(tallies)
        ],
        (h.i for _ in range(FEW - dealt)),
    ]
    task: Node
    if done:
        task = finding(
            prose(
                f"In this crowd **{sharing} people share** a hole, yet **{empty} holes are empty**."
            ),
            prose("Random codes **do not take turns**. Nobody checks if a hole is free."),
        )
    else:
        words = "Deal a new crowd" if dealt else "Drop my crowd in"
        task = [
            h.div[action("drop", words, partial(play.deal_until, dealt + 1, seed))],
            h.p(say(facts))[facts] if crowd else h.p,
        ]
    lead = [
        prose(f"Each code has a hole: {CODES} holes for {CROWD} people."),
        prose(f"**Try {FEW} crowds.** Does anyone share?"),
    ]
    stage = [pigeonholes(crowd, dealt, caption), h.p(".ls-caption")[caption]]
    todo = None if done else f"Try {FEW} crowds first."
    return Page(
        "Room for everyone?",
        lead,
        stage,
        [h.div[h.span(".sl-label")["The offender in each crowd"], tray], task],
        todo,
    )


def many_crowds(lesson: Frame[Casebook]) -> Page:
    play = lesson.work.play
    twinned = [tally != "0" for tally in play.tallies]
    dealt, found, done = len(twinned), sum(twinned), len(twinned) == MANY
    goal = FIRST_CROWDS if dealt < FIRST_CROWDS else MANY

    def pour() -> Iterator[None]:
        while len(play.tallies) < goal:
            play.deal_until(min(goal, len(play.tallies) + goal // 16), lesson.work.seed)
            if len(play.tallies) < goal:
                yield

    share = percent(found / max(dealt, 1), 1)
    chart = lesson.chart.figure(
        charts.running(lesson.chart, twinned, (TWIN.made(lesson.work) or 0) / FIRST_CROWDS),
        f"The offender had a twin in {found:,} of {count(dealt, 'crowd')} so far.",
        ("Crowds", "With a twin", "Share"),
        (
            (f"{n:,}", sum(twinned[:n]), percent(sum(twinned[:n]) / n, 1))
            for n in (FEW, FIRST_CROWDS, MANY)
            if n <= dealt
        ),
    )
    tally = count_row((f"{dealt:,}", "crowds"), (f"{found:,}", "with a twin"), (share, "so far"))
    task: Node
    if done:
        task = finding(
            prose(f"The offender had a twin in **{share}** of your crowds."),
            recalled(TWIN, lesson),
            prose("Luck moves everyone’s result a little. Next, work out the exact chance."),
        )
    else:
        words = "Dealing…" if lesson.running else f"Try {goal:,} crowds"
        task = h.div[action("pour", words, lambda: lesson.run(pour()))]
    lead = prose("A few crowds could be just luck. Let the computer try many more.")
    todo = None if done else f"Keep dealing, all the way to {MANY:,}."
    return Page("A thousand crowds", lead, chart, [tally, task], todo)
