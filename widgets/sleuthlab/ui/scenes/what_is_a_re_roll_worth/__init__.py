"""Lesson 2: What is a re-roll worth?"""

from collections.abc import Callable, Sequence
from pathlib import Path

from htpy import Node

from sleuthlab.course.lessons.what_is_a_re_roll_worth import BEST_GAP, CANCEL, OUTLINE, TWO_TRIES
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import EARLIER_SHELF, Tries
from sleuthlab.course.questions import Question
from sleuthlab.ui.lesson.ending import ending_steps
from sleuthlab.ui.lesson.frame import Frame, Step, lesson_styles
from sleuthlab.ui.lesson.predictions import predict_step
from sleuthlab.ui.scenes.what_is_a_re_roll_worth import (
    crowds,
    duel,
    grid,
    moments,
    sandbox,
    table,
    tree,
)

STYLES = (Path(__file__).with_name("style.css"),)
PICTURES: dict[str, Callable[..., Node]] = {
    "hand": table.position,
    "grid": grid.picture,
    "tree": tree.picture,
}


class WhatIsAReRollWorth(Frame[Tries]):
    """Lesson 2, whole. Show it as the last line of a cell."""

    sheets = lesson_styles(*STYLES)

    def __init__(self) -> None:
        super().__init__(OUTLINE, neighbours=[EARLIER_SHELF])

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Tries]]:
        return [
            Step("witness", "Play", moments.second_chance),
            predict_step(TWO_TRIES, "Play", crowds.waiting),
            Step("hundred", "Test it", crowds.hundred),
            Step("thousand", "Test it", crowds.thousand),
            Step("grid", "Work it out", grid.paint),
            Step("tree", "Work it out", tree.grow),
            predict_step(BEST_GAP, "Work it out", grid.which_gap),
            Step("worth", "Work it out", grid.every_gap),
            Step("bad-cop", "Bad cop", moments.bad_cop),
            predict_step(CANCEL, "Bad cop", duel.face_off),
            Step("endings", "Bad cop", duel.find_endings),
            Step("cancel", "Bad cop", duel.every_gap),
            *ending_steps(OUTLINE, questions, crowds.waiting, sandbox.deal),
        ]
