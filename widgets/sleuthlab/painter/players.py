"""Who sits at the table, in either game."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.art import badges, line_up
from sleuthlab.painter.posters import Name
from sleuthlab.painter.testimony import Witness, script


class Player(Struct, frozen=True):
    """`face` is the colour of a person's badge, or a computer's place in the line-up's cast."""

    name: Name
    computer: bool
    face: Annotated[int, Meta(ge=0, lt=len(line_up.NAMES))]

    @classmethod
    def person(cls, name: str, seat: int) -> "Player":
        return cls(name, False, seat)

    @classmethod
    def bot(cls, rng: Random, taken: Sequence["Player"]) -> "Player":
        """A computer player whose name is not `taken`: one of the script's witnesses if it can."""
        used = {player.name.casefold() for player in taken}
        free = [name for name in line_up.NAMES if name.casefold() not in used]
        scripted = {witness.name for witness in script().witness}
        name = rng.choice([name for name in free if name in scripted] or free)
        return cls(name, True, line_up.NAMES.index(name))

    @property
    def character(self) -> Witness | None:
        """A computer player's job and greeting."""
        return next((w for w in script().witness if self.computer and w.name == self.name), None)

    def svg(self) -> str:
        if self.computer:
            return line_up.portrait(*(bool(self.face & bit) for bit in (8, 4, 2, 1)))
        last = self.name.split()[-1]
        numbered = last.isdecimal() and len(last) == 1
        return badges.detective(last if numbered else self.name.strip()[:2].title(), self.face)


def places(scores: Sequence[tuple[int, ...]]) -> list[int]:
    """Each score's place, from 1 for the highest. Equal scores share a place."""
    return [1 + sum(other > score for other in scores) for score in scores]
