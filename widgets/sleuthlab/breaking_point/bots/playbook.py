"""A bot made of small decisions, any one of which can be replaced."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from sleuthlab.breaking_point.moves import Accept, Move, Push, Question, Wait
from sleuthlab.breaking_point.state import Phase, Step
from sleuthlab.breaking_point.view import View

Bot = Callable[[View, Random], Move]
Choice = Callable[[View, Random], Move | None]  # None passes the chance up.

LONG_GAME = 50  # Player-turns.

M = TypeVar("M", bound=Move)


@dataclass(frozen=True, repr=False)
class Playbook:
    """Call it as a bot. It asks the decision that fits the moment, unless there is no choice."""

    name: str
    draw: Bot
    command: Choice
    meld: Choice
    attempt: Choice
    cop: Choice
    re_roll: Choice
    pay: Bot
    accuse: Choice
    discard: Bot

    def __call__(self, view: View, rng: Random) -> Move:
        if not view.legal_moves:
            raise ValueError(f"Seat {view.seat} has no move to make just now.")
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        match view.phase:
            case Phase.DRAW:
                return self.draw(view, rng)
            case Phase.COP:
                return self.cop(view, rng) or Accept()
            case Phase.RE_ROLL:
                return self.re_roll(view, rng) or Accept()
            case Phase.PAY:
                return self.pay(view, rng)
            case Phase.ACCUSE:
                return self.accuse(view, rng) or Wait()
        steps = (Step.COMMAND, self.command), (Step.MELD, self.meld), (Step.ATTEMPT, self.attempt)
        for step, decide in steps:
            if view.step <= step and (move := decide(view, rng)):
                return move
        return self.discard(view, rng)

    def __repr__(self) -> str:
        return f"<bot {self.name}>"


def options(view: View, kind: type[M]) -> list[M]:
    """The legal moves of one kind."""
    return [move for move in view.legal_moves if isinstance(move, kind)]


def dragging(view: View) -> bool:
    """By now the cards that I need may all be locked in melds, so waiting could end in a draw."""
    return view.turn > LONG_GAME


def easiest_attempt(view: View) -> Move | None:
    """On any witness. Even a known one earns the right to accuse, and frees a meld's cards."""
    tries: list[Question | Push] = [*options(view, Question), *options(view, Push)]
    return min(tries, key=lambda move: view.gap(move.room), default=None)
