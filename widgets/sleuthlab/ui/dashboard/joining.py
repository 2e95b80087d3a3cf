"""How to join: the address, its QR code and the class code. It never shows a name."""

import os
from functools import cache, partial

import htpy as h
from htpy import Element, Node

from sleuthlab.classroom import ADDRESS
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import picture, say
from sleuthlab.ui.dashboard.panel import Desk, Panel


class Joining(Panel):
    def show(self) -> Node:
        return _notice(self.desk)


def ticket(desk: Desk) -> Element:
    control = on_click("ticket", partial(desk.turn_to, "joining"))
    return h.button(".db-ticket", control, title="Show how to join")[
        _address() and h.span[h.small["Join at"], h.b[_to_type()]],
        h.span[h.small["Class code"], h.b(".sl-code")[desk.overview.group.code]],
    ]


def _notice(desk: Desk) -> Element:
    overview, address = desk.overview, _address()
    joined = sum(member.joined for member in overview.members.values())
    here = sum(map(overview.here, overview.members.values()))
    listed = any(member.listed for member in overview.members.values())
    return h.div(".db-joining")[
        h.ol[
            h.li[
                "Scan the square, or go to" if address else "Go to",
                h.b(".db-address")[_to_type() or "the address that your teacher gives you"],
            ],
            h.li["Type the class code", h.b(".sl-code")[overview.group.code]],
            h.li["Pick your name" if listed else "Type your name"],
        ],
        h.figure[
            address and picture(_square(address), f"A QR code for {address}"),
            h.figcaption(say(f"{joined} joined"))[
                h.b[joined],
                f" of {len(overview.members)} joined" if listed else " joined",
                here != joined and h.small[f"{here} here now"],
            ],
        ],
    ]


def _address() -> str:
    return os.environ.get(ADDRESS, "")


def _to_type() -> str:
    return _address().removeprefix("http://").rstrip("/")


@cache
def _square(address: str) -> str:
    import segno

    return segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff")


PANEL = Joining
