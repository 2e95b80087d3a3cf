"""A chance to accuse, found in the learner's last game, and what Chief makes of it."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import Colour
from sleuthlab.breaking_point.game import retraced
from sleuthlab.breaking_point.match import YOU, Match
from sleuthlab.breaking_point.model.known import knows
from sleuthlab.breaking_point.view import View
from sleuthlab.course.lessons.accuse_now.odds import CLUES
from sleuthlab.course.lessons.accuse_now.race import CROWD
from sleuthlab.data import DataError
from sleuthlab.saves import SaveError
from sleuthlab.text import whole_percent


class Detective(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)] = YOU
    rooms: Annotated[tuple[Colour, ...], Meta(max_length=CLUES)] = ()  # Whose clues they have.
    gap: Annotated[int, Meta(ge=0, le=100)] = 0  # How far short of their nearest new clue.


class Moment(Struct, frozen=True):
    """A chance to accuse, from a finished game or from the example."""

    me: Detective = Detective()
    rival: Detective = Detective("Sergeant")
    suspects: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=CROWD)], ...], Meta(min_length=1, max_length=CROWD)
    ] = (1,)
    accused: bool = False
    result: Literal["example", "won", "lost", "drew"] = "example"

    @property
    def friends(self) -> bool:
        """The seat that faces the computer is stored as `YOU`, which a match gives to no friend."""
        return self.me.name != YOU


class Judged(Struct, frozen=True):
    moment: Moment = Moment()
    accuses: bool = False  # The learner's call in the lesson.
    waiting: Annotated[int, Meta(ge=0, le=100)] | None = None  # Chief's estimate, per cent.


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
