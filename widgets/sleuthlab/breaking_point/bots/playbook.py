"""A bot made of small decisions, any one of which can be replaced."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from random import Random
from typing import Any, Self, TypeVar, overload

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.moves import Accept, Move, Push, Question, Wait
from sleuthlab.breaking_point.state import Phase, Step
from sleuthlab.breaking_point.view import View

Bot = Callable[[View, Random], Move]
Choice = Callable[[View, Random], Move | None]  # None passes the chance up.

LONG_GAME = 50  # Player-turns.

# Learners' bots spell these, so they never change, whatever becomes of the classes.
KINDS: dict[str, type[Move]] = {
    "draw_two": moves.DrawTwo,
    "take_discard": moves.TakeDiscard,
    "dumpster_dive": moves.DumpsterDive,
    "tamper": moves.Tamper,
    "persuade": moves.Persuade,
    "meld": moves.LayMeld,
    "question": moves.Question,
    "push": moves.Push,
    "cop": moves.ForceReRoll,
    "re_roll": moves.ReRoll,
    "accept": moves.Accept,
    "keep_meld": moves.KeepMeld,
    "spend_meld": moves.GiveUp,
    "accuse": moves.Accuse,
    "wait": moves.Wait,
    "discard": moves.Discard,
}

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

    def but(self, *, name: str | None = None, **decisions: Choice) -> Self:
        """A new bot that makes these decisions its own way: `sergeant.but(accuse=my_function)`."""
        known = [field.name for field in fields(self) if field.name != "name"]
        for decision, decide in decisions.items():
            if decision not in known:
                raise TypeError(f"there is no decision called {decision!r}; try {', '.join(known)}")
            check_bot(decision, decide)
        if name is None:
            name = f"{self.name} with a new {' and '.join(decisions)}" if decisions else self.name
        changes: dict[str, Any] = {"name": str(name), **decisions}
        return replace(self, **changes)

    def __repr__(self) -> str:
        return f"<bot {self.name}>"


def check_bot(role: str, bot: object) -> None:
    """Raise a TypeError unless it can be called as `bot(view, rng)`."""
    if not callable(bot):
        hint = " Leave off the quotes." if isinstance(bot, str) else ""
        raise TypeError(f"{role} must be a function of (view, rng), not {bot!r:.60}.{hint}")
    try:
        signature = inspect.signature(bot)
    except ValueError:
        return  # Some built-in functions do not say what they take.
    try:
        signature.bind("view", "rng")
    except TypeError:
        taken = ", ".join(signature.parameters)
        raise TypeError(f"{role} must take two arguments, (view, rng), not ({taken}).") from None


@overload
def options(view: View, kind: type[M]) -> list[M]: ...
@overload
def options(view: View, kind: str) -> list[Move]: ...
def options(view: View, kind: type[Move] | str) -> list[Any]:
    """The legal moves of one kind, such as "push"."""
    if not isinstance(kind, type):
        if kind not in KINDS:
            raise ValueError(f"there is no kind of move called {kind!r}; try {', '.join(KINDS)}")
        kind = KINDS[kind]
    return [move for move in view.legal_moves if isinstance(move, kind)]


def dragging(view: View) -> bool:
    """By now the cards that I need may all be locked in melds, so waiting could end in a draw."""
    return view.turn > LONG_GAME


def easiest_attempt(view: View) -> Move | None:
    """On any witness. Even a known one earns the right to accuse, and frees a meld's cards."""
    tries: list[Question | Push] = [*options(view, Question), *options(view, Push)]
    return min(tries, key=lambda move: view.gap(move.room), default=None)
