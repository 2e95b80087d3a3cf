"""From sixteen suspects to a million."""

from functools import partial
from typing import Annotated

import htpy as h
from htpy import Node
from msgspec import Meta, Struct

from sleuthlab.course.lessons.how_many_questions.searches import MILLION, NEEDED, still_possible
from sleuthlab.text import count
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.props import action, crowd, slider
from sleuthlab.ui.lesson.scene import Parts, Scene
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.how_many_questions import charts
from sleuthlab.ui.scenes.how_many_questions.case import SHEETS

BLOCK = 1_000


class City(Scene[None]):
    """A million people, only to look at."""

    sheets = SHEETS

    def __init__(self) -> None:
        super().__init__(None)

    def parts(self) -> Parts:
        caption = h.p(".ls-caption")[f"Each figure stands for {BLOCK:,} people."]
        return Parts([h.div(".qu-city")[crowd(MILLION // BLOCK)], caption])


class _Doubled(Struct):
    asked: Annotated[int, Meta(ge=0, le=NEEDED)] = 0
    reached_million: bool = False


class Doubling(Scene[_Doubled]):
    """How big a crowd each number of questions can search."""

    sheets = SHEETS

    def __init__(self) -> None:
        super().__init__(_Doubled())

    @property
    def todo(self) -> str | None:
        if self.state.reached_million:
            return None
        return "Keep adding questions until you pass a million."

    def _move(self, to: int) -> None:
        self.state.asked = min(to, NEEDED)
        self.state.reached_million |= 2**to >= MILLION

    def parts(self) -> Parts:
        asked = self.state.asked
        chart = self.figure(
            charts.doubling(asked),
            f"Each question doubles the crowd. {count(asked, 'question')} can search {2**asked:,}.",
            ("Questions", "People"),
            ((n, f"{2**n:,}") for n in range(asked + 1)),
        )
        tally = count_row(
            (asked, "question" if asked == 1 else "questions"),
            (f"{2**asked:,}", "person" if asked == 0 else "people"),
        )
        one_more = partial(self._move, asked + 1)
        task = [
            h.div(say(tally))[tally],
            slider("doublings", "Slide to add questions", range(NEEDED + 1), asked, self._move),
            None if self.done else h.div[action("double", "One more question", one_more)],
        ]
        return Parts(chart, task)


class _Replied(Struct):
    replies: Annotated[list[bool], Meta(max_length=NEEDED)] = []


class MindReader(Scene[_Replied]):
    """Of 1 to a million, `left` is still possible. Each of `replies` is to "more than `middle`?".

    It never takes more than `most` of them.
    """

    sheets = SHEETS
    most = NEEDED

    def __init__(self) -> None:
        super().__init__(_Replied())

    @property
    def left(self) -> range:
        return still_possible(self.state.replies)

    @property
    def middle(self) -> int:
        return self.left[len(self.left) // 2] - 1

    def parts(self) -> Parts:
        replies = self.state.replies
        task: Node
        if len(self.left) == 1:
            task = h.div[action("again", "Think of another", replies.clear, main=False)]
        else:
            task = h.div(".qu-asks")[
                action("yes", "Yes", partial(replies.append, True), main=False),
                action("no", "No", partial(replies.append, False), main=False),
            ]
        undo: Node = None
        if replies:
            undo = h.button(".ls-quiet", on_click("undo", replies.pop))["Undo my last answer"]
        counts = count_row((len(replies), "asked"), (f"{len(self.left):,}", "still possible"))
        return Parts(counts, [task, undo])
