"""The exact chances of the last-clue race.

I push or wait, my rival gets one roll, and if that misses I am sure to win on my next turn.
"""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from sleuthlab.breaking_point.rules import DROP_ON_FAILURE
from sleuthlab.maths import push_chance
from sleuthlab.maths.pushes import FACES

GAPS = range(1, FACES + 1)
GAP, RIVAL_GAP = 5, 6

Face = Annotated[int, Meta(ge=1, le=FACES)]


def by_waiting(rival_gap: int) -> Fraction:
    return 1 - push_chance(rival_gap)


def by_pushing(gap: int, rival_gap: int, drop: int = DROP_ON_FAILURE) -> Fraction:
    """A miss brings the rival `drop` closer."""
    hit = push_chance(gap)
    return hit + (1 - hit) * by_waiting(rival_gap - drop)


def sixths(chance: Fraction) -> int:
    """How many faces of one die make up `chance`."""
    return int(chance * FACES)


PUSHING, WAITING = by_pushing(GAP, RIVAL_GAP), by_waiting(RIVAL_GAP)
