"""The games as rooms play them: the one-screen rules, with the log in the class database."""

from dataclasses import dataclass
from importlib import import_module

from sleuthlab.classroom.games.play import Play

NOTEBOOK = "play/rooms.ipynb"


@dataclass(frozen=True)
class Kind:
    key: str  # Stored with each room, so it never changes. It also names the game's modules.
    title: str
    fewest: int  # Seats, with the computer's.
    most: int
    timed: bool
    expressive: bool = False  # Its log holds players' own words and drawings.

    @property
    def play(self) -> type[Play]:
        """Imported late, so that a kernel pays only for the game in hand."""
        found: type[Play] = import_module(f"{__name__}.{self.key}").PLAY
        return found


KINDS = {
    kind.key: kind
    for kind in (
        Kind("breaking_point", "Breaking Point", 2, 2, timed=False),
        Kind("big_case", "The big case", 3, 7, timed=True, expressive=True),
        Kind("race", "The race", 2, 7, timed=True),
    )
}
