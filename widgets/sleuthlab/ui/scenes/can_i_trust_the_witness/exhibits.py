"""The learner's testimony, set against the truth."""

from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art.poster import grade_mark
from sleuthlab.course.lessons.can_i_trust_the_witness.last_game import last_game
from sleuthlab.course.lessons.can_i_trust_the_witness.notes import Notes, Sketch
from sleuthlab.course.lessons.can_i_trust_the_witness.testimony import Testimony
from sleuthlab.painter.saved import SHELF
from sleuthlab.painter.suspects import PART_TITLES, PARTS, label
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import icon, picture
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.scenes.can_i_trust_the_witness import figures


def truth(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    done = play.turned >= set(range(len(play.testimony)))
    stage = h.div(".tw-exhibits")[
        (
            _checked(each, "You said") if at in play.turned else _unchecked(play, at)
            for at, each in enumerate(play.testimony)
        ),
        _checked(play.game_testimony, "In the game") if play.game_testimony else None,
        _graded(play.game_sketch) if play.game_sketch else None,
    ]
    lead = prose("Both have been caught. **Turn over each card**, and check your story.")
    task = [_verdict(play), _from_the_game(lesson)] if done else None
    todo = None if done else "Turn over the cards first."
    return Page("How did you do?", lead, stage, task, todo)


def _verdict(play: Notes) -> Node:
    marks, reliability = play.marks, play.reliability
    if reliability is None:
        return None
    moral = (
        "Flawless, this time! Most witnesses slip."
        if all(marks)
        else "You were honest, and still not always right."
    )
    return finding(
        prose(
            f"You got **{sum(marks)} of {len(marks)}** parts right. Your **reliability** on this "
            f"small test is **{percent(reliability)}**."
        ),
        prose(f"{moral} So how far should a detective trust one witness?"),
    )


def _from_the_game(lesson: Frame[Notes]) -> Node:
    play = lesson.work.play

    def use(work: Testimony | Sketch | None) -> None:
        play.game_testimony = work if isinstance(work, Testimony) else None
        play.game_sketch = work if isinstance(work, Sketch) else None

    if play.game_testimony or play.game_sketch:
        return h.button(".ls-quiet", on_click("game", partial(use, None)))["Leave that game out"]
    found = last_game(lesson.nearby.get(SHELF, ""), lesson.work.name)
    if not found:
        return None
    kind = "poster" if isinstance(found.work, Sketch) else "statement"
    return [
        h.small[f"This browser has {found.player}’s {kind} from Painter Detective. Is that you?"],
        h.div[action("game", f"Check that {kind} too", partial(use, found.work), main=False)],
    ]


def _unchecked(play: Notes, at: int) -> Element:
    said = play.testimony[at].said
    turn = h.button(on_click(f"turn-{at}", partial(play.turned.add, at)))[
        figures.card_back("Turn over")
    ]
    lines = [h.li[h.span(".sl-icon")["?"], label(*each)] for each in said.items()]
    return _exhibit(figures.sketch(said), "You said", turn, lines)


def _checked(testimony: Testimony, caption: str) -> Element:
    suspect = testimony.seen.suspect
    lines = [
        h.li(class_="tw-right" if right else "tw-wrong")[
            icon("tick" if right else "cross"),
            h.span(".sl-unseen")["Right: " if right else "Wrong: "],
            h.span[None if right else h.b["It was "], label(part, suspect.parts[part])],
        ]
        for part, right in testimony.right.items()
    ]
    return _exhibit(figures.sketch(testimony.said), caption, figures.card(suspect, "face"), lines)


def _graded(sketch: Sketch) -> Element:
    lines = [
        h.li[h.span(".sl-icon")[picture(grade_mark(grade))], f"{PART_TITLES[part]}: {grade}"]
        for part in PARTS
        if (grade := sketch.grades.get(part))
    ]
    drawn = picture(sketch.drawing.picture().svg(), sketch.drawing.description)
    return _exhibit(drawn, "Your poster", figures.card(sketch.seen.suspect, "face"), lines)


def _exhibit(drawn: Element, caption: str, card: Element, lines: list[Element]) -> Element:
    return h.div(".tw-exhibit")[h.span(".tw-easel")[drawn, h.b[caption]], card, h.ul[lines]]
