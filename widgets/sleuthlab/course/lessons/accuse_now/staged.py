"""The opening scene, set up and played out on the game's own engine."""

from copy import copy
from functools import lru_cache, partial
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.bots import sergeant
from sleuthlab.breaking_point.cards import Card, Colour, Meld
from sleuthlab.breaking_point.game import Game, game_from
from sleuthlab.breaking_point.model.known import BOX
from sleuthlab.breaking_point.opening import deal
from sleuthlab.breaking_point.suspects import LINE_UP, Trait
from sleuthlab.breaking_point.view import View
from sleuthlab.course.lessons.accuse_now.odds import MY_GAP, RIVAL_GAP

RED, BLUE, GREEN, BLACK = Colour
TRAITS = {RED: Trait.HAIR, BLUE: Trait.GLASSES, GREEN: Trait.EYES, BLACK: Trait.FACIAL_HAIR}
PAIR = LINE_UP[8:10]  # Only the blue room's clue tells them apart.
HAND = 4  # Cards each, once the learner's turn is over.
REPLAYS = 200

Outcomes = Annotated[str, Meta(pattern=r"\A[01]*\Z", max_length=REPLAYS)]


_SPENT = Meld((Card.RED_2, Card.RED_3, Card.RED_3))
_KEPT = Meld((Card.RED_1, Card.RED_2, Card.RED_2))
_BLUES = Meld((Card.BLUE_2, Card.BLUE_2, Card.BLUE_3))
_GREENS = Meld((Card.GREEN_2, Card.GREEN_2, Card.GREEN_3))
_MARKERS = {
    RED: _SPENT.points + _KEPT.points,
    BLUE: _BLUES.points + MY_GAP,
    GREEN: _GREENS.points + RIVAL_GAP,
    BLACK: 18,
}


class Clues(NamedTuple):
    """The rooms whose clues are known as the scene begins. The learner then wins the red one."""

    mine: tuple[Colour, ...]
    theirs: tuple[Colour, ...]


CLOSE = Clues((GREEN, BLACK), (RED, BLUE, BLACK))
FAR = Clues(CLOSE.mine, (BLUE,))
EXAMPLE = Clues((GREEN,), CLOSE.theirs)


def when_sure(view: View, _: Random) -> moves.Move | None:
    first, *others = view.candidates
    return None if others else moves.Accuse(first.number)


patient = sergeant.but(accuse=when_sure, name="patient")


def stage(clues: Clues, rng: Random) -> Game:
    """Seat 0 has just won a clue, and may accuse. `rng` deals all that is hidden."""
    dealt = partial(
        deal,
        box=BOX,
        seed=rng.getrandbits(64),
        culprit=rng.choice(PAIR).number,
        traits=TRAITS,
        markers=_MARKERS,
        melds=((_SPENT, _KEPT, _BLUES), (_GREENS,)),
        broken=clues,
        top_up=False,
    )
    spare = dealt().deck
    game = game_from(dealt(hands=(spare[: HAND - 1], spare[-HAND:])))
    for move in (moves.DrawTwo(), moves.Question(RED), moves.GiveUp(_SPENT)):
        game.play(move)
    return game


def played_on(game: Game, move: moves.Move, rng: Random) -> Game:
    """A copy, played to the end. After `move`, its maker accuses only when sure."""
    game, seat = copy(game), game.to_move
    game.play(move)
    while not game.over:
        bot = patient if game.to_move == seat else sergeant
        game.play(bot(game.view(game.to_move), rng))
    return game


@lru_cache(maxsize=8)
def scene(clues: Clues, seed: str = "", call: int | None = None) -> View:
    """Before the learner's `call`, or at the end of the game. A call of 0 waits."""
    rng = Random(seed)
    game = stage(clues, rng)
    if call is not None:
        game = played_on(game, moves.Accuse(call) if call else moves.Wait(), rng)
    return game.view(0)


class Replayed(Struct):
    """A 1 for each deal that was won, when accusing at once and when waiting."""

    accusing: Outcomes = ""
    waiting: Outcomes = ""

    def __post_init__(self) -> None:
        if len(self.accusing) != len(self.waiting):
            raise ValueError("each replay needs a result for accusing and one for waiting")

    @property
    def done(self) -> bool:
        return len(self.waiting) == REPLAYS


def replay(tally: Replayed, clues: Clues, count: int, seed: str) -> None:
    """Deal `count` more games, and play each both ways."""
    done = len(tally.waiting)
    for number in range(done, min(done + count, REPLAYS)):
        rng = Random(f"{seed} {number}")
        game, guess = stage(clues, rng), moves.Accuse(rng.choice(PAIR).number)
        tally.accusing += str(int(played_on(game, guess, rng).winner == 0))
        tally.waiting += str(int(played_on(game, moves.Wait(), rng).winner == 0))
