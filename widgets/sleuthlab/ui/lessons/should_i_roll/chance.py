"""The exact chance: counted from the faces, for every gap, and for any die."""

from fractions import Fraction
from functools import partial

import htpy as h
from htpy import Node

from sleuthlab.course.lessons.should_i_roll import GAP, ONE_SHORT, POINT, TOTAL
from sleuthlab.course.lessons.should_i_roll.rolls import DICE, FACES, SIDES, Rolls, roll, worked
from sleuthlab.maths import push_chance
from sleuthlab.text import count, percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import choices, pressed
from sleuthlab.ui.lessons import props
from sleuthlab.ui.lessons.lesson import Lesson, Page
from sleuthlab.ui.lessons.predictions import recalled
from sleuthlab.ui.lessons.props import (
    exactly,
    finding,
    fraction,
    gap_ruler,
    prose,
    reply,
    slid,
)
from sleuthlab.ui.lessons.should_i_roll import charts
from sleuthlab.ui.pieces.chance_bar import bar
from sleuthlab.ui.pieces.chances import in_words
from sleuthlab.ui.pieces.die_faces import all_faces, face_button, marked_faces

GAPS = range(1, SIDES + 2)
SANDBOX_ROLLS = 1_000


def count_faces(lesson: Lesson[Rolls]) -> Page:
    picked = lesson.work.play.picked
    enough = {face for face in FACES if face >= GAP}
    done = picked >= enough

    def pick(face: int) -> None:
        picked.add(face)
        reach = "is enough" if face in enough else f"falls short of {POINT}"
        lesson.remark = f"{TOTAL} + {face} = {TOTAL + face}. That {reach}."

    buttons = (
        face_button(
            f"face-{n}", n, SIDES, n in enough if n in picked else None, n in picked & enough, pick
        )
        for n in FACES
    )
    sum_so_far = [
        fraction(len(picked & enough), SIDES),
        [" = ", exactly(push_chance(GAP)), f" = {percent(push_chance(GAP))}"] if done else None,
    ]
    stage = [
        gap_ruler(TOTAL, POINT),
        h.div(".ro-six.ro-under")[h.b["Roll"], buttons],
        h.div(".ls-sum")[h.small["faces that work", h.hr, "all the faces"], " = ", sum_so_far],
    ]
    task: Node = reply(lesson.remark)
    if done:
        task = finding(
            prose(
                f"**{len(enough)} of the {SIDES} faces** work: fifty-fifty, or an **even chance**."
            ),
            prose("That is where your line settled. Counting found it with no rolls at all!"),
        )
    lead = [
        prose(f"A fair die has {SIDES} faces. Each is just as likely as the others."),
        prose(f"You are {GAP} short. **Tap every face that gets you to {POINT} or more.**"),
    ]
    return Page(
        "Count the faces", lead, stage, task, None if done else "Find every face that works."
    )


def so_close(_: Lesson[Rolls], __: int | None) -> Node:
    return [
        props.witness_says("So close! But will you risk it?", sweat=4),
        gap_ruler(POINT - 1, POINT),
    ]


def every_gap(lesson: Lesson[Rolls]) -> Page:
    play = lesson.work.play
    tried = play.gaps or [GAP]
    gap, faces = tried[-1], play.faces

    def move(to: int) -> None:
        play.gaps = slid(tried, to)

    shares = {n: worked(faces, n) / max(len(faces), 1) for n in sorted(tried)}
    plot = charts.by_gap(lesson.chart, shares, gap)
    chart = lesson.chart.figure(
        plot,
        f"The chance for each gap. At {gap} short it is {push_chance(gap)}.",
        ("Short by", "Exact chance", "Your rolls"),
        ((n, push_chance(n), percent(share, 1)) for n, share in shares.items()),
    )
    row = h.div(".ro-six.ro-small")[marked_faces(gap)]
    done = set(tried) == set(GAPS)
    label = (h.strong[f"{gap} short"], f" Faces that work: {worked(list(FACES), gap)} of {SIDES}")
    task = [
        props.slider("gap", label, GAPS, gap, move),
        h.small[f"Each dot shows how your {len(faces):,} rolls would have done."],
        finding(
            prose("One short is **certain**. Even the worst roll is a 1!"),
            prose(f"And {GAPS[-1]} short is **impossible**.") if GAPS[-1] in tried else None,
            recalled(ONE_SHORT, lesson),
        )
        if 1 in tried
        else None,
    ]
    lead = [
        prose("The **gap** is how far short you are."),
        prose("Slide it to **both ends**, to fill in every bar."),
    ]
    return Page("Every gap", lead, [row, chart], task, None if done else "Try both ends first.")


def own_rule(lesson: Lesson[Rolls]) -> Page:
    play = lesson.work.play
    rungs = (
        h.button(
            on_click(f"limit-{gap}", partial(setattr, play, "limit", gap)),
            class_={"ro-in": gap <= play.limit},
            aria_pressed=pressed(gap == play.limit),
        )[
            h.b[f"{gap} short"],
            bar(push_chance(gap), in_words(push_chance(gap))),
            h.b[fraction(worked(list(FACES), gap), SIDES)],
            h.small[("Roll" if gap <= play.limit else "Wait") if play.limit else None],
        ]
        for gap in FACES
    )
    task = None
    if play.limit:
        fails = SIDES - worked(list(FACES), play.limit)
        risk = f"fails **{count(fails, 'time')} in {SIDES}**" if fails else "**never** fails"
        task = finding(
            prose(f"At **{play.limit} short**, your roll {risk}."),
            prose("The chance tells you the risk. You decide if it is worth it."),
        )
    lead = [
        prose("A chance runs from **0** (impossible) to **1** (certain)."),
        prose("Rolling costs cards, even if it fails. But if you wait, a rival may get the clue."),
        prose("**Tap the biggest gap that you would risk.**"),
    ]
    todo = None if play.limit else "Pick a gap first. There is no wrong choice."
    return Page("So, should you roll?", lead, h.div(".ro-ladder")[rungs], task, todo)


def any_die(lesson: Lesson[Rolls]) -> Page:
    play = lesson.work.play
    sides, gap = play.sides, min(play.far, play.sides)
    faces = roll(SANDBOX_ROLLS, f"{lesson.work.seed} sandbox {sides}", sides)
    good = sides + 1 - gap
    chance = Fraction(good, sides)
    plot = charts.settling(lesson.chart, faces, gap, chance)
    chart = lesson.chart.figure(
        plot,
        f"The share of {SANDBOX_ROLLS:,} rolls that worked settles near {chance}.",
        ("Rolls", "Share that worked"),
        ((f"{n:,}", percent(worked(faces[:n], gap) / n, 1)) for n in (10, 100, SANDBOX_ROLLS)),
    )
    task = [
        choices(
            "sides", "Faces", {n: str(n) for n in DICE}, sides, partial(setattr, play, "sides")
        ),
        props.slider(
            "far", h.strong[f"{gap} short"], range(1, sides + 1), gap, partial(setattr, play, "far")
        ),
        h.div(".ls-sum")[fraction(good, sides), f"is {in_words(chance)}"],
        finding(prose(f"Found it! The top **{good} of the {sides} faces** work. Try another die."))
        if 2 * chance == 1
        else None,
    ]
    lead = prose("Try other dice. For each one, which gap gives an **even chance**?")
    return Page("Any die you like", lead, [all_faces(sides, gap), chart], task)
