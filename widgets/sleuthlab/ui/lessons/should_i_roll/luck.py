"""Is a six ever due? The learner's own rolls are searched to find out."""

from functools import partial

import htpy as h
from htpy import Node

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.rolls import FACES, LONGEST_WAIT, Rolls, after_waiting, first_wait
from sleuthlab.maths import push_chance
from sleuthlab.text import count
from sleuthlab.ui.lessons.lesson import Lesson, Page
from sleuthlab.ui.lessons.predictions import Prediction
from sleuthlab.ui.lessons.props import action, dice, finding, say, slider, speech
from sleuthlab.ui.lessons.should_i_roll import charts

GAMBLER = LINE_UP[2]
WAIT = 5


def _dry_spell(lesson: Lesson[Rolls], _: int | None) -> Node:
    return [
        speech(GAMBLER, f"{WAIT} rolls and not one six. You’re due a six now!"),
        dice(*first_wait(lesson.work.play.faces, WAIT)),
    ]


DUE = Prediction(
    "due",
    "A six after a long wait",
    f"These are {WAIT} of your own rolls, in a row. None is a six. On the **next** roll, a six is…",
    {2: "More likely than usual", 1: "As likely as ever", 0: "Less likely than usual"},
    1,
    _dry_spell,
)


def search_rolls(lesson: Lesson[Rolls]) -> Page:
    play = lesson.work.play
    faces, wait = play.faces, play.wait or WAIT
    following = after_waiting(faces, wait)
    waits = following.total()
    shares = {face: following[face] / max(waits, 1) for face in FACES} if play.wait else {}
    lesson.chart.draw(charts.next_roll, shares, wait)
    chart = lesson.chart.figure(
        f"What came next after {count(wait, 'roll')} with no six.",
        ("Next roll", "Times", "Share"),
        ((face, f"{following[face]:,}", f"{share:.1%}") for face, share in shares.items()),
    )
    lead = say(
        f"You have {len(faces):,} rolls as evidence. Find **every** long wait for a six, and see "
        f"what came next. If {GAMBLER.name} is right, the six will stand out."
    )
    stage = [h.div(".ro-small")[dice(*first_wait(faces, wait))], chart]
    choose = partial(setattr, play, "wait")
    if not play.wait:
        search = h.div[action("search", "Search my rolls", partial(choose, WAIT))]
        return Page("Check the evidence", lead, stage, search, "Search your rolls first.")
    label = (h.strong[count(wait, "roll")], " with no six. Try other waits.")
    task = [
        slider("wait", label, range(1, LONGEST_WAIT + 1), wait, choose),
        finding(
            say(f"That happened {waits:,} times. A six came next in **{shares[6]:.0%}** of them."),
            say(f"The chance is still **{push_chance(6)}**, or about {float(push_chance(6)):.0%}."),
            say("A die has **no memory**."),
            DUE.recalled(lesson),
        ),
    ]
    return Page("Check the evidence", lead, stage, task)
