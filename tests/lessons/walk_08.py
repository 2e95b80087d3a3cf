"""How to get through each of Lesson 8's own steps, and its answers worked out again."""

from fractions import Fraction
from itertools import count, product


def do_build(learner):
    learner.slide("push", 3)
    learner.run("play")


def do_hall(learner):
    for _ in range(3):
        learner.click("send")
    learner.run("rest")
    learner.notice()


def do_rematch(learner):
    for place in range(5):
        learner.click(f"again-{place}")


def do_rates(learner):
    for rate in (35, 82, 50):
        learner.slide("rate", rate)


def do_narrow(learner):
    learner.slide("games", 480)
    learner.slide("games", 120)


def do_margin(learner):
    for rung in range(4):
        learner.click(f"rung-{rung}")


def do_reports(learner):
    for at, verdict in enumerate(("unclear", "weaker", "stronger", "unclear")):
        learner.click(f"stamp-{at}-{verdict}")


def do_duel(learner):
    learner.run("play")
    results = learner.work["play"]["bot"]["long"]["results"]
    wins, losses = results.count("W"), results.count("L")
    clear = abs(wins - losses) > 1.96 * (wins + losses) ** 0.5
    learner.click(f"call-{'unclear' if not clear else 'stronger' if wins > losses else 'weaker'}")


def do_sandbox(learner):
    for bot in (0, 1, 2, 3, 3, 3):
        learner.click(f"buy-{bot}")
    learner.click("hire-3")


def chance(games, test):
    ways = list(product((0, 1), repeat=games))
    return Fraction(sum(map(test, ways)), len(ways))


def root(square):
    return next(side for side in count() if side * side == square)


def margin(games):
    return Fraction(1, root(games))


def someone(bots, games):
    starts = range(0, bots * games, games)
    return chance(bots * games, lambda way: any(all(way[at : at + games]) for at in starts))


ANSWERS = {
    "champion": lambda won, rate, games: sum([Fraction(rate, 100)] * games),
    "sweep": lambda games: chance(games, all),
    "hall": lambda bots, games: bots * chance(games, all),
    "nearly": lambda games: chance(games, lambda way: sum(way) >= games - 1),
    "margin": margin,
    "top-end": lambda games, share: Fraction(share, 100) + margin(games),
    "how-long": lambda points: next(n for n in count(1) if n * points**2 >= 100**2),
    "exit": lambda games, short: Fraction(games // 2 + root(games) - short, games) - margin(games),
    "sharper": lambda games, times: next(n for n in count(1) if n >= games * times * times),
    "someone": someone,
}
