"""A chance to accuse, found in the learner's last game, and what Chief makes of it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.game import retraced
from sleuthlab.breaking_point.match import YOU, Match
from sleuthlab.breaking_point.model.known import knows
from sleuthlab.breaking_point.view import View
from sleuthlab.course.lessons.accuse_now.calls import Detective, Judged, Moment
from sleuthlab.course.lessons.accuse_now.odds import CLUES
from sleuthlab.data import DataError
from sleuthlab.saves import SaveError
from sleuthlab.text import whole_percent


class Found(NamedTuple):
    moment: Moment
    view: View


def moment_of(view: View, names: tuple[str, str] = (YOU, "Sergeant")) -> Moment:
    """For the view of seat 0."""

    def detective(seat: int) -> Detective:
        total = view.rival_total if seat else view.total
        had = tuple(w.room for w in view.witnesses if seat in w.broken_by)
        gaps = (w.breaking_point - total(w.room) for w in view.witnesses if w.room not in had)
        return Detective(names[seat], had, max(0, min(gaps, default=0)))

    return Moment(detective(0), detective(1), tuple(s.number for s in view.candidates))


@lru_cache(maxsize=1)
def from_game(saved: str) -> Found | None:
    """The first player's last chance to accuse on three clues, or their guess on fewer.

    An unfinished game has none, since the estimate would be a hint. Nor has a game with a deck
    that Chief cannot judge.
    """
    try:
        match = Match.from_json(saved)
    except SaveError:
        return None
    game, found = match.game, None
    if not game.over or not knows(game.view(0)):
        return None
    result: Literal["won", "lost", "drew"] = (
        "drew" if game.winner is None else "lost" if game.winner else "won"
    )
    for past, move in retraced(game):
        if past.to_move == 0 and isinstance(move, moves.Accuse | moves.Wait):
            view, accused = past.view(0), isinstance(move, moves.Accuse)
            if len(view.clues) == CLUES - 1 or (accused and len(view.clues) < CLUES):
                moment = replace(moment_of(view, match.names), accused=accused, result=result)
                found = Found(moment, view)
    return found


def judged(found: Found, accuses: bool) -> Judged:
    # The model needs numpy.
    from sleuthlab.breaking_point.model import judge

    try:
        worth = judge.assess(found.view, also=moves.Wait()).worths[moves.Wait()]
    except DataError:
        return Judged(found.moment, accuses)
    return Judged(found.moment, accuses, whole_percent(worth))
