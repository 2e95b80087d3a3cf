"""Codes that are chosen, not dealt: no twins, and then room for a mistake."""

from collections.abc import Iterable, Mapping
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art.faces import part_icon
from sleuthlab.course.lessons.can_i_draw_from_words_alone import WRONG_PART, deck, ink
from sleuthlab.course.lessons.can_i_draw_from_words_alone.borrowing import latest_poster
from sleuthlab.course.lessons.can_i_draw_from_words_alone.crowds import (
    CODES,
    CROWD,
    deal,
    framed_share,
    shared,
    spelt,
    spread_out,
)
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import Casebook, Likeness
from sleuthlab.painter.drawing import Drawing, Ink, Pen, Stroke
from sleuthlab.painter.saved import SHELF
from sleuthlab.painter.suspects import PARTS, VARIANTS, Suspect, label, suspects
from sleuthlab.text import count, percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import icon, picture, pressed, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, finding, prose, speech
from sleuthlab.ui.scenes.can_i_draw_from_words_alone.easel import (
    by_computer,
    offender_of,
    poster_of,
    without,
)
from sleuthlab.ui.scenes.can_i_draw_from_words_alone.people import hole, occupants, short_title
from sleuthlab.ui.scenes.can_i_draw_from_words_alone.sketching import wanted, witness

BY_HAND = 3
_RIVALS = 3


def spread(lesson: Frame[Casebook]) -> Page:
    play = lesson.work.play
    crowd = spread_out(deal(lesson.work.seed, 0), play.spread)
    crowded = shared(crowd)

    def sort_out(*codes: int) -> None:
        play.spread = list(dict.fromkeys([*play.spread, *codes]))

    def place(code: int) -> Element:
        inside = occupants(crowd, code, 0)
        if code not in crowded:
            return hole(code, inside)
        wired = on_click(f"hole-{code}", partial(sort_out, code))
        words = f"{len(inside)} people share {spelt(code)}"
        return h.button(".dw-crowded", wired, aria_label=words)[inside, h.b[len(inside)]]

    task: Node
    if crowded:
        rest = len(play.spread) >= BY_HAND
        to_go = f"{count(len(crowded), 'crowded hole')} to go"
        task = h.div(".sl-row")[
            action("rest", "Sort out the rest", partial(sort_out, *crowded)) if rest else None,
            h.span(say(to_go))[to_go],
        ]
    else:
        task = finding(
            prose(f"**No twins!** {CODES} codes are enough for {CROWD}, if you **choose** them."),
            prose(
                "But get one trait wrong, and the code fits someone else "
                f"**{percent(framed_share(crowd))}** of the time."
            ),
        )
    lead = [
        prose("A game designer can **choose** the codes. Here is your first crowd again."),
        prose("**Tap a crowded hole** to move its extra people into empty ones."),
    ]
    stage = h.div(".dw-holes.dw-chosen")[map(place, range(CODES))]
    todo = "Give everyone their own hole first." if crowded else None
    return Page("Be the designer", lead, stage, task, todo)


def second_thoughts(lesson: Frame[Casebook], _: int | None) -> Node:
    return [
        speech(witness(lesson), "Oh dear. I may have got one part wrong…"),
        h.div(".dw-pinned")[_poster(poster_of(lesson.work), {}, "Your poster")],
    ]


def _poster(poster: Likeness, wrong: Mapping[str, str], words: str) -> Element:
    """The `wrong` parts are redrawn in red, and the computer stands in for a blank sheet."""
    offender = offender_of(poster)
    variants = tuple({**offender.parts, **wrong}.values())
    drawing = ink.unpack(poster.sketch)
    strokes = without(drawing, wrong)
    for part in PARTS:
        if part in wrong:
            red = Pen(ink=Ink.RED)
            strokes += (Stroke(stroke.points, red) for stroke in by_computer(variants, part))
        elif drawing.blank:
            strokes += by_computer(offender.variants, part)
    return wanted(Drawing(tuple(strokes)), "An example" if drawing.blank else words)


def _score(suspect: Suspect, described: Mapping[str, str], guilty: bool) -> Element:
    fits = [suspect.parts[part] == variant for part, variant in described.items()]
    return h.li(class_={"dw-guilty": guilty}, data_key=suspect.number)[
        picture(suspect.svg()),
        h.span[h.b[suspect.name], h.small[" the offender"] if guilty else None],
        h.strong[f"{sum(fits)} of {len(fits)}"],
        _ticks(fits),
    ]


def _ticks(fits: Iterable[bool]) -> Element:
    return h.div(".dw-ticks", aria_hidden="true")[
        (h.i(class_={"dw-on": fit})[icon("tick" if fit else "cross")] for fit in fits)
    ]


def differing(parts: int, apart: int) -> Element:
    """For a question: how two faces match a poster that has nothing wrong."""
    words = f"A perfect poster fits the offender fully. Any other misses {apart} or more."
    return h.div(".dw-apart", role="img", aria_label=words)[
        h.p(".ls-caption")["If the poster had nothing wrong:"],
        h.b["The offender"],
        _ticks([True] * parts),
        h.b["Another face, at best"],
        _ticks(at >= apart for at in range(parts)),
    ]


def spoil(lesson: Frame[Casebook]) -> Page:
    play = lesson.work.play
    poster = play.borrowed or poster_of(lesson.work)
    offender = offender_of(poster)
    described = deck.misdescribed(offender, [PARTS[at] for at in play.wrong])
    wrong = {PARTS[at]: described[PARTS[at]] for at in play.wrong}
    rivals = deck.rivals(offender, described)[:_RIVALS]
    ranked = sorted([offender, *rivals], key=lambda suspect: -deck.matches(suspect, described))

    def flip(at: int) -> None:
        play.wrong, play.spoilt = sorted({*play.wrong} ^ {at}), True

    def borrow(other: Likeness | None) -> None:
        play.borrowed = other

    buttons = (
        h.button(
            on_click(f"spoil-{part}", partial(flip, at)),
            aria_pressed=pressed(part in wrong),
        )[
            picture(part_icon(part)),
            short_title(part),
            h.span(".sl-unseen")[f": {label(part, described[part])} "],
            h.b["Wrong"] if part in wrong else None,
        ]
        for at, part in enumerate(PARTS)
    )
    swap = None
    if play.borrowed:
        swap = h.button(".ls-quiet", on_click("swap", partial(borrow, None)))["Use today’s poster"]
    elif other := latest_poster(lesson.nearby.get(SHELF, "")):
        wired = on_click("swap", partial(borrow, other))
        swap = h.button(".ls-quiet", wired)["Use my poster from the game"]
    lead_by = deck.matches(offender, described) - deck.matches(rivals[0], described)
    standing = _standing(offender, len(wrong), lead_by)
    stage = [
        h.div(".dw-pair.dw-trial")[
            h.div[
                _poster(poster, wrong, "From your game" if play.borrowed else "Your poster"), swap
            ],
            h.div[
                h.span(".sl-label")[f"Best matches of all {len(suspects())}"],
                h.ol(".dw-scores")[(_score(s, described, s is offender) for s in ranked)],
            ],
        ],
        h.div(".dw-parts", role="group", aria_label="Parts to spoil")[buttons],
        h.p(".ls-caption.dw-standing", say(standing))[standing],
    ]
    task = _why_it_survives(lesson) if play.spoilt else None
    lead = prose(
        "Now **spoil more parts**. Can you get the wrong person arrested?"
        if play.spoilt
        else "**Tap one part** to make it wrong. Who matches the poster best now?"
    )
    todo = None if play.spoilt else "Spoil a part first."
    return Page("Spoil your poster", lead, stage, task, todo)


def _standing(offender: Suspect, wrong: int, lead_by: int) -> str:
    if lead_by > 0:
        result = f"{offender.name} is {'still ' * bool(wrong)}the best match."
    else:
        result = "The wrong person is arrested!" if lead_by else "It is a tie!"
    return f"{count(wrong, 'wrong part')}. {result}"


def _why_it_survives(lesson: Frame[Casebook]) -> Element:
    apart, parts = deck.fewest_differences(suspects()), len(PARTS)
    kinds = sorted(map(len, VARIANTS.values()))
    return finding(
        prose(f"We **designed** these faces. Any two differ in **at least {apart} parts**."),
        prose(
            f"With one part wrong, the offender still fits **{parts - 1}**. "
            f"Nobody else can fit more than **{parts - apart + 1}**."
        ),
        h.small[
            f"It helps that each part has {kinds[0]} to {kinds[-1]} kinds, not just yes or no."
        ],
        recalled(WRONG_PART, lesson),
    )
