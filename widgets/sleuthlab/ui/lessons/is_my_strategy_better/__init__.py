"""Lesson 8: Is my strategy better?"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar

from htpy import Node

from sleuthlab.breaking_point.workshop import SHELF
from sleuthlab.course.lessons.is_my_strategy_better import CHAMPION, EQUAL, HALVE, OUTLINE
from sleuthlab.course.lessons.is_my_strategy_better.trials import Trials
from sleuthlab.course.questions import Question
from sleuthlab.ui.lessons.ending import ending_steps
from sleuthlab.ui.lessons.is_my_strategy_better import calls, duels, intervals, kit, twins
from sleuthlab.ui.lessons.lesson import Lesson, Step, lesson_styles
from sleuthlab.ui.lessons.predictions import predict_step
from sleuthlab.ui.workshop import app as workshop


class IsMyStrategyBetter(Lesson[Trials]):
    """Lesson 8, whole. Show it as the last line of a cell."""

    sheets = lesson_styles(workshop.STYLES, Path(__file__).with_name("style.css"))
    pictures: ClassVar[dict[str, Callable[..., Node]]] = {
        "record": kit.record,
        "match": kit.match,
        "twins": kit.pack,
    }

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
