"""`rookie`, who has learnt melds and witnesses but not the special cards or the odds."""

from random import Random

from sleuthlab.breaking_point.bots.playbook import Playbook, dragging, easiest_attempt, options
from sleuthlab.breaking_point.moves import (
    Accuse,
    Discard,
    DrawTwo,
    GiveUp,
    LayMeld,
    Move,
    Push,
    Question,
)
from sleuthlab.breaking_point.view import View

WIDEST_PUSH = 4


def never(view: View, rng: Random) -> None:
    return None


def draw(view: View, rng: Random) -> Move:
    return DrawTwo()


def meld(view: View, rng: Random) -> Move | None:
    """The biggest meld in the hand, whatever its colour and however many wilds it uses."""
    return max(options(view, LayMeld), key=lambda move: move.meld.points, default=None)


def attempt(view: View, rng: Random) -> Move | None:
    """The nearest new witness, whenever the chance is at least even."""
    rooms = [witness.room for witness in view.witnesses if view.seat not in witness.broken_by]
    for room in sorted(rooms, key=view.gap):
        for move in Question(room), Push(room):
            if view.gap(room) <= WIDEST_PUSH and move in view.legal_moves:
                return move
    return easiest_attempt(view) if dragging(view) else None


def pay(view: View, rng: Random) -> Move:
    return min(options(view, GiveUp), key=lambda move: move.meld.points)


def accuse(view: View, rng: Random) -> Move | None:
    """Only when sure, unless the game is dragging and two suspects are left."""
    suspects = view.candidates
    if len(suspects) <= (2 if dragging(view) else 1):
        return Accuse(rng.choice(suspects).number)
    return None


def discard(view: View, rng: Random) -> Move:
    """Any of the cards worth the fewest points, so commands go first."""
    fewest = min(card.points for card in view.hand)
    return Discard(rng.choice([card for card in view.hand if card.points == fewest]))


rookie = Playbook(
    name="rookie",
    draw=draw,
    command=never,
    meld=meld,
    attempt=attempt,
    cop=never,
    re_roll=never,
    pay=pay,
    accuse=accuse,
    discard=discard,
)
