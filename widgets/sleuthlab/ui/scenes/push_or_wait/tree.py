"""The decision tree that the learner fills in, and its expected values."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.rules import DROP_ON_FAILURE
from sleuthlab.course.lessons.push_or_wait import PUSHING, WAITING
from sleuthlab.course.lessons.push_or_wait.notes import BLANKS, Notes
from sleuthlab.course.lessons.push_or_wait.odds import GAP, GAPS, RIVAL_GAP, by_waiting, sixths
from sleuthlab.maths import push_chance
from sleuthlab.maths.pushes import FACES
from sleuthlab.text import decimal, percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import exactly, finding, fraction, prose, reply
from sleuthlab.ui.scenes.push_or_wait.scene import enough


class Blank(NamedTuple):
    chance: Fraction
    ask: str
    nudge: str
    slips: dict[Fraction, str]


_HIT, _HELPED = push_chance(GAP), RIVAL_GAP - DROP_ON_FAILURE
_BLANKS = (
    Blank(
        WAITING,
        f"You wait. Your rival rolls from **{RIVAL_GAP} short**. What is **your** chance to win?",
        "You win if your rival misses. Count the faces that are not enough.",
        {1 - WAITING: "That is your rival’s chance. You win on all the other faces."},
    ),
    Blank(
        _HIT,
        f"You push from **{GAP} short**. What is the chance of a **hit**?",
        f"Count the faces that are {GAP} or more.",
        {push_chance(GAP + 1): f"A {GAP} is enough too."},
    ),
    Blank(1 - _HIT, "And the chance of a **miss**?", "A hit and a miss add up to 1.", {}),
    Blank(
        by_waiting(_HELPED),
        "After your miss, your rival rolls. What is **your** chance to win now?",
        f"Your rival is now {_HELPED} short. Count the faces that are not enough.",
        {WAITING: f"That was before your miss. The marker has dropped by {DROP_ON_FAILURE}."},
    ),
)


def build(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    done = play.filled == BLANKS

    def place(faces: int) -> None:
        blank, chance = _BLANKS[play.filled], Fraction(faces, FACES)
        if chance == blank.chance:
            play.filled, lesson.remark = play.filled + 1, None
        else:
            lesson.remark = f"Not {faces}/{FACES}. {blank.slips.get(chance, blank.nudge)}"

    task: Node
    if done:
        replays = [percent(r.count("W") / len(r)) for r in (play.pushes, play.waits) if r]
        task = finding(
            prose("Multiply each chance by its worth, then add. That is the **expected value**."),
            prose(
                f"A push is worth **{percent(PUSHING)}**. Waiting is worth **{percent(WAITING)}**."
            ),
            prose(f"Your replays gave {' and '.join(replays)}. The tree needs no replays at all.")
            if replays
            else None,
        )
    else:
        # Each blank has its own controls, so a double click cannot answer the next one.
        tiles = (
            h.button(
                ".pw-tile", on_click(f"tile-{play.filled}-{n}", partial(place, n)), data_key=str(n)
            )[fraction(n, FACES)]
            for n in GAPS
        )
        ask = prose(_BLANKS[play.filled].ask)
        task = [
            h.div(".pw-ask", say(ask))[ask],
            h.div(".pw-tiles", role="group", aria_label="Chances")[tiles],
            reply(lesson.remark, wrong=True),
        ]
    lead = prose(
        "What is each choice **worth**? Use your chance of winning, so a sure win is worth 1. "
        "Remember: **if your rival misses, you win**."
    )
    todo = None if done else "Fill every blank in the tree first."
    return Page("Build the tree", lead, _tree(play.filled), task, todo)


def _tree(filled: int) -> Element:
    wait, hit, miss, after = (_slot(place, filled) for place in range(BLANKS))
    parts = _HIT, PUSHING - _HIT
    done = filled == BLANKS
    total = [exactly(parts[0]), " + ", exactly(parts[1]), " = ", exactly(PUSHING)]
    return h.div(".pw-tree")[
        h.div(".pw-heads", aria_hidden="true")[
            h.span["Chance"], h.span["What follows"], h.span["Worth"]
        ],
        _limb(
            "Wait",
            [_branch(_tile("1"), [f"Rival rolls, {RIVAL_GAP} short", enough(RIVAL_GAP)], wait)],
            [exactly(WAITING), f" ≈ {percent(WAITING)}"] if done else None,
        ),
        _limb(
            "Push",
            [
                _branch(hit, [h.b["Hit"], "You win at once"], _tile("1")),
                _branch(
                    miss, [h.b["Miss"], f"Rival rolls, {_HELPED} short", enough(_HELPED)], after
                ),
            ],
            [total, f" ≈ {percent(PUSHING)}"] if done else None,
        ),
    ]


def _tile(words: Node) -> Element:
    return h.span(".pw-tile.pw-given")[words]


def _slot(place: int, filled: int) -> Element:
    if place < filled:
        chance = fraction(sixths(_BLANKS[place].chance), FACES)
        return h.span(".pw-tile.pw-placed", data_key="placed")[chance]
    return h.span(class_=["pw-tile pw-blank", {"pw-next": place == filled}])["?"]


def _branch(chance: Node, follows: Node, worth: Node) -> Element:
    return h.div(".pw-branch")[chance, h.div[follows], h.span(".pw-times")["×"], worth]


def _limb(choice: str, branches: list[Element], total: Node) -> Element:
    return h.section(".pw-limb")[
        h.b[choice], h.div[branches], h.p(".pw-total")[total and [h.small["Expected value"], total]]
    ]


def fork(gap: int, hit: int, miss: int, unit: str = "") -> Element:
    """A push from `gap` short, and what each end of it is worth."""
    branches = [
        h.div(".pw-branch")[h.div[h.b[name], rolls], _tile(decimal(worth) + unit)]
        for name, rolls, worth in (("Hit", f"{gap} or more", hit), ("Miss", f"Under {gap}", miss))
    ]
    return h.div(".pw-tree.pw-fork")[h.section(".pw-limb")[h.b["Push"], h.div[branches]]]
