"""The shape of what the table says to its player."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.state import Step
from sleuthlab.ui.breaking_point.seat import Seat


class Prompt(NamedTuple):
    headline: str
    words: Node = None
    buttons: Node = None
    art: Node = None
    step: int = Step.ATTEMPT  # The part of the turn that it speaks of. The draw is 0.
    said: Node = None  # For screen readers, where the rest retells moves that they have announced.


def button(seat: Seat, key: str, move: Move, words: Node, primary: bool = False) -> Element:
    return h.button(
        seat.control(key, move), class_=["sl-button", {"sl-primary": primary}], data_focus=True
    )[words]
