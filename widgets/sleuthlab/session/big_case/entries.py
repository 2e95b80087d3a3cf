"""What the log holds. An entry is a list of moves, made together or not at all.

The computer's moves are stored like anyone's, so a log replays whatever becomes of its players.
"""

from typing import Literal

import msgspec
from msgspec import Struct

from sleuthlab.painter import game
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.memory import Memory
from sleuthlab.painter.opening import Opening
from sleuthlab.painter.testimony import Crime


class Start(Struct, frozen=True):
    """`faces` has the computer's character for each seat, since it may stand in for anyone."""

    format: Literal[1]
    computers: tuple[bool, ...]
    faces: tuple[int, ...]
    memory: Memory
    crimes: tuple[Crime, ...]
    seed: int
    first: Opening


class Ready(Struct, frozen=True, tag=True):
    """This seat has finished with the step in hand."""

    seat: int


class Ghosted(Struct, frozen=True, tag=True):
    """The poster that has just been shown is all the computer's work."""


class Unveiled(Struct, frozen=True, tag=True):
    """Everyone has watched the computer's poster being drawn."""


class Prompted(Struct, frozen=True, tag=True):
    """The words that have just been said are the computer's, whoever's seat it is."""


class Late(Struct, frozen=True, tag=True):
    """The words that have just been said were still being typed when the time ran out."""


class Unsaid(Struct, frozen=True, tag=True):
    """In place of a line that is hidden or deleted."""


class TakenDown(Struct, frozen=True, tag=True):
    """The blank poster that has just been shown is in place of one that is hidden or deleted."""


Move = game.Move | Ready | Ghosted | Unveiled | Prompted | Late | Unsaid | TakenDown


class _Notes(Struct, frozen=True):
    """A detective's sketch in a `round`, or what a witness has `typed` in a `step`."""

    round: int = 0
    sketch: Drawing = Drawing()
    step: int = -1
    typed: str = ""


def entry(*moves: Move) -> str:
    return msgspec.json.encode(moves).decode()


def moves(text: str) -> list[Move]:
    return msgspec.json.decode(text, type=list[Move])


def sketch_notes(number: int, sketch: Drawing) -> str:
    """A detective's drawing in round `number`, before it is shown."""
    return msgspec.json.encode(_Notes(number, sketch)).decode()


def sketch_in(notes: str, number: int) -> Drawing:
    kept = _read(notes)
    return kept.sketch if kept.round == number else Drawing()


def typing_notes(step: int, typed: str) -> str:
    return msgspec.json.encode(_Notes(step=step, typed=typed)).decode()


def typed_in(notes: str, step: int) -> str:
    kept = _read(notes)
    return kept.typed if kept.step == step else ""


def _read(notes: str) -> _Notes:
    return msgspec.json.decode(notes, type=_Notes) if notes else _Notes()
