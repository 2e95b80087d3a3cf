"""The pushes and waits of a finished game, each with the Chief's estimate of both choices."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache
from itertools import chain, islice, zip_longest
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.breaking_point.bots import options, rookie
from sleuthlab.breaking_point.cards import Colour
from sleuthlab.breaking_point.game import Game, retraced
from sleuthlab.breaking_point.match import Match
from sleuthlab.breaking_point.model.known import knows
from sleuthlab.breaking_point.moves import Discard, Move, Push
from sleuthlab.breaking_point.reviewing.moments import NOISE
from sleuthlab.breaking_point.reviewing.script import scripted_moves
from sleuthlab.breaking_point.reviewing.worths import assess_all
from sleuthlab.breaking_point.state import MAX_TURNS
from sleuthlab.breaking_point.view import View
from sleuthlab.course.lessons.push_or_wait.duels import ALWAYS, NEVER, played, pusher
from sleuthlab.course.lessons.push_or_wait.odds import Face
from sleuthlab.saves import SaveError
from sleuthlab.text import whole_percent

_EXAMPLE = "example 104"  # A game that has all four kinds of call.
MOST_CALLS = 6

Percent = Annotated[int, Meta(ge=0, le=100)]


class Call(Struct, frozen=True):
    """One choice between pushing and waiting, from a finished game."""

    turn: Annotated[int, Meta(ge=1, le=MAX_TURNS)]
    room: Colour
    gap: Face
    pushed: bool
    roll: Face  # After a wait, what the die would have shown.
    pushing: Percent  # The estimated chance of winning the game, each way.
    waiting: Percent

    @property
    def hit(self) -> bool:
        return self.roll >= self.gap

    @property
    def good(self) -> bool:
        return self.pushed == (self.pushing > self.waiting)

    @property
    def lucky(self) -> bool:
        return self.pushed == self.hit


@lru_cache(maxsize=1)
def finished_match(kept: str) -> Match | None:
    """The table's saved game, if it is over and the Chief knows its deck."""
    try:
        match = Match.from_json(kept)
    except SaveError:
        return None
    return match if match.game.over and knows(match.game.view(0)) else None


def example() -> Game:
    """Seat 0 tosses a coin to decide whether to push."""

    def on_a_whim(view: View, rng: Random) -> Move | None:
        return pusher(rng.choice((NEVER, ALWAYS))).attempt(view, rng)

    return played((rookie.but(attempt=on_a_whim), rookie), _EXAMPLE)


def calls_in(game: Game, seat: int) -> Iterator[Call]:
    """Every push that could have missed, and every wait when one could have won a new clue.

    Those that the guide played are left out.
    """
    last_rolls = {event.turn: event.roll for event in game.view(seat).events if event.roll}
    for past, move in islice(retraced(game), scripted_moves(game), None):
        if past.to_move != seat or not isinstance(move, Push | Discard):
            continue
        view = past.view(seat)
        push = move if isinstance(move, Push) else _nearest_push(view)
        if push and view.gap(push.room) > 1:
            roll = last_rolls[view.turn] if move == push else _unrolled(past, push)
            gap = view.gap(push.room)
            yield Call(view.turn, push.room, gap, move == push, roll, *_estimates(view, push))


def clearest(calls: Iterable[Call]) -> list[Call]:
    """A few, of as many kinds as there are, without those that are too close to call."""
    kinds: dict[tuple[bool, bool], list[Call]] = {}
    for call in sorted(calls, key=lambda call: -abs(call.pushing - call.waiting)):
        # Rounding can widen a difference by up to one point.
        if abs(call.pushing - call.waiting) > 100 * NOISE:
            kinds.setdefault((call.good, call.lucky), []).append(call)
    dealt = [call for call in chain(*zip_longest(*kinds.values())) if call]
    return sorted(dealt[:MOST_CALLS], key=lambda call: call.turn)


def _nearest_push(view: View) -> Push | None:
    new = (m for m in options(view, Push) if view.seat not in view.witness(m.room).broken_by)
    return min(new, key=lambda move: view.gap(move.room), default=None)


def _unrolled(game: Game, push: Push) -> int:
    twin = copy(game)
    twin.play(push)
    attempt = twin.view(0).attempt
    assert attempt
    return attempt.rolls[-1]


def _estimates(view: View, push: Push) -> tuple[int, int]:
    worths = assess_all([(view, push)])[0].worths
    waiting = max(worth for move, worth in worths.items() if isinstance(move, Discard))
    return whole_percent(worths[push]), whole_percent(waiting)
