"""From sixteen suspects to a million."""

from functools import partial

import htpy as h
from htpy import Node

from sleuthlab.course.lessons.how_many_questions import A_MILLION, HALVER, NEEDED
from sleuthlab.course.lessons.how_many_questions.searches import MILLION, Searches, still_possible
from sleuthlab.text import count
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, crowd, finding, prose, slider, speech
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.how_many_questions import charts

BLOCK = 1_000


def city(_: Frame[Searches], __: int | None) -> Node:
    return [
        h.div(".qu-city")[crowd(MILLION // BLOCK)],
        h.p(".ls-caption")[f"Each figure stands for {BLOCK:,} people."],
    ]


def doubling(lesson: Frame[Searches]) -> Page:
    play = lesson.work.play
    asked = play.doublings

    def move(to: int) -> None:
        play.doublings = min(to, NEEDED)
        play.reached_million |= 2**to >= MILLION

    plot = charts.doubling(lesson.chart, asked)
    chart = lesson.chart.figure(
        plot,
        f"Each question doubles the crowd. {count(asked, 'question')} can search {2**asked:,}.",
        ("Questions", "People"),
        ((n, f"{2**n:,}") for n in range(asked + 1)),
    )
    tally = count_row(
        (asked, "question" if asked == 1 else "questions"),
        (f"{2**asked:,}", "person" if asked == 0 else "people"),
    )
    task = [
        h.div(say(tally))[tally],
        slider("doublings", "Slide to add questions", range(NEEDED + 1), asked, move),
        finding(
            prose(f"Just **{NEEDED} questions** find anyone in a million!"),
            recalled(A_MILLION, lesson),
        )
        if play.reached_million
        else h.div[action("double", "One more question", partial(move, asked + 1))],
    ]
    lead = prose(
        "With one **more** question, you can search a crowd **twice** as big. Get to a million!"
    )
    todo = None if play.reached_million else "Keep adding questions until you pass a million."
    return Page("Double it, and again", lead, chart, task, todo)


def mind_reader(lesson: Frame[Searches]) -> Page:
    replies = lesson.work.play.replies
    left = still_possible(replies)
    task: list[Node]
    if len(left) == 1:
        words = f"Your number is {left[0]:,}!"
        task = [
            finding(prose(f"That took **{count(len(replies), 'question')}**. Try it on a friend.")),
            h.div[action("again", "Think of another", replies.clear, main=False)],
        ]
    else:
        words = f"Is it more than {left[len(left) // 2] - 1:,}?"
        task = [
            h.div(".qu-asks")[
                action("yes", "Yes", partial(replies.append, True), main=False),
                action("no", "No", partial(replies.append, False), main=False),
            ]
        ]
    if replies:
        task.append(h.button(".ls-quiet", on_click("undo", replies.pop))["Undo my last answer"])
    stage = [
        speech(HALVER, words),
        count_row((len(replies), "asked"), (f"{len(left):,}", "still possible")),
    ]
    lead = prose(
        f"Think of a whole number from **1 to {MILLION:,}**. Write it down. "
        f"{HALVER.name} will find it in {NEEDED} questions or fewer."
    )
    return Page("The mind reader", lead, stage, task)
