"""Is a six ever due? The learner's own rolls are searched to find out."""

from functools import partial

import htpy as h
from htpy import Node

from sleuthlab.course.lessons.should_i_roll import DUE, GAMBLER, WAIT
from sleuthlab.course.lessons.should_i_roll.rolls import (
    FACES,
    LONGEST_WAIT,
    Rolls,
    after_waiting,
    first_wait,
)
from sleuthlab.maths import push_chance
from sleuthlab.text import count, percent
from sleuthlab.ui.lessons.lesson import Lesson, Page
from sleuthlab.ui.lessons.predictions import recalled
from sleuthlab.ui.lessons.props import action, dice, finding, prose, slider, speech
from sleuthlab.ui.lessons.should_i_roll import charts


def dry_spell(lesson: Lesson[Rolls], _: int | None) -> Node:
    return [
        speech(GAMBLER, f"{WAIT} rolls and not one six. You’re due a six now!"),
        dice(*first_wait(lesson.work.play.faces, WAIT)),
        h.p(".ls-caption")[f"These {WAIT} came in a row, in your own rolls."],
    ]


def search_rolls(lesson: Lesson[Rolls]) -> Page:
    play = lesson.work.play
    faces, wait = play.faces, play.wait or WAIT
    following = after_waiting(faces, wait)
    waits = following.total()
    shares = {face: following[face] / max(waits, 1) for face in FACES} if play.wait else {}
    plot = charts.next_roll(lesson.chart, shares, wait)
    chart = lesson.chart.figure(
        plot,
        f"What came next after {count(wait, 'roll')} with no six."
        + (f" A six came {percent(shares[max(FACES)])} of the time." if shares else ""),
        ("Next roll", "Times", "Share"),
        ((face, f"{following[face]:,}", percent(share, 1)) for face, share in shares.items()),
    )
    lead = prose(f"Search your {len(faces):,} rolls for **every** long wait. What came next?")
    stage = [h.div(".ro-small")[dice(*first_wait(faces, wait))], chart]
    choose = partial(setattr, play, "wait")
    if not play.wait:
        search = h.div[action("search", "Search my rolls", partial(choose, WAIT))]
        boast = speech(GAMBLER, "Just watch. The six will have the tallest bar by miles!")
        return Page("Check the evidence", lead, stage, [search, boast], "Search your rolls first.")
    label = (h.strong[count(wait, "roll")], " with no six. Try others.")
    task = [
        slider("wait", label, range(1, LONGEST_WAIT + 1), wait, choose),
        finding(
            prose(
                f"That happened {waits:,} times. "
                f"A six came next in **{percent(shares[6])}** of them."
            ),
            prose(
                f"The bars differ by luck. The chance is still **{push_chance(6)}** "
                f"(about {percent(push_chance(6))}): a die has **no memory**."
            ),
            recalled(DUE, lesson),
        ),
        speech(GAMBLER, _excuse(wait)),
    ]
    return Page("Check the evidence", lead, stage, task)


def _excuse(wait: int) -> str:
    if wait < LONGEST_WAIT:
        return "Hmm. Slide to a longer wait. Then it will be due!"
    return f"Not even after {wait}? I give up. It’s never due."
