"""The learner's own bot and its duels, and the scores that Lesson 8 puts on trial."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from sleuthlab.breaking_point.workshop import FORMAT, Plan, Trial
from sleuthlab.course.lessons.is_my_strategy_better.evidence import Record
from sleuthlab.course.lessons.is_my_strategy_better.tosses import GAMES
from sleuthlab.saves import SaveError

EXAMPLE = Plan(push=4, accuse=3, rival="sergeant", games=GAMES)
LONG = 4 * GAMES

BOASTER, BOAST = "Bolt", Record(18, GAMES)
RATES = range(20, 91)
LENGTHS = range(GAMES, 4 * LONG + 1, 10)
LADDER = tuple(Record(14, 25).over(games) for games in (25, 100, 400, 2500))
REPORTS = {
    "Flash": Record(16, 25),
    "Rusty": Record(35, 100),
    "Plod": Record(1350, 2500),
    "Widget": Record(188, 400),
}

_MOVES_A_SLICE = 120

Rival = Literal["rookie", "sergeant"]  # Chief takes too long over a game.


class MyBot(Struct):
    """The learner's bot, and its two duels. `results` has a letter for each game of the latest."""

    plan: Plan = EXAMPLE
    short: Trial | None = None
    rival: Rival = "sergeant"  # In the long duel.
    long: Trial | None = None
    called: bool = False  # Whether the long duel has its verdict.

    def __post_init__(self) -> None:
        for trial, games in ((self.short, GAMES), (self.long, LONG)):
            if trial and (trial.plan.games != games or trial.plan.rival not in get_args(Rival)):
                raise ValueError("a duel in it is not one of this lesson's")

    @property
    def results(self) -> str:
        latest = self.long or self.short
        return latest.results if latest else ""

    def trial(self, games: int, rival: Rival, seed: int) -> Trial:
        """A duel for the bot as it is now set."""
        plan = replace(self.plan, rival=rival, games=games)
        return Trial(1, plan, Random(f"{seed} duel of {games}").getrandbits(32))


def slices(trial: Trial) -> Iterator[None]:
    """Play on, pausing after each game, and part of the way through a long one."""
    played, moves = len(trial.results), 0
    for _ in trial.moves():
        moves += 1
        if len(trial.results) > played or moves == _MOVES_A_SLICE:
            played, moves = len(trial.results), 0
            yield


@lru_cache(maxsize=1)
def workshop_bot(kept: str) -> Plan | None:
    """The bot in what the workshop has kept, if that can be read."""
    with suppress(SaveError):
        return replace(FORMAT.load(kept).plan, rival=EXAMPLE.rival, games=GAMES)
    return None
