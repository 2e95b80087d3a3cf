"""Lesson 3: How many questions find anyone?"""

from collections.abc import Sequence
from pathlib import Path

from sleuthlab.course.questions import Question
from sleuthlab.course.searches import BITS, Searches
from sleuthlab.ui.lessons.how_many_questions import case, million, race, tree
from sleuthlab.ui.lessons.lesson import Lesson, Step, lesson_styles
from sleuthlab.ui.lessons.practice import explain_step, finish_step, question_steps

__all__ = ["HowManyQuestions"]


class HowManyQuestions(Lesson[Searches]):
    """Lesson 3, whole. Show it as the last line of a cell."""

    _css = lesson_styles(Path(__file__).with_name("style.css"))

    def __init__(self) -> None:
        super().__init__(3, "How many questions find anyone?", Searches)

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Searches]]:
        crowd = case.CROWD
        return [
            Step("case", "Play", case.find_the_culprit),
            case.SIXTEEN.step("Play"),
            race.LUCKY.step("Race"),
            Step("race", "Race", race.race),
            Step("width", "Work it out", race.best_question),
            Step("tree", "Work it out", tree.build),
            Step("bits", "Work it out", tree.bits),
            million.A_MILLION.step("A million"),
            Step("doubling", "A million", million.doubling),
            *question_steps(questions, "practice", "Practise"),
            explain_step(
                "Finish",
                race.GUESSER,
                "I once guessed the name first go. So guessing names is the best way to ask!",
                "Most of the time…",
                "How often is a guess right? What do you learn when it is wrong?",
                f"A name is right only **1 time in {crowd}**. The other {crowd - 1} times, it "
                "rules out just one suspect. A halving question always rules out half.",
            ),
            *question_steps(questions, "exit", "Finish"),
            case.SIXTEEN.again.step("Finish"),
            finish_step(
                "Finish",
                (case.SIXTEEN, race.LUCKY, million.A_MILLION),
                (
                    "The best question splits the suspects **in half**.",
                    "A lucky question is not the same as a **good** one.",
                    f"Each answer is one **bit**. {BITS} bits tell {crowd} suspects apart.",
                    "Twice the crowd needs just **one more** question.",
                ),
            ),
            Step("mind", "Extra", million.mind_reader),
            *question_steps(questions, "extension", "Extra"),
        ]
