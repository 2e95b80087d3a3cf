"""How to get through each of Lesson 2's own steps, and its answers worked out again."""

from fractions import Fraction
from itertools import product


def do_witness(learner):
    learner.click("roll")
    learner.click("re-roll")


do_hundred = do_bad_cop = do_witness


def do_thousand(learner):
    learner.run("pour")
    learner.notice()


def do_grid(learner):
    for line, face in product(("row", "column"), (3, 4, 5, 6)):
        learner.click(f"{line}-{face}")
    learner.click("square-1-5")
    learner.click("square-6-5")


def do_tree(learner):
    for key in ("grow-0", "grow-1", "option-0", "option-1", "option-0", "option-2"):
        learner.click(key)


def do_worth(learner):
    for gap in (6, 1, 4):
        learner.slide("gap", gap)


def do_endings(learner):
    for letter in "".join(("HH", "MM", "HMH", "HMM", "MHM", "MHH")):
        learner.click("hit" if letter == "H" else "miss")


def do_cancel(learner):
    for gap in (1, 6, 5):
        learner.slide("gap", gap)


def do_sandbox(learner):
    learner.click("rerolls-3")
    learner.click("cops-2")
    learner.slide("gap", 5)
    learner.click("try")


def share(test, gap, sides=6, rolls=2):
    """Of all the ways that the dice can land, those whose hits and misses pass `test`."""
    ways = list(product(range(1, sides + 1), repeat=rolls))
    return Fraction(sum(test([face >= gap for face in way]) for way in ways), len(ways))


def saved(hits):
    return hits == [False, True]


ANSWERS = {
    "squares": lambda gap: 36 * share(any, gap),
    "miss-twice": lambda gap: share(lambda hits: not any(hits), gap),
    "saved": lambda good: share(saved, 11 - good, 10),
    "big-die": lambda sides, gap: share(any, gap, sides),
    "extra": lambda gap, witnesses: witnesses * share(saved, gap),
    "bad-cop": lambda gap: share(all, gap),
    "best-of-three": lambda good: share(lambda hits: sum(hits) >= 2, 6 - good, 5, 3),
    "exit": lambda tenths: share(any, 11 - tenths, 10),
    "two-cards": lambda gap: share(any, gap, rolls=3),
    "mystery": lambda bad: next(
        Fraction(11 - gap, 10) for gap in range(1, 11) if 100 * share(any, gap, 10) == 100 - bad**2
    ),
}
