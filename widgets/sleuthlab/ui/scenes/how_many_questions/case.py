"""The opening case: the learner chooses questions, and flips the faces that they rule out."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.suspects import LINE_UP, Suspect, Trait
from sleuthlab.course.lessons.how_many_questions import CROWD
from sleuthlab.course.lessons.how_many_questions.searches import (
    ASKS,
    BITS,
    HALVING,
    NARROW,
    Searches,
)
from sleuthlab.refusal import Refused
from sleuthlab.text import count
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, finding, prose, speech
from sleuthlab.ui.pieces.poster import card_look
from sleuthlab.ui.tabletop import mugshot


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


def find_the_culprit(lesson: Frame[Searches]) -> Page:
    play, seed = lesson.work.play, lesson.work.seed
    left, culprit = play.left(seed), play.culprit(seed)
    cleared = {suspect.number for suspect in LINE_UP if suspect not in left}
    to_flip = cleared - play.flipped
    solved = len(left) == 1

    def answer(key: str) -> str:
        return "Yes" if culprit in ASKS[key].fits else "No"

    def ask(key: str) -> None:
        play.asked.append(key)
        now = play.left(seed)
        # There is nothing to work out from a name, or from the last answer.
        if len(ASKS[key].fits) == 1 or len(now) == 1:
            play.flipped = {suspect.number for suspect in LINE_UP if suspect not in now}
        if len(now) == 1:
            play.own, play.raced = list(play.asked), []

    def tap(suspect: Suspect) -> None:
        if solved or suspect.number in play.flipped:
            raise Refused("This case is solved." if solved else f"{suspect.name} is ruled out.")
        if not to_flip:
            ask(f"is_{suspect.number}")
        elif suspect.number in to_flip:
            play.flipped.add(suspect.number)
        else:
            raise Refused(f"It could still be {suspect.description}.")

    def tile(suspect: Suspect) -> Node:
        flipped = suspect.number in play.flipped
        return h.button(
            on_click(f"suspect-{suspect.number}", partial(tap, suspect)),
            class_=card_look(flipped, found=solved and suspect == culprit),
        )[mugshot(suspect, crossed=flipped)]

    def new_case() -> None:
        play.case, play.asked, play.flipped = play.case + 1, [], set()

    def offer(key: str) -> Node:
        if len(ASKS[key].left(left, culprit)) == len(left):
            control = refused(f"ask-{key}", "You already know the answer to that one.")
        else:
            control = on_click(f"ask-{key}", partial(ask, key))
        return h.button(".sl-button", control)[ASKS[key].words]

    task: Node
    if solved:
        task = [
            finding(
                prose(
                    f"It was **{culprit.name}**! You used **{count(len(play.asked), 'question')}**."
                )
            ),
            h.div(".qu-aside")[speech(culprit, _confession(len(play.asked)))],
            h.div[action("new-case", "Try another case", new_case, main=False)],
        ]
    elif to_flip:
        last = play.asked[-1]
        told = [
            h.p(".qu-answer")[ASKS[last].words, " ", h.b[f"{answer(last)}!"]],
            prose(f"Tap everyone it **can’t** be: {len(to_flip)} to go."),
        ]
        task = [
            h.div(".qu-reply", say(told))[told],
            h.div[action("flip", "Flip them for me", partial(play.flipped.update, cleared), False)],
        ]
    else:
        task = [
            h.div(".qu-asks")[map(offer, HALVING | NARROW)],
            h.small["Feeling lucky? Tap a face to ask, “Is it you?”"],
        ]
    notes = h.ol(".qu-notes", aria_label="Your questions")[
        (h.li[ASKS[key].words, " ", h.b[answer(key)]] for key in play.asked)
    ]
    lead = prose(
        f"One of these {CROWD} took it. Ask **yes or no** questions. Use as few as you can."
    )
    todo = None if play.own else "Find who took it first."
    return Page("Who took the trophy?", lead, poster(tile), [task, notes], todo)


def _confession(asked: int) -> str:
    if asked < BITS:
        return "Caught already? You were lucky!"
    return "You got me. Could anyone be quicker?" if asked == BITS else "You got me, in the end!"


def line_up(_: Frame[Searches], __: int | None) -> Node:
    return poster()
