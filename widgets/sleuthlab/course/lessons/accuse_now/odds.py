"""The exact chances of guessing, and of waiting in a model where each turn is one try."""

from fractions import Fraction
from typing import NamedTuple

from sleuthlab.breaking_point.suspects import Trait
from sleuthlab.maths import push_chance
from sleuthlab.maths.pushes import FACES

CLUES = len(Trait)
# The lowest roll that gets each detective their last clue, in the opening scene.
MY_GAP, RIVAL_GAP = 4, 3
MINE, THEIRS = push_chance(MY_GAP), push_chance(RIVAL_GAP)
PICTURED = FACES**2  # Games: enough for two rounds to split them into whole numbers.
BRANCHES = 4


class Branch(NamedTuple):
    """One roll, made in `games` games. It ends `ended` of them."""

    mine: bool
    games: int
    ended: int


def guess_chance(clues: int) -> Fraction:
    return Fraction(2) ** (clues - CLUES)


def waiting_chance(mine: Fraction, theirs: Fraction) -> Fraction:
    """Each has this chance a turn of the last clue, and the rival tries first.

    A round that nobody wins changes nothing, so only the rounds that end the game count.
    """
    me_first = (1 - theirs) * mine
    return me_first / (theirs + me_first)


def branches() -> list[Branch]:
    games, found = PICTURED, []
    for turn in range(BRANCHES):
        mine = turn % 2 == 1
        found.append(Branch(mine, games, int(games * (MINE if mine else THEIRS))))
        games -= found[-1].ended
    return found
