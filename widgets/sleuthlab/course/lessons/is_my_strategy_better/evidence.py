"""What a score says about a bot's true win rate, and what luck alone can do."""

import math
from fractions import Fraction
from functools import cache
from statistics import NormalDist
from typing import NamedTuple

from sleuthlab.breaking_point.duelling import Score, Verdict
from sleuthlab.maths import wilson_interval
from sleuthlab.text import decimal

EVEN = Fraction(1, 2)
CONFIDENCE = Fraction(95, 100)
_TAIL = (1 - CONFIDENCE) / 2


class Record(NamedTuple):
    wins: int
    games: int

    def __str__(self) -> str:
        return f"{self.wins:,} of {self.games:,}"

    @property
    def share(self) -> Fraction:
        return Fraction(self.wins, self.games) if self.games else EVEN

    @property
    def interval(self) -> tuple[float, float]:
        return self._score.interval

    @property
    def verdict(self) -> Verdict:
        return self._score.verdict

    @property
    def margin(self) -> Fraction:
        """The rule of thumb, for a square number of games."""
        return Fraction(1, math.isqrt(self.games))

    @property
    def rough_interval(self) -> tuple[Fraction, Fraction]:
        return self.share - self.margin, self.share + self.margin

    def over(self, games: int) -> "Record":
        """The same share of another number of games."""
        return Record(round(self.share * games), games)

    @property
    def _score(self) -> Score:
        return Score(("", ""), self.wins, self.games - self.wins)


def record_of(results: str) -> Record:
    """From a letter for each game. A draw is evidence for neither bot, so it is left out."""
    return Record(results.count("W"), len(results) - results.count("D"))


@cache
def pile(games: int, rate: Fraction) -> tuple[Fraction, ...]:
    """The chance of each score, from no wins up."""
    return tuple(
        math.comb(games, wins) * rate**wins * (1 - rate) ** (games - wins)
        for wins in range(games + 1)
    )


def by_luck(wins: int, games: int) -> Fraction:
    """The chance that a bot that is only equal wins at least this many."""
    return sum(pile(games, EVEN)[wins:], Fraction())


def usual_scores(games: int, rate: Fraction) -> tuple[float, float]:
    """The middle of the pile, by the bell curve. Wilson's interval is this, turned round."""
    curve = NormalDist(float(games * rate), math.sqrt(games * rate * (1 - rate)))
    return curve.inv_cdf(float(_TAIL)), curve.inv_cdf(float(1 - _TAIL))


def edges(record: Record) -> tuple[int, int]:
    """The ends of Wilson's interval, in whole percentages."""
    low, high = wilson_interval(*record)
    return int(decimal(100 * low)), int(decimal(100 * high))
