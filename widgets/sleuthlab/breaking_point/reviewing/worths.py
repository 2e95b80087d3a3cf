"""The model's estimates of each move, made fit to advise by."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import Card
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.state import SEATS, Phase
from sleuthlab.breaking_point.view import View

if TYPE_CHECKING:
    from sleuthlab.breaking_point.model.judge import Assessment

# The move that a noisy model likes best is partly the one that it most overrates. This much of its
# lead is still there when both moves are played out: `review_fit` measures it.
REAL_SHARE = 0.8


def assess_all(asked: Sequence[tuple[View, Move | None]]) -> list["Assessment"]:
    """As `judge.assess_all`, but a move's shortfall from the best is what it really costs.

    A move that changes nothing is left out, unless it is the one that was asked about.
    """
    from sleuthlab.breaking_point.model import judge

    assessments = []
    for (view, also), found in zip(asked, judge.assess_all(asked), strict=True):
        useful = [move for move in found.worths if not changes_nothing(view, move)]
        chance = max((found.worths[move] for move in useful), default=found.chance)
        # A guess's chance is exact, and waiting is the only other choice, so nothing is overrated.
        share = 1 if view.phase is Phase.ACCUSE else REAL_SHARE
        worths = {
            move: worth if share == 1 else chance - share * max(0, chance - worth)
            for move, worth in found.worths.items()
            if move in useful or move == also or not useful
        }
        assessments.append(judge.Assessment(chance, worths))
    return assessments


def changes_nothing(view: View, move: Move) -> bool:
    """Whether the move leaves both players no nearer to any clue, and with no new card to use."""
    match move:
        case moves.TakeDiscard():
            return not view.hand
        case moves.DumpsterDive(card):
            return card is Card.DUMPSTER_DIVE or len(view.hand) == 1
        case moves.Persuade(room):
            return view.witness(room).broken_by == SEATS
        case moves.ForceReRoll():
            return view.attempt is not None and view.attempt.gap <= 1
    return False


def same_choice(view: View, one: Move, other: Move) -> bool:
    """Whether to advise one of these in place of the other would be no advice."""
    match one, other:
        case moves.Accuse(first), moves.Accuse(second):
            fitting = {suspect.number for suspect in view.candidates}
            return (first in fitting) == (second in fitting)
        case moves.GiveUp(spent), moves.GiveUp(meld):
            return (spent.colour, spent.points) == (meld.colour, meld.points)
    return one == other
