"""Whole games between players who differ only in when they push."""

from collections.abc import Sequence
from functools import cache
from random import Random

from sleuthlab.breaking_point.bots import rookie
from sleuthlab.breaking_point.bots.playbook import Bot, Playbook
from sleuthlab.breaking_point.bots.sliders import CLUES, slider_bot
from sleuthlab.breaking_point.game import Game, game_from
from sleuthlab.breaking_point.model.known import BOX
from sleuthlab.breaking_point.opening import deal
from sleuthlab.maths.pushes import FACES

NEVER, ALWAYS = 0, FACES
GAMES = 300
# Always's wins in 100 against Never, as tests/benchmarks/lesson_06_figures.py measures them.
USUAL = range(25, 50)


@cache
def pusher(limit: int) -> Playbook:
    """It pushes from up to `limit` short. Like the lesson, it leaves the special cards alone."""
    return rookie.but(name=f"up to {limit} short", attempt=slider_bot(limit, CLUES).attempt)


def played(bots: Sequence[Bot], seed: str, first: int = 0) -> Game:
    """With the usual deck, since a teacher's own could make the lesson's findings untrue."""
    rng = Random(seed)
    game = game_from(deal(box=BOX, seed=rng.getrandbits(64), first=first))
    while not game.over:
        game.play(bots[game.to_move](game.view(game.to_move), rng))
    return game


def challenge(limit: int, seed: int, numbers: range) -> str:
    """W, L or D for each of these games against Always. The two take turns to start."""
    bots = pusher(limit), pusher(ALWAYS)
    games = (played(bots, f"{seed} duel {number}", number % 2) for number in numbers)
    return "".join({0: "W", 1: "L", None: "D"}[game.winner] for game in games)
