"""Where pushing and waiting break even: for each gap of mine, and then for any race at all."""

from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.rules import DROP_ON_FAILURE
from sleuthlab.course.lessons.push_or_wait import BREAK_EVEN
from sleuthlab.course.lessons.push_or_wait.notes import MOST_DROP, Notes
from sleuthlab.course.lessons.push_or_wait.odds import (
    GAP,
    GAPS,
    RIVAL_GAP,
    by_pushing,
    by_waiting,
    sixths,
)
from sleuthlab.maths import push_chance
from sleuthlab.maths.pushes import FACES
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import pressed, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import finding, fraction, prose, slid, slider, witness_says
from sleuthlab.ui.scenes.push_or_wait import charts
from sleuthlab.ui.scenes.push_or_wait.scene import race

_RIVAL_GAPS = range(1, FACES + 2)


def stronger_cards(_: Frame[Notes], leaning: int | None) -> Node:
    return [witness_says("Closer… but is it close enough?", 3), race(leaning or GAP, RIVAL_GAP)]


def _better(gap: int, rival_gap: int, drop: int) -> str:
    lead = by_pushing(gap, rival_gap, drop) - by_waiting(rival_gap)
    return "Push" if lead > 0 else "Wait" if lead < 0 else "Tie"


def _working(gap: int, rival_gap: int, drop: int) -> Element:
    hit, after = sixths(push_chance(gap)), sixths(by_waiting(rival_gap - drop))
    better = _better(gap, rival_gap, drop)
    pushing: Node = [
        [fraction(hit, FACES), " × 1 + ", fraction(FACES - hit, FACES), " × "],
        fraction(after, FACES),
    ]
    sums = (
        ("Push", pushing, by_pushing(gap, rival_gap, drop)),
        ("Wait", fraction(sixths(by_waiting(rival_gap)), FACES), by_waiting(rival_gap)),
    )
    return h.div(".pw-working")[
        [
            h.p(class_={"pw-best": better in (name, "Tie")})[
                h.b[name], h.span[parts], h.strong[percent(worth)]
            ]
            for name, parts, worth in sums
        ]
    ]


def every_gap(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    tried = play.gaps or [GAP]
    gap, drop = tried[-1], DROP_ON_FAILURE if play.helps else 0
    found = BREAK_EVEN.truth in tried

    def move(to: int) -> None:
        play.gaps = slid(tried, to)

    def switch() -> None:
        play.helps, play.switched = not play.helps, True

    shown = GAPS if play.switched else sorted(tried)
    waiting = percent(by_waiting(RIVAL_GAP))
    chart = lesson.chart.figure(
        charts.by_gap(lesson.chart, shown, gap, drop),
        f"From {gap} short, pushing wins {percent(by_pushing(gap, RIVAL_GAP, drop))} and waiting "
        f"wins {waiting}.",
        ("Short by", "Push", "Wait"),
        ((n, percent(by_pushing(n, RIVAL_GAP, drop)), waiting) for n in shown),
    )
    task: list[Node] = [slider("gap", ["You are ", h.strong[f"{gap} short"]], GAPS, gap, move)]
    if found:
        even = [
            prose(f"The choices **break even** at {BREAK_EVEN.truth} short. Any closer, push."),
            recalled(BREAK_EVEN, lesson),
            None if play.switched else prose("What if a miss did not help? **Flip the switch.**"),
        ]
        free = prose("Now a push **always** beats waiting. Helping your rival was the only catch.")
        task += [
            h.button(".pw-switch", on_click("helps", switch), aria_pressed=pressed(play.helps))[
                h.i["On" if play.helps else "Off"], "A miss helps my rival"
            ],
            finding(even if play.helps else free),
        ]
    lead = prose("**Slide** until the bar meets the line. There, a push is as good as waiting.")
    todo = "Try the switch first." if found else "Slide until pushing is as good as waiting."
    stage = [_working(gap, RIVAL_GAP, drop), chart]
    return Page("How close is enough?", lead, stage, task, None if play.switched else todo)


def any_race(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play

    def pick(mine: int, theirs: int) -> None:
        play.mine, play.theirs = mine, theirs

    def cell(mine: int, theirs: int) -> Element:
        better = _better(mine, theirs, play.drop)
        return h.button(
            on_click(f"race-{mine}-{theirs}", partial(pick, mine, theirs)),
            class_=f"pw-{better.lower()}",
            aria_pressed=pressed((mine, theirs) == (play.mine, play.theirs)),
            aria_label=f"You {mine} short, rival {theirs} short: {better}",
        )[better]

    stage = h.div(".pw-map")[
        h.span(".pw-across")["You are short by"],
        h.span(".pw-down")["Your rival is short by"],
        h.div[
            h.b,
            (h.b[mine] for mine in GAPS),
            ([h.b[theirs], (cell(mine, theirs) for mine in GAPS)] for theirs in _RIVAL_GAPS),
        ],
    ]
    label = ["A miss drops the marker by ", h.strong[play.drop]]
    working = [
        prose(f"You are **{play.mine} short**. Your rival is **{play.theirs} short**."),
        _working(play.mine, play.theirs, play.drop),
    ]
    task = [
        slider("drop", label, range(MOST_DROP + 1), play.drop, partial(setattr, play, "drop")),
        h.div(".sl-stack", say(working))[working],
    ]
    lead = [
        prose("Here is the better choice in every race. Tap a square to see why."),
        prose("Why does a rival who is **close** make a long shot worth it?"),
    ]
    return Page("Every race", lead, stage, task)
