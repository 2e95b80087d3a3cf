"""Lesson 3: How many questions find anyone?"""

from collections.abc import Sequence
from pathlib import Path

from sleuthlab.course.lessons.how_many_questions import A_MILLION, LUCKY, OUTLINE, SIXTEEN
from sleuthlab.course.lessons.how_many_questions.searches import Searches
from sleuthlab.course.questions import Question
from sleuthlab.ui.lesson.ending import ending_steps
from sleuthlab.ui.lesson.frame import Frame, Step, lesson_styles
from sleuthlab.ui.lesson.predictions import predict_step
from sleuthlab.ui.scenes.how_many_questions import case, million, race, tree


class HowManyQuestions(Frame[Searches]):
    """Lesson 3, whole. Show it as the last line of a cell."""

    sheets = lesson_styles(Path(__file__).with_name("style.css"))

    def __init__(self) -> None:
        super().__init__(OUTLINE)

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Searches]]:
        return [
            Step("case", "Play", case.find_the_culprit),
            predict_step(SIXTEEN, "Play", case.line_up),
            predict_step(LUCKY, "Race", race.rivals),
            Step("race", "Race", race.race),
            Step("width", "Work it out", race.best_question),
            Step("tree", "Work it out", tree.build),
            Step("bits", "Work it out", tree.bits),
            predict_step(A_MILLION, "A million", million.city),
            Step("doubling", "A million", million.doubling),
            *ending_steps(OUTLINE, questions, case.line_up, million.mind_reader),
        ]
