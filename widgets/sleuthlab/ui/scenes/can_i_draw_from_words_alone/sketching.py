"""The staged case: six parts drawn from a witness's words, while the faces fall away."""

from collections.abc import Iterator
from functools import partial
from random import Random

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.breaking_point.suspects import Suspect as Speaker
from sleuthlab.course.lessons.can_i_draw_from_words_alone import deck, ink
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import Casebook
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.suspects import PARTS, Suspect, label, suspects
from sleuthlab.painter.testimony import script
from sleuthlab.text import count
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import icon, picture, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, finding, prose, speech
from sleuthlab.ui.pad.tools import pad_view
from sleuthlab.ui.scenes.can_i_draw_from_words_alone.easel import (
    Easel,
    has_begun,
    offender_of,
    poster_of,
    seen_in,
)


def witness(lesson: Frame[Casebook]) -> Speaker:
    return Random(f"{lesson.work.seed} witness").choice(LINE_UP)


def wanted(drawing: Drawing, words: str) -> Element:
    return h.figure(".dw-poster")[
        h.b["Wanted"], picture(drawing.picture().svg(), drawing.description), h.figcaption[words]
    ]


def draw(easel: Easel, lesson: Frame[Casebook]) -> Page:
    play, poster = lesson.work.play, poster_of(lesson.work)
    if play.finished == len(PARTS):
        return _caught(lesson)
    at, offender = play.finished, offender_of(poster)
    part = PARTS[at]
    truth, matched = offender.parts[part], play.matched > at
    begun = has_begun(poster.sketch, part)
    phrases = script().part[part].variant[truth]

    def match() -> None:
        play.matched = max(play.matched, at + 1)

    def draw_it() -> None:
        easel.draw_for(offender, part)
        match()

    verdict: Node = None
    main: Node  # It keeps one key, and so the keyboard's focus, from part to part.
    if matched:
        verdict = h.p(".dw-read.dw-agreed")[icon("tick"), _narrowed(offender, at)]
        words = "Who is it?" if at + 1 == len(PARTS) else "Next part"
        main = action("part", words, partial(setattr, play, "finished", at + 1))
    elif begun:
        seen = seen_in(poster.sketch, part)
        guess = f"sees {label(part, seen)}" if seen else "is not sure yet"
        verdict = h.p(".dw-read")[
            icon("search"), f"The computer {guess}. Keep drawing, or tap “I meant”."
        ]
        main = action("part", f"I meant {label(part, truth)}", match)
    else:
        main = h.button(".sl-button", refused("part", "Draw it first."))["Next part"]
    lead = [
        prose(f"Part {at + 1} of {len(PARTS)}. Draw to catch the **offender**."),
        h.div(".dw-testimony", data_key=part)[speech(witness(lesson), phrases.says[0])],
        h.p(".dw-tip")[icon("bulb"), phrases.tip],
    ]
    task = [
        h.div(".dw-buttons")[
            main,
            h.button(".ls-quiet", on_click("for-me", draw_it))["Draw it for me"],
        ],
        h.div(say(verdict))[verdict],
    ]
    stage = h.div(".dw-studio")[pad_view(easel.pad), _line_up(offender, at + matched, matched)]
    title = f"Draw {label(part, truth)}"
    return Page(title, lead, stage, task, f"Draw all {len(PARTS)} parts first.")


def _narrowed(offender: Suspect, at: int) -> str:
    before, after = (len(deck.fitting(offender, parts)) for parts in (at, at + 1))
    opening = f"{label(PARTS[at], offender.variants[at]).capitalize()}!"
    if after < before:
        return f"{opening} That rules out {count(before - after, 'face')}."
    spare = after == 1 and at + 1 < len(PARTS)
    return f"{opening} That fits too." + " Finish your poster: you will need it." * spare


def _line_up(offender: Suspect, parts: int, fresh: bool) -> Element:
    """Those just ruled out are drawn once more, to be seen falling."""
    left = deck.fitting(offender, parts)
    shown = deck.fitting(offender, parts - fresh)

    def cards() -> Iterator[Element]:
        for suspect in suspects():
            face: Node = None
            if left == [suspect]:
                face = h.b["?"]
            elif suspect in shown:
                face = picture(suspect.svg())
            falls = suspect in shown and suspect not in left
            yield h.span(class_={"dw-falls": falls}, style=f"--n:{suspect.number}")[face]

    words = f"{len(left)} of {len(suspects())} faces left"
    if len(left) == 1:
        words = "1 face left. No peeking!"
    return h.div(".dw-line-up")[
        h.p(".ls-caption")[words],
        h.div(role="img", aria_label=f"The line-up: {words}")[cards()],
    ]


def _caught(lesson: Frame[Casebook]) -> Page:
    play, poster = lesson.work.play, poster_of(lesson.work)
    offender = offender_of(poster)
    needed = next(n for n in range(len(PARTS) + 1) if len(deck.fitting(offender, n)) == 1)
    trail = " → ".join(str(len(deck.fitting(offender, n))) for n in range(needed + 1))
    stage = h.div(".dw-pair")[
        wanted(ink.unpack(poster.sketch), f"by {lesson.work.name}"),
        h.figure(".dw-caught")[
            picture(offender.svg(), offender.description),
            h.figcaption["“That’s me! How did you know?”"],
            h.span(".sl-stamp")["Caught"],
        ],
    ]
    again = partial(setattr, play, "finished", len(PARTS) - 1)
    task = [
        finding(
            prose(f"Each part narrowed the crowd: **{trail}**."),
            prose(
                f"It took only **{count(needed, 'part')}**. But could a description fit **two** "
                "people?"
            ),
        ),
        h.button(".ls-quiet", on_click("touch-up", again))["Touch up my sketch"],
    ]
    lead = prose(f"Words alone picked one face out of **{len(suspects())}**.")
    return Page(f"It was {offender.name}!", lead, stage, task)
