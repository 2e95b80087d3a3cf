"""How to get through each of Lesson 11's own steps, and its answers worked out again."""

from fractions import Fraction
from itertools import product


def do_game_night(learner):
    for _ in range(4):
        learner.click("roll")


def do_hundred(learner):
    while goals := learner.controls("run-"):
        learner.run(goals[0])
    learner.notice()


def do_many(learner):
    learner.run("carry-on")


do_sixty = do_totals = do_hundred


def do_fade(learner):
    learner.slide("sweep", 4)


def do_verdict(learner):
    for _ in range(5):
        learner.click("roll")
    learner.click("option-0")


def do_ways(learner):
    for square in (0, *range(5, 31, 5)):
        learner.click(f"square-{square}")


def do_sandbox(learner):
    learner.click("option-3")
    learner.click("roll")


def share(outcomes, test):
    outcomes = list(outcomes)
    return Fraction(sum(map(test, outcomes)), len(outcomes))


def makes(total):
    return share(product(range(1, 7), repeat=2), lambda pair: sum(pair) == total)


ANSWERS = {
    "expect": lambda rolls: rolls * share(range(1, 7), lambda face: face == 6),
    "estimate": lambda sixes, rolls: Fraction(sixes, rolls),
    "by-luck": lambda same, more: 1 - Fraction(100 - same - more, 100),
    "accused": lambda players: len(range(0, players, 8)),
    "pool": lambda few, many: Fraction(few + many, 10 + 90),
    "total": makes,
    "exit": lambda fewer, same: Fraction(same + len(range(fewer + same, 200)), 200),
    "weighted": lambda times: share([1, 2, 3, 4, 5, *[6] * times], lambda face: face == 6),
    "any-six": lambda players: share(product(range(8), repeat=players), lambda luck: 0 in luck),
}
