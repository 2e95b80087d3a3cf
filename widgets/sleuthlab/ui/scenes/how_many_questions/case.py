"""The opening case: the learner chooses questions, and flips the faces that they rule out."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.suspects import LINE_UP, Suspect, Trait
from sleuthlab.course.lessons.how_many_questions.searches import ASKS, HALVING, NARROW, Inquiry
from sleuthlab.refusal import Refused
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.props import action, prose
from sleuthlab.ui.lesson.scene import Parts, Scene, lesson_styles
from sleuthlab.ui.pieces.poster import card_look
from sleuthlab.ui.tabletop import mugshot

SHEETS = lesson_styles(Path(__file__).with_name("style.css"))


def poster(
    tile: Callable[[Suspect], Node] = lambda s: h.span(".kit-suspect")[mugshot(s)],
) -> Element:
    """A phone has no room for colours under each face, so there they head each row."""
    rows = groupby(LINE_UP, lambda s: (s.clue(Trait.HAIR), s.clue(Trait.EYES)))
    return h.div(".qu-poster")[
        (
            [h.p(aria_hidden="true")[(h.span[str(clue)] for clue in colours)], [*map(tile, row)]]
            for colours, row in rows
        )
    ]


class LineUp(Scene[None]):
    """The sixteen, only to look at."""

    sheets = SHEETS

    def __init__(self) -> None:
        super().__init__(None)

    def parts(self) -> Parts:
        return Parts(poster())


class FindCulprit(Scene[Inquiry]):
    """`caught` is the culprit, once the questions that were `asked` leave nobody else.

    `sizes` is how many suspects the last solved case had at first, and after each question.
    """

    sheets = SHEETS

    def __init__(self, tip: str) -> None:
        self._tip = tip
        super().__init__(Inquiry())

    @property
    def caught(self) -> Suspect | None:
        first, *others = self.state.left(self.seed)
        return None if others else first

    @property
    def sizes(self) -> list[int]:
        return self.state.last_solved(self.seed)

    @property
    def todo(self) -> str | None:
        return None if self.state.own else "Find who took it first."

    @property
    def _to_flip(self) -> set[int]:
        left = self.state.left(self.seed)
        return {each.number for each in LINE_UP if each not in left} - self.state.flipped

    def _flip(self) -> None:
        self.state.flipped |= self._to_flip

    def _yes_or_no(self, key: str) -> str:
        return "Yes" if self.state.culprit(self.seed) in ASKS[key].fits else "No"

    def _ask(self, key: str) -> None:
        self.state.asked.append(key)
        # There is nothing to work out from a name, or from the last answer.
        if len(ASKS[key].fits) == 1 or self.caught:
            self._flip()
        if self.caught:
            self.state.own = list(self.state.asked)

    def _tap(self, suspect: Suspect) -> None:
        if self.caught:
            raise Refused("This case is solved.")
        if suspect.number in self.state.flipped:
            raise Refused(f"{suspect.name} is ruled out.")
        if not self._to_flip:
            self._ask(f"is_{suspect.number}")
        elif suspect.number in self._to_flip:
            self.state.flipped.add(suspect.number)
        else:
            raise Refused(f"It could still be {suspect.description}.")

    def _new_case(self) -> None:
        state = self.state
        state.case, state.asked, state.flipped = state.case + 1, [], set()

    def _tile(self, caught: Suspect | None, suspect: Suspect) -> Node:
        flipped = suspect.number in self.state.flipped
        return h.button(
            on_click(f"suspect-{suspect.number}", partial(self._tap, suspect)),
            class_=card_look(flipped, found=suspect == caught),
        )[mugshot(suspect, crossed=flipped)]

    def _offer(self, left: list[Suspect], key: str) -> Node:
        if len({each in ASKS[key].fits for each in left}) == 1:
            control = refused(f"ask-{key}", "You already know the answer to that one.")
        else:
            control = on_click(f"ask-{key}", partial(self._ask, key))
        return h.button(".sl-button", control)[ASKS[key].words]

    def parts(self) -> Parts:
        asked, caught = self.state.asked, self.caught
        task: Node
        if caught:
            again = action("new-case", "Try another case", self._new_case, main=False)
            task = h.div(".qu-again")[again]
        elif to_flip := self._to_flip:
            last = asked[-1]
            told = [
                h.p(".qu-answer")[ASKS[last].words, " ", h.b[f"{self._yes_or_no(last)}!"]],
                prose(f"Tap everyone it **can’t** be: {len(to_flip)} to go."),
            ]
            task = [
                h.div(".qu-reply", say(told))[told],
                h.div[action("flip", "Flip them for me", self._flip, main=False)],
            ]
        else:
            offers = map(partial(self._offer, self.state.left(self.seed)), HALVING | NARROW)
            task = [h.div(".qu-asks")[offers], h.small[self._tip]]
        notes = h.ol(".qu-notes", aria_label="Your questions")[
            (h.li[ASKS[key].words, " ", h.b[self._yes_or_no(key)]] for key in asked)
        ]
        return Parts(poster(partial(self._tile, caught)), [task, notes])
