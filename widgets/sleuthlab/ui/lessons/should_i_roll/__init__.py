"""Lesson 1: Should I roll?"""

from collections.abc import Sequence
from pathlib import Path

from sleuthlab.course.questions import Question
from sleuthlab.course.rolls import Rolls
from sleuthlab.maths import push_chance
from sleuthlab.ui.lessons.lesson import Lesson, Step, lesson_styles
from sleuthlab.ui.lessons.practice import explain_step, finish_step, question_steps
from sleuthlab.ui.lessons.should_i_roll import chance, luck, rolling

__all__ = ["ShouldIRoll"]


class ShouldIRoll(Lesson[Rolls]):
    """Lesson 1, whole. Show it as the last line of a cell."""

    _css = lesson_styles(Path(__file__).with_name("style.css"))

    def __init__(self) -> None:
        super().__init__(1, "Should I roll?", Rolls)

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Rolls]]:
        return [
            Step("witness", "Play", rolling.witness),
            rolling.FOUR_SHORT.step("Play"),
            Step("ten", "Roll", rolling.ten_rolls),
            Step("many", "Roll", rolling.many_rolls),
            Step("faces", "Work it out", chance.count_faces),
            chance.ONE_SHORT.step("Work it out"),
            Step("gaps", "Work it out", chance.every_gap),
            Step("rule", "Work it out", chance.own_rule),
            luck.DUE.step("Due a six?"),
            Step("due", "Due a six?", luck.search_rolls),
            *question_steps(questions, "practice", "Practise"),
            explain_step(
                "Finish",
                luck.GAMBLER,
                "I haven’t had a six all game. So my next roll is almost sure to be one!",
                "The die…",
                "Does a die know what it rolled before?",
                "A die has no memory. It has the same six faces on every roll, so the chance of a "
                f"six is still **{push_chance(6)}**. Your own rolls showed that.",
            ),
            *question_steps(questions, "exit", "Finish"),
            rolling.FOUR_SHORT.again.step("Finish"),
            finish_step(
                "Finish",
                (rolling.FOUR_SHORT, chance.ONE_SHORT, luck.DUE),
                (
                    "A chance is the faces that **work**, out of **all** the faces.",
                    "A few rolls can do anything. **Many rolls** settle near the chance.",
                    "One short is **certain**. Four short is **even**.",
                    "A die has no memory. Nothing is ever **due**.",
                ),
            ),
            Step("sandbox", "Extra", chance.any_die),
            *question_steps(questions, "extension", "Extra"),
        ]
