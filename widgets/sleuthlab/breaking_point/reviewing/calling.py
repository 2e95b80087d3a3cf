"""How good a player's calls were. They are judged against the exact chance, and never the roll."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from sleuthlab.breaking_point.calls import Call
from sleuthlab.maths.pushes import FACES

_FEWEST = 2  # One wrong call is a slip, not a pattern.
_SHARE = Fraction(2, 3)  # Of the wrong calls, that a pattern must explain.


class Pattern(Enum):
    FORGETS_EQUAL = auto()
    COUNTS_MISSES = auto()
    CALLS_THE_GAP = auto()
    ONLY_EQUAL = auto()
    HOPEFUL = auto()
    GLOOMY = auto()


# What each would call, and at how many different gaps it must show. At any one gap, most wrong
# numbers fit some way of miscounting by chance.
_MISCOUNTS: dict[Pattern, tuple[Callable[[Call], int], int]] = {
    Pattern.FORGETS_EQUAL: (lambda call: call.exact - 1, 1),
    Pattern.COUNTS_MISSES: (lambda call: FACES - call.exact, 2),
    Pattern.CALLS_THE_GAP: (lambda call: call.gap, 2),
    Pattern.ONLY_EQUAL: (lambda call: 1, 2),
}


class Score(NamedTuple):
    calls: int
    right: int
    too_high: int
    too_low: int
    pattern: Pattern | None
    fitting: int  # The wrong calls that show the pattern.


def score(made: Iterable[Call]) -> Score:
    """Warm-ups are left out."""
    calls = [call for call in made if call.scored]
    wrong = [call for call in calls if call.error]
    high = sum(call.error > 0 for call in wrong)
    low = len(wrong) - high
    miscounts = {}
    for pattern, (would_call, gaps) in _MISCOUNTS.items():
        fits = [call for call in wrong if call.ways == would_call(call)]
        miscounts[pattern] = len(fits) if len({call.gap for call in fits}) >= gaps else 0
    counts = len(calls), len(calls) - len(wrong), high, low
    # A way of miscounting says more than a lean does, so it is tried first.
    for found in miscounts, {Pattern.HOPEFUL: high, Pattern.GLOOMY: low}:
        best = max(found, key=found.__getitem__)
        if found[best] >= _FEWEST and found[best] >= _SHARE * len(wrong):
            return Score(*counts, best, found[best])
    return Score(*counts, None, 0)


def streak(made: Iterable[Call]) -> int:
    """How many of the latest calls were right."""
    run = 0
    for call in made:
        if call.scored:
            run = 0 if call.error else run + 1
    return run
