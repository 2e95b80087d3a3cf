"""How to get through each of Lesson 6's own steps, and its answers worked out again."""

from fractions import Fraction
from itertools import product

DIE = range(1, 7)


def do_moment(learner):
    learner.click("push")
    while turn := learner.controls("turn-"):
        learner.click(turn[0])


def do_futures(learner):
    learner.run("replay")
    learner.notice()


def do_miss(learner):
    learner.click("face-6")
    learner.click("face-2")


def do_tree(learner):
    for tile in ("0-1", "0-5", "1-2", "2-4", "3-5", "3-3"):
        learner.click(f"tile-{tile}")


def do_gaps(learner):
    learner.slide("gap", 3)
    learner.click("helps")
    learner.click("helps")


def do_duel(learner):
    learner.run("duel")


def do_rule(learner):
    learner.click("limit-3")
    learner.wait()


def do_sort(learner):
    learner.click("example")
    learner.wait()
    for placed, call in enumerate(learner.work["play"]["sort"]["turns"]):
        learner.click(tray(placed, **call))


def do_sandbox(learner):
    learner.click("race-5-3")
    learner.slide("drop", 3)


def tray(placed, pushed, roll, gap, pushing, waiting, **_):
    good = pushing > waiting if pushed else waiting > pushing
    lucky = roll >= gap if pushed else roll < gap
    return f"tray-{placed}-{'good' if good else 'bad'}-{'good' if lucky else 'bad'}"


def average(gap, hit, miss):
    return Fraction(sum(hit if face >= gap else miss for face in DIE), 6)


def pushing(gap, rival):
    return Fraction(
        sum(mine >= gap or theirs < rival - 2 for mine, theirs in product(DIE, DIE)), 36
    )


def break_even(hit, miss, wait):
    chances = (Fraction(n, 420) for n in range(421))
    return next(p for p in chances if p * hit + (1 - p) * miss == wait)


ANSWERS = {
    "prize": lambda gap, prize: average(gap, prize, 0),
    "price": lambda gap, prize, cost: average(gap, prize, -cost),
    "wait": lambda rival: average(rival, 0, 1),
    "helped": lambda rival: average(rival - 2, 1, 0),
    "estimates": lambda gap, hit, miss: average(gap, hit, miss) / 100,
    "tree": pushing,
    "hard-luck": lambda best, games: games - Fraction(best, 100) * games,
    "exit": pushing,
    "fair-prize": lambda gap, cost: next(n for n in range(100) if not average(gap, n, -cost)),
    "break-even": break_even,
}
