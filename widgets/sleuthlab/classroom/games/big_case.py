"""Painter Detective's Game 1 in a room."""

from collections.abc import Sequence
from random import Random

import msgspec

from sleuthlab.classroom.games import casting
from sleuthlab.classroom.games.setting import Setting
from sleuthlab.classroom.store.hiding import Hiding
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.game import Game
from sleuthlab.painter.memory import Memory
from sleuthlab.painter.party import crimes_after
from sleuthlab.painter.round import Say, Show
from sleuthlab.session.big_case.entries import (
    Late,
    Prompted,
    Start,
    TakenDown,
    Unsaid,
    entry,
    moves,
)
from sleuthlab.session.big_case.play import BigCase


def deal(computers: Sequence[bool], setting: Setting, rng: Random) -> str:
    faces = casting.faces(len(computers), setting, rng)
    first = Game(len(faces), rng.randrange(len(faces))).shuffle(rng).opening
    crimes = crimes_after(None, rng)
    start = Start(1, tuple(computers), faces, Memory.GOOD, crimes, rng.getrandbits(64), first)
    return msgspec.json.encode(start).decode()


def load(opening: str, setting: Setting) -> BigCase:
    return BigCase(msgspec.json.decode(opening, type=Start))


def without(hiding: Hiding, number: int, text: str) -> str:
    if hiding == Hiding():
        return text
    match moves(text):
        case [Say(seat), *rest]:
            theirs = seat in hiding.voices and Prompted() not in rest
            if theirs or number in hiding.lines:
                return entry(Unsaid(), *(move for move in rest if move == Late()))
        case [Show(seat)] if seat in hiding.posters:
            return entry(Show(seat, Drawing()), TakenDown())
    return text
