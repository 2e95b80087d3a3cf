"""The finished poster, and the minute's search among the suspects."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.round import Pick, Show, View
from sleuthlab.painter.solo import DETECTIVE, Setting
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import icon, picture, pressed
from sleuthlab.ui.painter.pieces import Play, pinned_poster, suspect


def pencils_down(view: View, setting: Setting, sketch: Drawing, play: Play) -> Element:
    start = on_click("search", lambda: play(Show(DETECTIVE, sketch)))
    remark = "The Chief has put it up all over town."
    if not sketch.strokes:
        remark = "A blank poster. The Chief hopes you have a good memory."
    return h.main(".pd-centre", data_key="printed")[
        h.section(".pd-printed")[
            pinned_poster(view, setting, sketch),
            h.div(".sl-paper.sl-stack")[
                h.h2[h.span(".sl-stamp")["Pencils down!"]],
                h.p(".pd-story")[remark],
                h.p["We have rounded up 48 suspects. ", h.b["You get one pick."]],
                h.button(".sl-button.sl-primary.sl-big", start, data_focus=True)[
                    icon("search"), "Bring them in"
                ],
            ],
        ]
    ]


def scene(
    view: View,
    setting: Setting,
    pointed_at: int | None,
    dial: Node,
    point_at: Callable[[int], object],
    play: Play,
) -> Element:
    if pointed_at is None:
        call = refused("getting", "Choose a face first.")
        deed = "Make the arrest"
        chosen: Node = h.p["Choose a face"]
    else:
        call = on_click("getting", lambda: play(Pick(DETECTIVE, pointed_at)))
        deed = f"Arrest {suspect(pointed_at).name}"
        chosen = [picture(suspect(pointed_at).svg()), h.b[suspect(pointed_at).name]]
    return h.main(".pd-search", data_key="search")[
        h.aside(".pd-hunt")[
            h.header(".pd-task")[h.h2["Who did it?"], dial],
            pinned_poster(view, setting, view.poster or Drawing()),
            h.div(".pd-chosen", role="status")[chosen],
            h.button(".sl-button.sl-danger.sl-big.pd-call", call)["Getting!", h.small[deed]],
        ],
        h.div(".pd-line-up", role="group", aria_label="The suspects")[
            [
                h.button(
                    on_click(f"face-{place}", partial(point_at, number)),
                    aria_label=suspect(number).description,
                    aria_pressed=pressed(number == pointed_at),
                    data_focus=place == 0,
                    style=f"--place: {place}",
                )[picture(suspect(number).svg()), h.span[suspect(number).name]]
                for place, number in enumerate(view.line_up)
            ]
        ],
    ]
