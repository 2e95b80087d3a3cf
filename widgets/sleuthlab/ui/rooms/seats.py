"""Who is in a room, who has gone, and what can be done about it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import htpy as h
from htpy import Element, Node

from sleuthlab.art import badges
from sleuthlab.classroom import times
from sleuthlab.classroom.games import KINDS, NOTEBOOK, Kind
from sleuthlab.classroom.games.sitting import Sitting
from sleuthlab.classroom.store import rooms
from sleuthlab.classroom.store.members import AWAY_SECONDS
from sleuthlab.ui.core.controls import Refusal, on_click
from sleuthlab.ui.core.parts import choices, picture

_STRETCHES: dict[int, Node] = {1: "Normal", 2: "Twice as long", 0: "No clock"}


def away(sitting: Sitting[Any]) -> list[int]:
    """Players whose seats nobody is playing. After a start or a restart, they have time to come."""
    if times.now() - sitting.room.woken_at < AWAY_SECONDS / 2:
        return []
    return [
        place
        for place, seat in enumerate(sitting.seats)
        if (member := seat.member) and not seat.computer and place != sitting.place
        if not member.here or member.room_id != sitting.room.id or member.page not in (NOTEBOOK, "")
    ]


def summary(sitting: Sitting[Any]) -> object:
    """It differs whenever the screen should."""
    return sitting.room.changes, sitting.played, sitting.names, away(sitting)


def players(sitting: Sitting[Any], empty: int = 0) -> Element:
    gone, rows = away(sitting), []
    for place, (seat, name) in enumerate(zip(sitting.seats, sitting.names, strict=True)):
        note = "You" if place == sitting.place else "Away" if place in gone else ""
        if seat.computer and seat.member:
            note = "The computer is standing in"
        badge = badges.detective(name[:2].title() if seat.member else "?", place)
        rows.append(h.li[picture(badge), h.b[h.bdi[name]], h.span(".sl-label")[note]])
    free = [h.li(".rm-free")["Waiting for a friend…"] for _ in range(empty)]
    return h.ul(".rm-players", aria_live="polite")[rows, free]


def clock_choice(sitting: Sitting[Any]) -> Node:
    def choose(stretch: int) -> None:
        if stretch != sitting.room.stretch:
            rooms.wake(sitting.database, sitting.room, stretch)
            sitting.catch_up()

    room = sitting.room
    return sitting.kind.timed and choices("stretch", "Clock", _STRETCHES, room.stretch, choose)


def absent(sitting: Sitting[Any]) -> Node:
    def stand_in(place: int) -> None:
        sitting.catch_up()
        if place not in away(sitting):
            raise Refusal(f"{sitting.names[place]} is back.")
        rooms.seat_computer(sitting.database, sitting.room, place)
        sitting.catch_up()

    return [
        h.div(".rm-absent", role="status", data_key=f"absent-{place}")[
            h.span[h.b[h.bdi[sitting.names[place]]], " is away, and can come back at any time."],
            h.button(".sl-link", on_click(f"stand-in-{place}", partial(stand_in, place)))[
                "Let the computer stand in"
            ],
        ]
        for place in ([] if sitting.over else away(sitting))
    ]


def replaced(take_back: Callable[[], object], leave: Callable[[], object]) -> Element:
    back = on_click("take-back", take_back)
    return h.main(".sl-paper.sl-door", data_key="replaced")[
        h.h2["The computer is in your seat"],
        h.p["It stood in while you were away. You can carry on from where it has got to."],
        h.button(".sl-button.sl-primary.sl-big", back, data_focus=True)["Take my seat back"],
        h.footer[h.button(".sl-link", on_click("leave", leave))["Leave the room"]],
    ]


def menu(sitting: Sitting[Any], leave: Callable[[], object]) -> Element:
    return h.div(".sl-stack")[
        players(sitting),
        not sitting.over and clock_choice(sitting),
        not sitting.over and h.p["If you leave, your seat is kept for you."],
        h.div[h.button(".sl-button", on_click("menu-leave", leave))["Leave the room"]],
    ]


def onward(
    sitting: Sitting[Any], go_on: Callable[[Kind], object], leave: Callable[[], object]
) -> Node:
    """The first to choose opens the next room, and the others are offered that one."""
    room = sitting.room
    sequel = room.sequel and rooms.with_code(sitting.database, room.class_id, room.sequel)
    offers = {sitting.kind.key: "Play again"}
    if sequel:
        offers = {sequel.game: f"Join the others: {KINDS[sequel.game].title}"}
    elif sitting.kind.key == "big_case":
        offers = {"race": "Race with our posters", **offers}
    return [
        [
            h.button(
                on_click(f"next-{key}", partial(go_on, KINDS[key])),
                class_=["sl-button", {"sl-primary": not place}],
            )[words]
            for place, (key, words) in enumerate(offers.items())
        ],
        h.button(".sl-button", on_click("leave", leave))["Leave the room"],
    ]
