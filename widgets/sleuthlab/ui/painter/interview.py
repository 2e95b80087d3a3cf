"""The testimony: a witness, the questions for them, and the pad."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art.faces import part_icon
from sleuthlab.painter.round import Done, View
from sleuthlab.painter.solo import DETECTIVE, MAX_QUESTION, Setting
from sleuthlab.painter.suspects import PART_TITLES
from sleuthlab.ui.core.controls import on_click, on_submit
from sleuthlab.ui.core.parts import icon, picture
from sleuthlab.ui.pad.pad import Pad
from sleuthlab.ui.pad.tools import pad_view
from sleuthlab.ui.painter.pieces import Play, witness_card


def scene(view: View, setting: Setting, pad: Pad, dial: Node, asking: Node, play: Play) -> Element:
    seat, part = view.turns[view.turn]
    last = view.turn + 1 == len(view.turns)
    # Keyed by part, so that a click just as time runs out cannot skip the next part too.
    done = on_click(f"done-{part}", lambda: play(Done(DETECTIVE)))
    return h.main(".pd-interview", data_key="interview")[
        h.header(".pd-task")[
            h.div[_progress(view), h.h2[f"Draw the {PART_TITLES[part].lower()}"]], dial
        ],
        h.section(".pd-talk")[witness_card(setting.witnesses[seat - 1]), _speech(view)],
        asking,
        h.button(".sl-button.sl-primary.pd-done", done, data_focus=True)[
            "Done", h.span[": finish the poster" if last else ": next part"], icon("next")
        ],
        pad_view(pad),
    ]


def questions(
    view: View, suggestions: Sequence[str], typed: int, ask: Callable[[str, bool], object]
) -> Element:
    """`typed` counts the questions typed so far. A new count brings an empty field."""
    submit = on_submit(f"typed-{view.part}", lambda form: ask(form.get("question", ""), True))
    return h.section(".pd-ask", aria_label="Ask the witness")[
        h.div(".pd-suggestions")[
            [
                h.button(on_click(f"ask-{view.part}-{n}", partial(ask, question, False)))[question]
                for n, question in enumerate(suggestions)
            ]
        ],
        h.form(submit)[
            h.input(
                type="text",
                name="question",
                maxlength=MAX_QUESTION,
                autocomplete="off",
                placeholder="Or ask your own…",
                aria_label="Your own question",
                data_key=f"question-{typed}",
                data_control="question",
            ),
            h.button(".sl-button", type="submit")["Ask"],
        ],
    ]


def _progress(view: View) -> Element:
    words = f"Part {view.turn + 1} of {len(view.turns)}"
    return h.div(".pd-progress", role="img", aria_label=words)[
        [
            h.span(
                class_={"pd-past": turn < view.turn, "pd-now": turn == view.turn},
                title=PART_TITLES[part],
            )[picture(part_icon(part))]
            for turn, (_, part) in enumerate(view.turns)
        ]
    ]


def _speech(view: View) -> Element:
    bubbles = [
        h.p(".pd-asked" if remark.seat == DETECTIVE else ".pd-said", data_key=n)[remark.words]
        for n, remark in enumerate(view.remarks)
        if remark.part == view.part
    ]
    return h.div(".pd-speech", tabindex="0", role="log", aria_label="Testimony")[h.div[bubbles]]
