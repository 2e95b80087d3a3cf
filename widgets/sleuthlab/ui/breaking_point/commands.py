"""Choosing what a command card is played on."""

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import ALL_MELDS, ROOMS, Card
from sleuthlab.breaking_point.legal import PERSUASIONS
from sleuthlab.breaking_point.state import Witness
from sleuthlab.breaking_point.view import View
from sleuthlab.ui import tabletop
from sleuthlab.ui.breaking_point.seat import Seat
from sleuthlab.ui.breaking_point.words import POWERS


def options(view: View, card: Card) -> list[moves.Move]:
    """The ways to play `card`. With no target there is still one, so the rules can say why not."""
    if card is Card.DUMPSTER_DIVE:
        return [moves.DumpsterDive(wanted) for wanted in view.discards or [card]]
    if card is Card.EVIDENCE_TAMPERING:
        melds = view.rival_melds or ALL_MELDS[:1]
        return [moves.Tamper(meld, wanted) for meld in melds for wanted in meld.cards]
    return [moves.Persuade(room, by) for room in ROOMS for by in PERSUASIONS]


def why_not(seat: Seat, card: Card) -> str | None:
    """Why `card` cannot be played on anything, or None if it can."""
    ways = options(seat.view, card)
    nearest = next((way for way in ways if way in seat.view.legal_moves), ways[0])
    return seat.why_not(nearest) if all(map(seat.why_not, ways)) else None


def chooser(seat: Seat, card: Card) -> Node:
    view = seat.view
    targets: Node
    if card is Card.DUMPSTER_DIVE:
        targets = h.div(".bp-spread")[
            [
                _card(seat, f"dive-{wanted.name.lower()}", moves.DumpsterDive(wanted), wanted)
                for wanted in sorted(set(view.discards))
            ]
        ]
    elif card is Card.EVIDENCE_TAMPERING:
        targets = h.div(".bp-spread")[
            [
                h.div(".bp-spread.bp-group", role="group", aria_label=str(meld))[
                    [
                        _card(seat, f"tamper-{number}-{place}", moves.Tamper(meld, wanted), wanted)
                        for place, wanted in enumerate(meld.cards)
                    ]
                ]
                for number, meld in enumerate(view.rival_melds)
            ]
        ]
    else:
        targets = [_marker(seat, witness) for witness in view.witnesses]
    return h.div(".sl-stack")[h.p[POWERS[card]], targets]


def _card(seat: Seat, key: str, move: moves.Move, card: Card) -> Element:
    return h.button(".bp-choice", seat.control(key, move))[tabletop.card(card)]


def _marker(seat: Seat, witness: Witness) -> Element:
    view, room, at = seat.view, witness.room, witness.breaking_point
    places = [
        h.b(".bp-here", role="img", aria_label=f"Now at {at}")[at]
        if place == at
        else h.button(
            ".sl-button",
            seat.control(f"persuade-{room}-{place}", moves.Persuade(room, place - at)),
            aria_label=f"Move the {room} marker to {place}",
        )[place]
        for place in range(witness.top, witness.bottom - 1, -1)
    ]
    return h.div(class_=f"bp-persuade pc-{room}")[
        h.span[
            h.b[tabletop.symbol(room), f" {room.title()} room"],
            h.small[f"You have {view.total(room)}. {seat.rival} has {view.rival_total(room)}."],
        ],
        h.div(".sl-row")[places],
    ]
