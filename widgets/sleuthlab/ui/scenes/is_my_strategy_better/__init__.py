"""Lesson 8: Is my strategy better?"""

from collections.abc import Callable, Sequence
from pathlib import Path

from htpy import Node

from sleuthlab.breaking_point.workshop import SHELF
from sleuthlab.course.lessons.is_my_strategy_better import CHAMPION, EQUAL, HALVE, OUTLINE
from sleuthlab.course.lessons.is_my_strategy_better.trials import Trials
from sleuthlab.course.questions import Question
from sleuthlab.ui.lesson.ending import ending_steps
from sleuthlab.ui.lesson.frame import Frame, Step, lesson_styles
from sleuthlab.ui.lesson.predictions import predict_step
from sleuthlab.ui.scenes.is_my_strategy_better import calls, duels, intervals, kit, twins
from sleuthlab.ui.workshop import app as workshop

STYLES = (
    workshop.STYLES,
    Path(__file__).with_name("style.css"),
)
PICTURES: dict[str, Callable[..., Node]] = {
    "record": kit.record,
    "match": kit.match,
    "twins": kit.pack,
}


class IsMyStrategyBetter(Frame[Trials]):
    """Lesson 8, whole. Show it as the last line of a cell."""

    sheets = lesson_styles(*STYLES)

    def __init__(self) -> None:
        super().__init__(OUTLINE, neighbours=[SHELF])

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Trials]]:
        return [
            Step("build", "Play", duels.short_duel),
            predict_step(EQUAL, "Play", twins.boast),
            Step("hall", "Twins", twins.hall_of_twins),
            predict_step(CHAMPION, "Twins", twins.crowning),
            Step("rematch", "Twins", twins.rematch),
            Step("rates", "Work it out", intervals.true_rates),
            predict_step(HALVE, "Work it out", intervals.too_wide),
            Step("narrow", "Work it out", intervals.more_games),
            Step("margin", "Work it out", intervals.rule_of_thumb),
            Step("reports", "Your call", calls.reports),
            Step("duel", "Your call", duels.long_duel),
            *ending_steps(OUTLINE, questions, twins.boast, calls.mystery_bots),
        ]
