"""Lesson 6: Push or wait?"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from htpy import Node

from sleuthlab.breaking_point.match import SHELF
from sleuthlab.course.lessons.push_or_wait import BREAK_EVEN, DUEL, OUTLINE, WHO
from sleuthlab.course.lessons.push_or_wait.notes import Notes
from sleuthlab.course.questions import Question
from sleuthlab.ui.lesson.ending import ending_steps
from sleuthlab.ui.lesson.frame import Frame, Step, lesson_styles
from sleuthlab.ui.lesson.predictions import predict_step
from sleuthlab.ui.scenes.push_or_wait import contest, futures, gaps, scene, sorting, tree

STYLES = (Path(__file__).with_name("style.css"),)
PICTURES: dict[str, Callable[..., Node]] = {
    "race": scene.race,
    "fork": tree.fork,
    "percent-fork": partial(tree.fork, unit="%"),
}


class PushOrWait(Frame[Notes]):
    """Lesson 6, whole. Show it as the last line of a cell."""

    sheets = lesson_styles(*STYLES)

    def __init__(self) -> None:
        super().__init__(OUTLINE, neighbours=[SHELF])

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Notes]]:
        return [
            Step("moment", "Play", scene.moment),
            predict_step(WHO, "Play", futures.two_detectives),
            Step("futures", "Replay", futures.replay),
            Step("miss", "Replay", scene.every_roll),
            Step("tree", "Work it out", tree.build),
            predict_step(BREAK_EVEN, "Work it out", gaps.stronger_cards),
            Step("gaps", "Work it out", gaps.every_gap),
            predict_step(DUEL, "Duel", contest.line_up),
            Step("duel", "Duel", contest.always_or_never),
            Step("rule", "Duel", contest.own_rule),
            Step("sort", "Your game", sorting.sort_calls),
            *ending_steps(OUTLINE, questions, futures.two_detectives, gaps.any_race),
        ]
