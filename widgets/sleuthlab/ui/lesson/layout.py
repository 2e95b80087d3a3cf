"""Which of a step's things are due, and why the learner cannot go on yet."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ipywidgets import Widget

from sleuthlab.ui.pieces.piece import Piece


class Place(Enum):
    OWN = auto()  # Wherever its own parts go.
    LEAD = auto()
    STAGE = auto()
    BESIDE = auto()
    FINDING = auto()


class Wait(NamedTuple):
    """It shows nothing, and holds the step until `condition`."""

    condition: Callable[[], object]
    why: str


@dataclass(frozen=True, eq=False)
class Shown:
    thing: object
    place: Place = Place.OWN
    when: Callable[[], object] | None = None
    waits: bool = False  # It, and all after it, appear when all before it are done.
    holds: bool = False  # All after it appear when it is done.


def due(items: Sequence[Shown]) -> tuple[list[Shown], str | None]:
    shown, todo, said = [], None, None
    for item in items:
        if item.waits and (todo or said):
            break
        if item.when and not item.when():
            continue
        if isinstance(item.thing, Wait):
            said = said or (None if item.thing.condition() else item.thing.why)
            continue
        shown.append(item)
        own = next(filter(None, (each.todo for each in inside(item.thing, Piece))), None)
        todo = todo or own
        if own and item.holds:
            break
    if todo or said:
        shown = [item for item in shown if item.place is not Place.FINDING or item.when]
    return shown, said or todo


def inside(thing: object, kind: type[Widget] = Widget) -> Iterator[Widget]:
    """The widgets that a thing is or holds."""
    if isinstance(thing, kind):
        yield thing
    if isinstance(thing, Widget):
        for child in getattr(thing, "children", ()):
            yield from inside(child, kind)
