"""Several witnesses: agreeing about one part, and each describing their own."""

from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art.faces import part_icon
from sleuthlab.course.lessons.can_i_trust_the_witness import (
    ALL_RIGHT,
    BEA,
    GUS,
    NELL,
    SECOND,
    WITNESSES,
)
from sleuthlab.course.lessons.can_i_trust_the_witness.alarms import (
    RELIABILITY,
    SCARS,
    chance_of_scar,
    split,
)
from sleuthlab.course.lessons.can_i_trust_the_witness.notes import PANEL, PERCENT, Notes
from sleuthlab.painter.suspects import COUNT, PART_TITLES, PARTS
from sleuthlab.text import decimal, percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import choices, picture, pressed, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, finding, prose, speech
from sleuthlab.ui.pieces.chance_bar import gauge
from sleuthlab.ui.scenes.can_i_trust_the_witness.figures import block, portrait

_CALLED = (BEA, GUS, NELL)
# Each is the fewest that keeps every count whole.
_CASES = COUNT * RELIABILITY.denominator ** len(_CALLED)
_POSTERS = RELIABILITY.denominator**PANEL
_SIDE = RELIABILITY.denominator ** (PANEL // 2)
_SOURCES: dict[str, Node] = {"saw": "saw it themselves", "heard": f"just repeat {BEA.name}"}


def both_say_scar(_: Frame[Notes], __: int | None) -> Node:
    return [
        speech(BEA, "A scar. I told you."),
        speech(GUS, "I was up my ladder. I saw a scar too!"),
        h.p(".ls-caption")[f"On {BEA.name}’s word alone, it was {percent(chance_of_scar())}."],
    ]


def second_opinion(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play

    def suppose(source: str) -> None:
        if source == "heard" or play.gossip:
            play.gossip = source == "heard"

    rows = [_sieve(h.span(".tw-portrait.tw-nobody")["?"], "Before anyone speaks", 0)]
    for place, witness in enumerate(_CALLED, 1):
        if place <= play.called:
            echo = bool(play.gossip) and place > 1
            words = f"{witness.name} " + (f"repeats {BEA.name}" if echo else "says “scar”")
            rows.append(_sieve(portrait(witness), words, 1 if echo else place))
        elif place == play.called + 1:
            call = partial(setattr, play, "called", place)
            rows.append(
                h.div(".tw-sieve.tw-waiting")[
                    portrait(witness), action(f"call-{place}", f"Call {witness.name}", call)
                ]
            )
    lead = [
        prose(f"Picture **{_CASES:,} cases**, and keep only those that fit what you hear."),
        prose(
            f"Each “scar” keeps **{PERCENT}%** of the cases with one, and **{100 - PERCENT}%** of "
            "the rest."
        ),
    ]
    task: list[Node] = []
    todo: str | None = "Call both of the other witnesses first."
    if play.called == len(_CALLED):
        source = choices(
            "source",
            f"What if {GUS.name} and {NELL.name}…",
            _SOURCES,
            "heard" if play.gossip else "saw",
            suppose,
        )
        task.append(source)
        todo = f"See what happens if they just repeat {BEA.name}." if play.gossip is None else None
    if play.gossip:
        task.append(
            finding(
                prose(f"Still **{percent(chance_of_scar())}**. Repeating rules nothing out."),
                prose(
                    "Witnesses count in full only if they are **independent**: one’s mistake does "
                    "not affect another’s."
                ),
            )
        )
    elif play.called == len(_CALLED):
        three = percent(chance_of_scar(witnesses=play.called))
        task.append(
            finding(
                prose(f"Three agree, and it reaches **{three}**."),
                prose(f"But did they all see it? Try “**{_SOURCES['heard']}**”.") if todo else None,
            )
        )
    elif play.called > 1:
        two = percent(chance_of_scar(witnesses=2))
        task.append(
            finding(
                prose(f"Two agree, and it is barely over half: **{two}**."),
                recalled(SECOND, lesson),
            )
        )
    return Page("A second opinion", lead, h.div(".tw-sieves")[rows], task, todo)


def _sieve(speaker: Element, words: str, witnesses: int) -> Element:
    left, chance = split(_CASES, SCARS, RELIABILITY, witnesses), chance_of_scar(witnesses=witnesses)
    return h.div(".tw-sieve")[
        speaker,
        h.div[
            h.b[words],
            gauge(chance),
            h.span(".tw-counts")[
                h.span[block(True, 1), f"{int(left.true_alarms):,} scar"],
                h.span[f"{int(left.false_alarms):,} no scar", block(False, 1)],
            ],
        ],
        h.strong[percent(chance)],
    ]


def _seat(at: int) -> Node:
    return [
        portrait(WITNESSES[at]),
        h.span(".tw-part")[picture(part_icon(PARTS[at]))],
        h.b[WITNESSES[at].name],
        h.small[PART_TITLES[PARTS[at]]],
    ]


def one_part_each(_: Frame[Notes], __: int | None) -> Node:
    return [
        speech(WITNESSES[-1], "Between us, we can hardly go wrong!"),
        h.div(".tw-panel")[(h.span[_seat(at)] for at in range(PANEL))],
    ]


def all_right(lesson: Frame[Notes]) -> Page:
    heard = lesson.work.play.panel
    done, chance = len(heard) == PANEL, RELIABILITY ** len(heard)

    def hear(at: int) -> None:
        if at not in heard and not done:
            heard.append(at)

    seats = (
        h.button(on_click(f"hear-{at}", partial(hear, at)), aria_pressed=pressed(at in heard))[
            _seat(at)
        ]
        for at in range(PANEL)
    )
    # The witnesses trim the square's width and its height by turns.
    columns, rows = (_SIDE * RELIABILITY ** ((len(heard) + odd) // 2) for odd in (1, 0))
    square = h.div(".tw-square", aria_hidden="true")[
        block(False, _SIDE, _SIDE), block(False, columns, rows)
    ]
    faultless: Node = [
        h.b[f"{_POSTERS * chance} of {_POSTERS}"],
        " posters have no mistake",
        "" if done else " yet",
    ]
    left = h.p(".ls-caption", say(faultless))[faultless]
    factors = " × ".join([decimal(RELIABILITY, 1)] * len(heard))
    product = f"{factors} = {decimal(chance, len(heard))}" if len(heard) > 1 else None
    task = [
        h.div(".ls-sum.tw-product")[product] if product else None,
        finding(
            prose(
                "Most posters have **at least one mistake**. Each new part is one more chance to "
                "go wrong."
            ),
            recalled(ALL_RIGHT, lesson),
        )
        if done
        else None,
    ]
    lead = prose(
        f"Picture {_POSTERS} wanted posters. **Tap each witness** to add their part. Each time, "
        f"{PERCENT}% of the right ones stay right."
    )
    stage = [h.div(".tw-panel.tw-small")[seats], square, left]
    return Page(
        "Is the whole poster right?",
        lead,
        stage,
        task,
        None if done else f"Hear all {PANEL} witnesses first.",
    )
