"""The scenes with no clock running: the case file, the pause, and the rules."""

from collections.abc import Callable

import htpy as h
from htpy import Element, Node

from sleuthlab.art import faces, poster, svg
from sleuthlab.art.palette import EDGE, INK
from sleuthlab.painter.round import Done, Phase, View
from sleuthlab.painter.solo import DETECTIVE, Pace, Setting
from sleuthlab.painter.suspects import PART_TITLES
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import choices, icon, picture
from sleuthlab.ui.painter.pieces import Play, witness_card

_PACES: dict[Pace, Node] = {"standard": "30 s a part", "double": "Twice as long", "off": "No clock"}
_TEA = svg.document(
    120,
    100,
    svg.inked(
        '<path d="M42 30c-8-9 8-13 0-23M60 30c-8-9 8-13 0-23M78 30c-8-9 8-13 0-23" fill="none"/>',
        '<path d="M92 48c24-4 20 28-6 26" fill="none"/>',
        f'<path d="M14 86h92q-6 10-20 10H34q-14 0-20-10z" fill="{EDGE}"/>',
        '<path d="M26 40h68c0 26-8 46-34 46S26 66 26 40z" fill="#fff"/>',
        '<path d="M48 56v2M72 56v2M53 67q7 6 14 0" fill="none"/>',
    ),
)


def case_file(setting: Setting, pace: Node, play: Play) -> Element:
    crime = setting.crime
    start = on_click("start", lambda: play(Done(DETECTIVE)))
    return h.main(".pd-centre", data_key="file")[
        h.section(".pd-file", data_tab=f"Case {setting.earlier.cases + 1}")[
            h.div(".pd-unknown")[
                picture(_unknown(crime.charge), "A wanted poster with no face on it yet"),
                h.span(".sl-stamp")["Unsolved"],
            ],
            h.div(".pd-report")[
                h.h2[crime.title],
                h.p(".pd-story")[crime.story],
                h.div(".pd-witnesses")[[witness_card(witness) for witness in setting.witnesses]],
                h.p[
                    h.b["Draw what they say. "],
                    "Then find the face, with only your drawing to go on.",
                ],
                h.button(".sl-button.sl-primary.sl-big", start, data_focus=True)[
                    "Grab your pencil", icon("next")
                ],
                pace,
            ],
        ]
    ]


def _unknown(charge: str) -> str:
    head = poster.sketch([poster.Line(faces.guide()[0], 0.012, EDGE)])
    face = poster.Picture(
        head.width, head.height, head.colour, [*head.items, poster.Words("?", 500, 660, 400, INK)]
    )
    return poster.wanted(face, charge, dict.fromkeys(PART_TITLES), None).svg()


def pace_choice(pace: Pace, choose: Callable[[Pace], object]) -> Element:
    return choices("pace", "Clock", _PACES, pace, choose)


def tea_break(view: View, pace: Node, resume: Callable[[], object]) -> Element:
    """It hides the words and the faces, so that a pause is no extra time."""
    waiting = "The suspects are" if view.phase is Phase.SEARCH else "Your witness is"
    return h.main(".pd-centre", data_key="pause")[
        h.section(".sl-paper.pd-break")[
            picture(_TEA),
            h.h2["Tea break"],
            h.p[f"The clock has stopped. {waiting} having a biscuit."],
            h.button(".sl-button.sl-primary.sl-big", on_click("resume", resume), data_focus=True)[
                icon("play"), "Carry on"
            ],
            pace,
        ]
    ]


def rules() -> Element:
    steps = {
        "Listen and draw.": "Witnesses describe the offender one part at a time, the face shape "
        "first. You have 30 seconds for each part.",
        "Ask.": "Press a question or type your own, but only about the part being described.",
        "Search.": "You have one minute to find the face among 48, with only your poster to go on.",
        "Call “Getting!”": "You get one pick. The wrong face, or no pick in time, and they escape.",
        "Grade.": "Compare your poster with the offender, part by part: ○ good, △ okay or × no.",
    }
    return h.div(".sl-stack.pd-rules")[
        h.div(".pd-six")[
            [h.figure[picture(faces.part_icon(p)), h.figcaption[t]] for p, t in PART_TITLES.items()]
        ],
        h.ol[[h.li[h.b[lead], " ", words] for lead, words in steps.items()]],
        h.p["Rather not draw by hand? Press ", h.b["Stamps"], " to place parts with the keyboard."],
        h.p[
            h.b["House rules: "],
            "computer witnesses, moving on early, pausing, changing the clock, stamps, and ranks.",
        ],
        h.p["After Painter Detective, published by Joint Game Factory. The faces are our own."],
    ]
