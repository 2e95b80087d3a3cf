"""How many yes/no questions it takes to find someone."""

import heapq
import math
from collections.abc import Iterable
from fractions import Fraction

from sleuthlab.maths.arguments import Weight, possible, whole


def entropy(weights: Iterable[Weight]) -> float:
    """The uncertainty, in bits, among outcomes with these weights, which need not sum to 1."""
    exact = [Fraction(weight) for weight in possible(weights)]
    total = sum(exact)
    shares = (float(weight / total) for weight in exact)
    return math.fsum(-share * math.log2(share) for share in shares if 0 < share < 1)


def expected_questions(weights: Iterable[Weight]) -> Weight:
    """The mean number of yes/no questions in the best tree (Huffman's); exact for exact weights.

    An outcome of weight 0 cannot happen, so no question is spent on ruling it out.
    """
    given = possible(weights)
    groups = sorted(Fraction(weight) for weight in given)
    asked = Fraction(0)
    while len(groups) > 1:
        # One question tells the two lightest groups apart, and everyone in them is asked it.
        joined = heapq.heappop(groups) + heapq.heappop(groups)
        asked += joined
        heapq.heappush(groups, joined)
    mean = asked / groups[0]
    return float(mean) if any(isinstance(weight, float) for weight in given) else mean


def race_chance(mine: int, theirs: int) -> Fraction:
    """The mover's chance, with best play on both sides, of being first down to one candidate.

    Players take turns to ask about any part of their own list. This is the closed form of Nica,
    "Optimal Strategy in Guess Who?" (arXiv:1509.03327).
    """
    mine, theirs = whole("mine", mine, 1), whole("theirs", theirs, 1)
    if mine == theirs == 1:
        raise ValueError(
            "mine and theirs cannot both be 1: the race ends when the first gets there"
        )
    if mine == 1 or theirs == 1:
        return Fraction(mine == 1)
    my_level, their_level = _power_below(mine), _power_below(theirs)
    if my_level > their_level:
        return Fraction(6 * their_level * theirs - 4 * their_level**2 - 2, 3 * mine * theirs)
    return 1 - Fraction(3 * my_level * mine - 2 * my_level**2 - 4, 3 * mine * theirs)


def _power_below(count: int) -> int:
    """The largest power of two that is less than `count`."""
    return 1 << ((count - 1).bit_length() - 1)
