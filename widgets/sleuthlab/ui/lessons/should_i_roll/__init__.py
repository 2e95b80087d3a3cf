"""Lesson 1: Should I roll?"""

from collections.abc import Sequence
from pathlib import Path

from sleuthlab.course.lessons.should_i_roll import DUE, FOUR_SHORT, ONE_SHORT, OUTLINE
from sleuthlab.course.lessons.should_i_roll.rolls import Rolls
from sleuthlab.course.questions import Question
from sleuthlab.ui.lessons.ending import ending_steps
from sleuthlab.ui.lessons.lesson import Lesson, Step, lesson_styles
from sleuthlab.ui.lessons.predictions import predict_step
from sleuthlab.ui.lessons.should_i_roll import chance, luck, rolling


class ShouldIRoll(Lesson[Rolls]):
    """Lesson 1, whole. Show it as the last line of a cell."""

    sheets = lesson_styles(Path(__file__).with_name("style.css"))

    def __init__(self) -> None:
        super().__init__(OUTLINE)

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Rolls]]:
        return [
            Step("witness", "Play", rolling.witness),
            predict_step(FOUR_SHORT, "Play", rolling.hundred_witnesses),
            Step("ten", "Roll", rolling.ten_rolls),
            Step("many", "Roll", rolling.many_rolls),
            Step("faces", "Work it out", chance.count_faces),
            predict_step(ONE_SHORT, "Work it out", chance.so_close),
            Step("gaps", "Work it out", chance.every_gap),
            Step("rule", "Work it out", chance.own_rule),
            predict_step(DUE, "Due a six?", luck.dry_spell),
            Step("due", "Due a six?", luck.search_rolls),
            *ending_steps(OUTLINE, questions, rolling.hundred_witnesses, chance.any_die),
        ]
