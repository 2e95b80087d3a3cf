"""A bot built from two settings. In everything else it plays as `sergeant` does."""

from random import Random

from sleuthlab.breaking_point.bots.playbook import Playbook, dragging, options
from sleuthlab.breaking_point.bots.veteran import sergeant
from sleuthlab.breaking_point.cards import ROOMS
from sleuthlab.breaking_point.moves import Accuse, Move, Push, Question
from sleuthlab.breaking_point.view import View
from sleuthlab.maths.arguments import whole
from sleuthlab.maths.pushes import FACES

CLUES = len(ROOMS)


def slider_bot(push: int, accuse: int, name: str = "slider bot") -> Playbook:
    """It rolls whenever it is `push` or fewer short, and accuses once it has `accuse` clues."""
    widest, enough = whole("push", push, 0, FACES), whole("accuse", accuse, 1, CLUES)

    def attempt(view: View, rng: Random) -> Move | None:
        tries: list[Question | Push] = [*options(view, Question), *options(view, Push)]
        near = [move for move in tries if view.gap(move.room) <= widest]
        new = [move for move in near if view.seat not in view.witness(move.room).broken_by]
        # Late on, breaking a known witness frees cards that are locked in melds.
        worthwhile = new or (near if dragging(view) else [])
        return min(worthwhile, key=lambda move: view.gap(move.room), default=None)

    def guess(view: View, rng: Random) -> Move | None:
        return Accuse(rng.choice(view.candidates).number) if len(view.clues) >= enough else None

    return sergeant.but(name=name, attempt=attempt, accuse=guess)
