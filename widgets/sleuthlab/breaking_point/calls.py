"""Call the odds: a player gives the chance of a push before the table shows it.

A call is always of one roll. What Re-Roll and Good Cop/Bad Cop add depends on cards that are hidden
and choices not yet made, so it has no one right answer.
"""

from typing import Annotated

from msgspec import Meta, Struct, field

from sleuthlab.breaking_point.cards import Colour
from sleuthlab.breaking_point.moves import Push
from sleuthlab.breaking_point.state import MAX_TURNS, Phase
from sleuthlab.breaking_point.view import View
from sleuthlab.maths.pushes import FACES, push_chance
from sleuthlab.refusal import Refused

WAYS = range(FACES + 1)


class Call(Struct, frozen=True):
    turn: Annotated[int, Meta(ge=1, le=MAX_TURNS)]
    room: Colour
    gap: Annotated[int, Meta(ge=1, le=FACES)]
    ways: Annotated[int, Meta(ge=0, le=FACES)]  # In 6, as the player called it.
    scored: bool = True

    @property
    def exact(self) -> int:
        """How many faces work."""
        return int(push_chance(self.gap) * FACES)

    @property
    def error(self) -> int:
        """In faces. Above 0 the call was too hopeful."""
        return self.ways - self.exact


class Calls(Struct):
    """One player's. They are kept beside the game, so that Undo cannot reach them."""

    on: bool = False
    made: Annotated[list[Call], Meta(max_length=MAX_TURNS * FACES)] = field(default_factory=list)
    warm_up: int = 0  # A turn whose chances may have been seen before this was switched on.

    def switch(self, on: bool, view: View) -> None:
        if on and not self.on and view.phase is not Phase.DRAW:
            self.warm_up = view.turn
        self.on = on

    def of(self, view: View, room: Colour) -> Call | None:
        """A gap is called once a turn: after that its answer is known, in whichever room."""
        asked = view.turn, view.gap(room)
        return next((call for call in self.made if (call.turn, call.gap) == asked), None)

    def due(self, view: View, room: Colour) -> bool:
        """Whether the chance of a push in `room` must stay hidden."""
        return self.on and Push(room) in view.legal_moves and not self.of(view, room)

    def make(self, view: View, room: Colour, ways: int) -> None:
        if not self.due(view, room):
            raise Refused("There is nothing to call in that room just now.")
        self.made.append(Call(view.turn, room, view.gap(room), ways, view.turn != self.warm_up))
