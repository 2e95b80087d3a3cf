"""Games in rooms: dealing them, and their logs in the class database."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from types import ModuleType

from sleuthlab.classroom.games.setting import Setting
from sleuthlab.classroom.store.hiding import Hiding
from sleuthlab.session.play import Play

NOTEBOOK = "play/rooms.ipynb"


@dataclass(frozen=True)
class Kind:
    key: str  # Stored with each room, so it never changes. It also names the game's modules.
    title: str
    fewest: int  # Seats, with the computer's.
    most: int
    timed: bool
    expressive: bool = False  # Its log holds players' own words and drawings.

    def deal(self, computers: Sequence[bool], setting: Setting, rng: Random) -> str:
        """An opening for these seats. It is stored, so it must load in every later release."""
        return str(self._module.deal(computers, setting, rng))

    def load(self, opening: str, setting: Setting) -> Play:
        play: Play = self._module.load(opening, setting)
        return play

    def without(self, hiding: Hiding, number: int, text: str) -> str:
        """Entry `number` with no hidden word or stroke in it. A log of these replays as before."""
        return str(self._module.without(hiding, number, text)) if self.expressive else text

    @property
    def _module(self) -> ModuleType:
        """Imported late, so that a kernel pays only for the game in hand."""
        return import_module(f"{__name__}.{self.key}")


KINDS = {
    kind.key: kind
    for kind in (
        Kind("breaking_point", "Breaking Point", 2, 2, timed=False),
        Kind("big_case", "The big case", 3, 7, timed=True, expressive=True),
        Kind("race", "The race", 2, 7, timed=True),
    )
}
