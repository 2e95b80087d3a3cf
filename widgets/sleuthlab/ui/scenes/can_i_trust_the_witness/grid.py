"""The exact chance, from a grid of cases. Then the two questions that people mix up."""

from fractions import Fraction
from functools import partial
from typing import Literal, NamedTuple

import htpy as h
from htpy import Element, Node

from sleuthlab.course.lessons.can_i_trust_the_witness import BEA, GRID, GRID_CASES, SCAR
from sleuthlab.course.lessons.can_i_trust_the_witness.alarms import SCARS, chance_of_scar
from sleuthlab.course.lessons.can_i_trust_the_witness.notes import PERCENT, Group, Notes
from sleuthlab.painter.suspects import COUNT
from sleuthlab.refusal import Refused
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import pressed
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, exactly, finding, fraction, prose, reply
from sleuthlab.ui.scenes.can_i_trust_the_witness.figures import block, heap, two_way

# The cases with a scar fill the top row exactly.
COLUMNS = int(GRID.scarred)
_PLAIN = GRID_CASES - COLUMNS
_TRUE, _ALARMS = int(GRID.true_alarms), int(GRID.alarms)
_RAISED: set[Group] = {"true_alarms", "false_alarms"}


def sort_cases(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    done = play.kept >= _RAISED
    task: Node = reply(lesson.remark)
    rows: Node = [_row(lesson, True), _row(lesson, False)]
    if "all" not in play.splits:
        lead = [
            f"Now take the luck out. Picture **{GRID_CASES} cases**, with each of the {COUNT} "
            f"suspects as the thief {GRID_CASES // COUNT} times.",
            "**Tap the grid** to sort out the scars.",
        ]
        rows = h.button(".tw-group", on_click("split-all", partial(play.splits.add, "all")))[
            h.b[f"{GRID_CASES} cases"],
            h.span(".tw-unsorted")[block(False, COLUMNS, GRID_CASES // COLUMNS)],
        ]
    elif not play.splits >= {"scar", "none"}:
        lead = [
            f"{SCARS} in every {COUNT} have a scar. That makes **{COLUMNS}** with, and "
            f"**{_PLAIN}** without.",
            f"{BEA.name} gets {PERCENT}% of each group right. **Tap each group** to ask her.",
        ]
    elif not done:
        lead = [
            f"You cannot see the thief. All you know is that {BEA.name} **said “scar”**.",
            "**Tap every group in which she says “scar”.**",
        ]
    else:
        lead = ["She said “scar”, so only the cases that you kept are left."]
        task = finding(
            prose(
                f"Just **{_TRUE} of the {_ALARMS}** have a scar. She had "
                f"{_PLAIN} chances to raise a false alarm."
            ),
            recalled(SCAR, lesson),
        )
    total = h.div(".ls-sum")[
        h.small["true alarms", h.hr, "all alarms"],
        " = ",
        fraction(_TRUE, _ALARMS),
        " = ",
        exactly(chance_of_scar()),
        f" ≈ {percent(chance_of_scar())}",
    ]
    stage = [h.div(class_=["tw-grid", {"tw-sorted": done}])[rows], total if done else None]
    todo = None if done else "Sort the cases first, by tapping them."
    return Page("Count it exactly", map(prose, lead), stage, task, todo)


def _row(lesson: Frame[Notes], scar: bool) -> Element:
    splits = lesson.work.play.splits
    key: Literal["scar", "none"] = "scar" if scar else "none"
    size, name = (COLUMNS, "with a scar") if scar else (_PLAIN, "with no scar")
    rows = size // COLUMNS
    if key not in splits:
        return h.button(".tw-group", on_click(f"split-{key}", partial(splits.add, key)))[
            h.b[f"{size} {name}"], block(scar, COLUMNS, rows)
        ]
    right: Group
    wrong: Group
    right, wrong = ("true_alarms", "missed") if scar else ("cleared", "false_alarms")
    return h.div(".tw-halves", role="group", aria_label=f"{size} {name}")[
        _group(lesson, right, scar, True, rows), _group(lesson, wrong, scar, False, rows)
    ]


def _group(lesson: Frame[Notes], group: Group, scar: bool, right: bool, rows: int) -> Element:
    play, size = lesson.work.play, getattr(GRID, group)
    truth, says = "a scar" if scar else "no scar", "scar" if group in _RAISED else "no scar"
    verdict = "right" if right else "wrong"

    def keep() -> None:
        if not play.splits >= {"scar", "none"}:
            raise Refused("Ask her about the other group first.")
        lesson.remark = f"These have {truth} and she is {verdict}, so she says “{says}”. "
        if group in _RAISED:
            play.kept.add(group)
            lesson.remark += "Keep them! Does she say it anywhere else?"

    return h.button(
        ".tw-group", on_click(f"keep-{group}", keep), aria_pressed=pressed(group in play.kept)
    )[
        h.b[f"{size} {verdict}", h.small[f" about {truth}"] if right else None],
        block(scar, size / rows, rows),
    ]


class _Question(NamedTuple):
    key: Literal["scar", "alarm"]
    given: str
    asks: str
    out_of: int
    notation: str
    hint: str


_QUESTIONS = (
    _Question(
        "scar",
        "There is a scar.",
        "How likely is she to say “scar”?",
        COLUMNS,
        "P(says scar | scar)",
        "You know that there is a scar. How many cases have one?",
    ),
    _Question(
        "alarm",
        "She says “scar”.",
        "How likely is it that there is one?",
        _ALARMS,
        "P(scar | says scar)",
        "You know that she said “scar”. In how many cases does she say it?",
    ),
)


def two_questions(lesson: Frame[Notes]) -> Page:
    done = len(lesson.work.play.flipped) == len(_QUESTIONS)
    task: Node = reply(lesson.remark)
    if done:
        task = finding(
            prose(
                f"The same {_TRUE} cases, out of **different groups**. Mix them up, and you "
                "may arrest the wrong person."
            ),
            prose(
                "Each is a **conditional probability**. Read P(scar | says scar) as “the chance "
                "of a scar, **given** that she says so”."
            ),
        )
    lead = [
        prose(f"These sound alike. Both count the **{_TRUE}** cases with a scar **and** an alarm."),
        prose(f"But {_TRUE} **out of what?** Pick an answer on each card."),
    ]
    stage = [
        h.div(".tw-pair")[(_flip_card(lesson, question) for question in _QUESTIONS)],
        None if done else two_way(*map(int, GRID)),
    ]
    return Page(
        "Two different questions", lead, stage, task, None if done else "Flip both cards first."
    )


def _flip_card(lesson: Frame[Notes], question: _Question) -> Element:
    flipped = lesson.work.play.flipped
    words = h.p[h.b[question.given], question.asks]
    if question.key in flipped:
        others, chance = question.out_of - _TRUE, Fraction(_TRUE, question.out_of)
        return h.div(".tw-flip.tw-flipped", data_key=f"{question.key}-back")[
            words,
            h.div[
                h.span(".tw-ringed")[heap(_TRUE, 0)],
                heap(others, 0) if question.key == "scar" else heap(0, others),
            ],
            h.div(".ls-sum")[
                fraction(_TRUE, question.out_of),
                " ≈ " if (100 * chance).denominator > 1 else " = ",
                percent(chance),
            ],
            h.code[question.notation],
        ]

    def choose(size: int) -> None:
        lesson.remark = None if size == question.out_of else f"Not {size}. {question.hint}"
        if size == question.out_of:
            flipped.add(question.key)

    return h.div(".tw-flip", role="group", aria_label=question.given, data_key=question.key)[
        words,
        h.div(".sl-stack")[
            (
                action(
                    f"flip-{question.key}-{size}",
                    f"{_TRUE} of {size}",
                    partial(choose, size),
                    False,
                )
                for size in (COLUMNS, _ALARMS, GRID_CASES)
            )
        ],
    ]
