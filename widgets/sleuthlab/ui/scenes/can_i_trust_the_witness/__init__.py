"""Lesson 5: Can I trust the witness?"""

from collections.abc import Callable, Sequence
from pathlib import Path

from htpy import Node

from sleuthlab.course.lessons.can_i_trust_the_witness import ALL_RIGHT, OUTLINE, SCAR, SECOND
from sleuthlab.course.lessons.can_i_trust_the_witness.notes import Notes
from sleuthlab.course.questions import Question
from sleuthlab.painter.saved import SHELF
from sleuthlab.ui.lesson.ending import ending_steps
from sleuthlab.ui.lesson.frame import Frame, Step, lesson_styles
from sleuthlab.ui.lesson.predictions import predict_step
from sleuthlab.ui.scenes.can_i_trust_the_witness import (
    dials,
    exhibits,
    figures,
    grid,
    panel,
    trials,
)
from sleuthlab.ui.scenes.can_i_trust_the_witness.glimpse import Glimpse

STYLES = (Path(__file__).with_name("style.css"),)
PICTURES: dict[str, Callable[..., Node]] = {
    "two-way": figures.two_way,
    "witnesses": figures.witnesses,
}


class CanITrustTheWitness(Frame[Notes]):
    """Lesson 5, whole. Show it as the last line of a cell."""

    sheets = lesson_styles(*STYLES)

    def __init__(self) -> None:
        super().__init__(OUTLINE, neighbours=[SHELF])

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Notes]]:
        return [
            Step("glimpse", "Play", Glimpse().page),
            Step("truth", "Play", exhibits.truth),
            predict_step(SCAR, "Test her", trials.line_up),
            Step("alarms", "Test her", trials.by_hand),
            Step("thousand", "Test her", trials.thousand),
            Step("grid", "Work it out", grid.sort_cases),
            Step("flip", "Work it out", grid.two_questions),
            Step("reliability", "Work it out", dials.reliability),
            Step("base-rate", "Work it out", dials.base_rate),
            predict_step(SECOND, "Witnesses", panel.both_say_scar),
            Step("second", "Witnesses", panel.second_opinion),
            predict_step(ALL_RIGHT, "Witnesses", panel.one_part_each),
            Step("four", "Witnesses", panel.all_right),
            *ending_steps(OUTLINE, questions, trials.line_up, dials.sandbox),
        ]
