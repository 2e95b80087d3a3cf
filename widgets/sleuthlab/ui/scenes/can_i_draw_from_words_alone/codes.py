"""Six yes/no traits: building faces from them, and hunting for a twin by hand."""

from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.course.lessons.can_i_draw_from_words_alone import FIRST_CROWDS
from sleuthlab.course.lessons.can_i_draw_from_words_alone.crowds import (
    CODES,
    CROWD,
    TRAITS,
    bit,
    deal,
    twins,
)
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import Casebook
from sleuthlab.text import count
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import icon, picture, pressed, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import finding, prose
from sleuthlab.ui.scenes.can_i_draw_from_words_alone.people import badge, described, face, has

_MODEL = 1  # Whose colours the built faces have.


def build(lesson: Frame[Casebook]) -> Page:
    play = lesson.work.play
    done = len(play.flipped) == len(TRAITS)

    def flip(trait: int) -> None:
        play.code ^= bit(trait)
        if trait not in play.flipped:
            play.flipped.append(trait)

    switches = (
        h.button(
            on_click(f"trait-{trait}", partial(flip, trait)),
            class_={"dw-new": trait not in play.flipped},
            aria_pressed=pressed(bool(play.code & bit(trait))),
        )[name.capitalize(), h.b["1" if play.code & bit(trait) else "0"]]
        for trait, name in enumerate(TRAITS)
    )
    made = [0]
    for trait in play.flipped:
        made += [code | bit(trait) for code in made]
    doubling = " × ".join("2" * len(play.flipped)) + " = " if play.flipped[1:] else ""
    total = [doubling, count(len(made), "face")]
    stage = [
        h.div(".dw-builder")[
            badge(play.code, _MODEL, "Code"),
            h.div(".dw-all", role="img", aria_label=f"{count(len(made), 'face')} so far")[
                [
                    h.span(class_={"dw-this": code == play.code}, data_key=code)[
                        picture(face(code, _MODEL))
                    ]
                    for code in made
                ],
                (h.i for _ in range(CODES - len(made))),
            ],
        ],
        h.p(".ls-sum.dw-doubling", say(total))[total],
    ]
    task = [
        h.div(".dw-switches")[switches],
        finding(prose(f"Each trait **doubles** the faces. So there are **{CODES} codes**."))
        if done
        else None,
    ]
    lead = [
        prose("Try a simpler witness, who only says **yes (1)** or **no (0)**."),
        prose(
            f"Each switch is a **trait**. Together they make a **code**. Flip all {len(TRAITS)}."
        ),
    ]
    return Page("Faces as codes", lead, stage, task, None if done else "Flip every switch first.")


def hundred_crowds(_: Frame[Casebook], guess: int | None) -> Node:
    code, marked = bit(0) | bit(2) | bit(5), guess or 0
    words = f"{FIRST_CROWDS} crowds, with {marked} picked out"
    return [
        h.div(".dw-twins")[badge(code, 3, "Offender"), h.b["="], badge(code, 7, "Twin")],
        h.p(".ls-caption")["Same code, so twins. Colours do not count."],
        h.div(".dw-hundred", role="img", aria_label=words)[
            (h.i(class_={"dw-on": at < marked}) for at in range(FIRST_CROWDS))
        ],
        h.p(".ls-caption")[f"Each square is a crowd of {CROWD}."],
    ]


def hunt(lesson: Frame[Casebook]) -> Page:
    play = lesson.work.play
    crowd = deal(lesson.work.seed, 0)
    code, traits = crowd[0], range(len(TRAITS))
    known = sum(map(bit, traits if play.spotted else play.asked))
    left = [person for person in range(1, CROWD) if not (crowd[person] ^ code) & known]
    done = known == CODES - 1 or not left

    def check(person: int) -> None:
        differences = [trait for trait in traits if (crowd[person] ^ code) & bit(trait)]
        play.spotted = not differences
        if differences:
            lesson.remark = f"Not a twin: that one has {has(crowd[person], differences[0])}."

    def ask(trait: int) -> None:
        play.asked.append(trait)
        lesson.remark = None

    def card(person: int) -> Element:
        if person not in left:
            return h.i
        art = picture(face(crowd[person], person), described(crowd[person]))
        if done:
            return h.span[art, h.b["Twin"]]
        return h.button(on_click(f"face-{person}", partial(check, person)))[art]

    def clue(trait: int) -> Element:
        key, used = f"clue-{trait}", trait in play.asked
        wired = refused(key, "You have used it.") if used else on_click(key, partial(ask, trait))
        return h.button(wired)[has(code, trait).capitalize(), icon("tick" if used else "search")]

    offender = h.span(".dw-offenders")[picture(face(code), described(code)), h.b["Offender"]]
    stage = h.div(".dw-hunt")[offender, map(card, range(1, CROWD))]
    standing = lesson.remark or f"{len(left)} could still be a twin."
    task: Node = [
        h.div(".dw-switches")[map(clue, traits)],
        h.p(".ls-reply", say(standing))[standing],
    ]
    if done:
        found = "**No twin** this time. The code points to the offender alone."
        if left:
            found = f"**{count(twins(crowd), 'twin')}!** The wrong person could be arrested."
        task = finding(prose(found), prose("But that is one crowd. What did your neighbour get?"))
    lead = [
        prose(f"Here are {CROWD} people with random codes. Is there a twin?"),
        h.div(".dw-brief")[
            badge(code, 0, "Offender"),
            prose("**Tap a twin**, or tap the clues to rule people out. Colours do not count."),
        ],
    ]
    todo = None if done else "Find a twin, or use every clue."
    return Page("Hunt the twin", lead, stage, task, todo)
