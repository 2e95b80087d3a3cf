"""Lesson 4: Can I draw from words alone?"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from htpy import Node

from sleuthlab.course.lessons.can_i_draw_from_words_alone import CERTAIN, OUTLINE, TWIN, WRONG_PART
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import Casebook
from sleuthlab.course.questions import Question
from sleuthlab.painter.saved import SHELF
from sleuthlab.ui.lesson.ending import ending_steps
from sleuthlab.ui.lesson.frame import Frame, Step, lesson_styles
from sleuthlab.ui.lesson.predictions import predict_step
from sleuthlab.ui.pad import tools
from sleuthlab.ui.scenes.can_i_draw_from_words_alone import (
    chance,
    codes,
    dealing,
    design,
    people,
    sketching,
)
from sleuthlab.ui.scenes.can_i_draw_from_words_alone.easel import Easel

STYLES = (
    tools.STYLES,
    *(Path(__file__).with_name(name) for name in ("sketching.css", "style.css")),
)
PICTURES: dict[str, Callable[..., Node]] = {
    "holes": people.few_holes,
    "kinds": people.kinds,
    "split": chance.left_over,
    "apart": design.differing,
}


class CanIDrawFromWordsAlone(Frame[Casebook]):
    """Lesson 4, whole. Show it as the last line of a cell."""

    sheets = lesson_styles(*STYLES)

    def __init__(self) -> None:
        super().__init__(OUTLINE, neighbours=[SHELF])
        self.easel = Easel(self.act, self.notify)

    def show(self) -> Node:
        # On every step, since a stroke can still be on its way when the learner moves on.
        self.easel.follow(self.work)
        return super().show()

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Casebook]]:
        return [
            Step("draw", "Play", partial(sketching.draw, self.easel)),
            Step("codes", "Codes", codes.build),
            predict_step(TWIN, "Codes", codes.hundred_crowds),
            Step("hunt", "Crowds", codes.hunt),
            Step("holes", "Crowds", dealing.few_crowds),
            Step("thousand", "Crowds", dealing.many_crowds),
            Step("strangers", "Work it out", chance.one_by_one),
            predict_step(CERTAIN, "Work it out", chance.growing),
            Step("sizes", "Work it out", chance.every_size),
            Step("spread", "Design", design.spread),
            predict_step(WRONG_PART, "Design", design.second_thoughts),
            Step("spoil", "Design", design.spoil),
            *ending_steps(OUTLINE, questions, codes.hundred_crowds, chance.sandbox),
        ]
