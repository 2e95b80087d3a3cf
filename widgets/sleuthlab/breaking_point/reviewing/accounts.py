"""Putting each change in a player's chance down to a choice or to luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from sleuthlab.breaking_point.game import Game, had_it_rolled, retraced
from sleuthlab.breaking_point.model.known import knows
from sleuthlab.breaking_point.moves import Accuse, Move
from sleuthlab.breaking_point.reviewing.advice import explain
from sleuthlab.breaking_point.reviewing.moments import NOISE, Moment
from sleuthlab.breaking_point.reviewing.report import Review
from sleuthlab.breaking_point.state import SEATS, Event
from sleuthlab.breaking_point.view import View
from sleuthlab.maths.pushes import FACES, push_chance

if TYPE_CHECKING:
    from sleuthlab.breaking_point.model.judge import Assessment

# Judging more positions at once is no quicker, and a long game would fill the memory.
_BATCH = 32
# Multiples of 1/_GRID add up with no rounding at all.
_GRID = 2**40


@dataclass(frozen=True)
class _Position:
    event: Event
    mine: View
    movers: View
    rolled: tuple[View, ...]  # If the move rolled the die: mine after a hit, and after a miss.


def review(game: Game, seat: int) -> Review:
    """How `seat`'s chance of winning moved through a finished game, and what moved it.

    Each choice is judged by what its maker knew at the time. All the figures are estimates.
    """
    if not isinstance(game, Game):
        raise TypeError(f"A review needs a Game, not {type(game).__name__}.")
    if not isinstance(seat, int) or seat not in SEATS:
        raise ValueError(f"The seats are 0 and 1, not {seat!r}.")
    if not game.over:
        raise ValueError("Finish the game first: a review now would give away the rival's secrets.")
    positions = list(_positions(game, seat))
    mine = _assess([(p.mine, p.event.move if p.mine.legal_moves else None) for p in positions])
    theirs = iter(_assess([(p.movers, p.event.move) for p in positions if _rival_chose(p)]))
    rolled = iter(_assess([(view, None) for p in positions for view in p.rolled]))
    result = 0.5 if game.winner is None else float(game.winner == seat)
    chances = [*(_snap(assessment.chance) for assessment in mine), result]
    moments = []
    for index, position in enumerate(positions):
        movers = next(theirs) if _rival_chose(position) else mine[index]
        swing = next(rolled).chance - next(rolled).chance if position.rolled else 0
        moment = _moment(index, position, chances[index], chances[index + 1], movers, swing)
        moments.append(_judged(moment, movers) if len(position.mine.legal_moves) > 1 else moment)
    return Review.of(seat, moments, knows(positions[0].mine))


def _positions(game: Game, seat: int) -> Iterator[_Position]:
    for (past, move), event in zip(retraced(game), game.view(seat).events, strict=True):
        faces = (FACES, 1) if event.roll else ()
        mine, movers = past.view(seat), past.view(past.to_move)
        rolled = tuple(had_it_rolled(past, move, face).view(seat) for face in faces)
        yield _Position(event, mine, movers, rolled)


def _rival_chose(position: _Position) -> bool:
    return position.event.seat != position.mine.seat and len(position.movers.legal_moves) > 1


def _assess(asked: Sequence[tuple[View, Move | None]]) -> list["Assessment"]:
    from sleuthlab.breaking_point.model import judge

    batches = (asked[start : start + _BATCH] for start in range(0, len(asked), _BATCH))
    return [assessment for batch in batches for assessment in judge.assess_all(batch)]


def _moment(
    index: int, position: _Position, before: float, after: float, movers: "Assessment", swing: float
) -> Moment:
    """`swing` is how much better a hit would leave me than a miss."""
    event = position.event
    for_me = 1 if event.seat == position.mine.seat else -1
    choice = dice = guess = 0.0
    if len(position.movers.legal_moves) > 1:
        choice = _snap(for_me * (movers.worths[event.move] - movers.chance))
    if position.rolled:
        attempt = position.rolled[0].attempt
        assert attempt
        dice = _snap(swing * (bool(event.success) - float(push_chance(attempt.gap))))
    if isinstance(event.move, Accuse):
        guess = _snap(for_me * (bool(event.success) - movers.worths[event.move]))
    return Moment(
        index=index,
        turn=event.turn,
        mover=event.seat,
        move=event.move,
        view=position.mine,
        event=event,
        before=before,
        after=after,
        choice=choice,
        dice=dice,
        cards=after - before - choice - dice - guess,
        guess=guess,
    )


def _judged(moment: Moment, assessment: "Assessment") -> Moment:
    """With the verdict on a choice of my own."""
    worths, move = assessment.worths, moment.move
    # To name another suspect who fits as well is the same choice.
    others = [
        each
        for each in worths
        if each != move
        and not (isinstance(each, Accuse) and isinstance(move, Accuse) and worths[move])
    ]
    other = max(others, key=worths.__getitem__, default=None)
    better = other if assessment.chance - worths[move] >= NOISE else None
    return replace(
        moment,
        better=better,
        played_worth=worths[move],
        best_worth=assessment.chance,
        other=other,
        other_worth=worths[other] if other else None,
        reason=explain(moment.view, move, better),
    )


def _snap(chance: float) -> float:
    return round(chance * _GRID) / _GRID
