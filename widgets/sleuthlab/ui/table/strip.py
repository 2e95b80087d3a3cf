"""The strip that says whose turn it is and holds the prompt, and the guide's coach."""

from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art import station
from sleuthlab.breaking_point.state import Phase
from sleuthlab.text import count
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import icon, picture
from sleuthlab.ui.table.notebook import suspects_left
from sleuthlab.ui.table.prompt import prompt
from sleuthlab.ui.table.seat import Seat

_STEPS = ("Draw", "Command", "Meld", "Witness", "Discard")


def strip(seat: Seat) -> Element:
    view, asked = seat.view, prompt(seat)
    mine = view.active == view.seat
    if mine:
        whose = "Your turn" if seat.officer else f"{seat.names[view.seat]}’s turn"
    else:
        whose = f"{seat.rival}’s turn"
    passed = 0 if view.phase is Phase.DRAW else min(view.step, asked.step)
    # Words about a roll wait for the die to land.
    rolls = sum(event.roll is not None for event in view.events)
    rolling = bool(view.events and view.events[-1].roll)
    return h.section(class_=["bp-prompt", {"bp-theirs": not mine}], aria_label="What to do")[
        h.header[
            h.b(".bp-whose")[whose],
            h.ol(aria_hidden="true")[
                [
                    h.li(class_={"bp-done": place < passed, "bp-now": place == asked.step})[name]
                    for place, name in enumerate(_STEPS)
                ]
            ],
            seat.undo and h.button(".bp-undo", on_click("undo", seat.undo))[icon("back"), "Undo"],
        ],
        h.div(class_=["bp-ask", {f"bp-rolling-{rolls % 2}": rolling}])[
            h.div(".bp-art")[asked.art],
            h.div(".bp-say", role="status")[h.h2[asked.headline], h.p[asked.words]],
            h.div(".bp-do")[asked.buttons],
        ],
        h.button(".bp-peek", on_click("poster", partial(seat.intent.open, "poster")))[
            h.b[f"{count(suspects_left(seat), 'suspect')} left"], h.u["See the poster"]
        ],
    ]


def coach(words: str, leave: Node) -> Element:
    return h.aside(".bp-coach", role="status")[
        picture(station.OFFICERS["sergeant"]), h.p(data_key=words)[words], leave
    ]
