"""The rooms in use: who is in each, and how its game stands."""

from functools import partial
from typing import Any

import htpy as h
from htpy import Element

from sleuthlab.classroom import progress
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.games.sitting import Following
from sleuthlab.classroom.store import rooms
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.dashboard.panel import Desk


def show(desk: Desk) -> Element:
    if used := progress.rooms_in_use(desk.overview):
        return h.ul(".lv-rooms", data_key="rooms")[[_room(desk, following) for following in used]]
    return h.p(".db-empty")["Nobody is in a room. Press a game above to put everyone in one."]


def status(desk: Desk, following: Following[Any]) -> str:
    if not following.room.opening:
        return "Waiting to start"
    words: str = following.play.status(_names(desk, following))
    return words


def _names(desk: Desk, following: Following[Any]) -> list[str]:
    return [
        desk.name(seat.member) if seat.member else name
        for seat, name in zip(following.seats, following.names, strict=True)
    ]


def _room(desk: Desk, following: Following[Any]) -> Element:
    room, gone, players = following.room, progress.absent(desk.overview, following), []
    for place, name in enumerate(_names(desk, following)):
        seat, note = following.seats[place], None
        if place in gone:
            control = on_click(
                f"stand-in-{room.code}-{place}", partial(_stand_in, desk, room, place)
            )
            note = h.button(control)["Away: seat the computer"]
        elif seat.computer:
            note = h.em["computer standing in" if seat.member else "computer"]
        players.append(h.li[h.bdi[name], note])
    look = {"lv-flagged": bool(gone), "lv-faded": following.over}
    return h.li(class_=["lv-card lv-room", look], data_key=room.code)[
        h.span(".sl-label")[following.kind.title, h.span[room.code]],
        h.ul[players],
        h.p[following.over and h.b["Finished. "], status(desk, following)],
    ]


def _stand_in(desk: Desk, room: rooms.Room, place: int) -> None:
    overview = desk.overview
    overview.look()
    following = overview.rooms.get(room.id)
    if not following or place not in progress.absent(overview, following):
        raise Refused("That seat is no longer empty.")
    rooms.seat_computer(desk.database, room, place)
