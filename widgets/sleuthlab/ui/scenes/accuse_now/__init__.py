"""Lesson 7: Accuse now?"""

from collections.abc import Callable, Sequence
from pathlib import Path

from htpy import Node

from sleuthlab.breaking_point.match import SHELF
from sleuthlab.course.lessons.accuse_now import LEVEL, OUTLINE, PLAN, WAITING
from sleuthlab.course.lessons.accuse_now.calls import Calls
from sleuthlab.course.questions import Question
from sleuthlab.ui.lesson.ending import ending_steps
from sleuthlab.ui.lesson.frame import Frame, Step, lesson_styles
from sleuthlab.ui.lesson.predictions import predict_step
from sleuthlab.ui.scenes.accuse_now import boldness, own_game, racing, scenery, table, weighing

STYLES = (Path(__file__).with_name("style.css"),)
PICTURES: dict[str, Callable[..., Node]] = {
    "rolls": scenery.rolls,
    "lists": scenery.lists,
    "race": scenery.lists,
}


class AccuseNow(Frame[Calls]):
    """Lesson 7, whole. Show it as the last line of a cell."""

    sheets = lesson_styles(*STYLES)

    def __init__(self) -> None:
        super().__init__(OUTLINE, neighbours=[SHELF])

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Calls]]:
        return [
            Step("call", "Play", table.make_the_call),
            predict_step(WAITING, "Play", table.stand_off),
            Step("replays", "Replay", table.replays),
            Step("clues", "Work it out", weighing.clue_by_clue),
            Step("tree", "Work it out", weighing.tree),
            Step("tipping", "Work it out", weighing.tipping_point),
            Step("own", "Work it out", own_game.your_call),
            Step("race", "The race", racing.by_hand),
            predict_step(PLAN, "The race", racing.behind),
            Step("plans", "The race", boldness.plans),
            Step("sizes", "The race", boldness.from_behind),
            predict_step(LEVEL, "Level race", racing.level),
            Step("level", "Level race", boldness.when_level),
            *ending_steps(OUTLINE, questions, table.stand_off, racing.sandbox),
        ]
