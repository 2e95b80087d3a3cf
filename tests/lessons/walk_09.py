"""How to get through each of Lesson 9's own steps, and its answers worked out again."""

from fractions import Fraction

from sleuthlab.ui.pieces.sorting import PARTS


def do_clue(learner):
    for number in range(1, 17, 2):
        learner.click(f"suspect-{number}")


def do_many(learner):
    learner.run("carry-on")
    learner.notice()


def do_sort(learner):
    while not learner.controls("rest"):
        for part in PARTS:
            learner.click(f"part-{part}")
    learner.click("rest")
    learner.notice()


def do_overlap(learner):
    learner.slide("sweep", 8)
    learner.slide("sweep", 0)


def do_table(learner):
    for key in ("part-second", "part-first", "part-both", "option-0", "option-2"):
        learner.click(key)


do_crowd = do_sort


def do_tell_tale(learner):
    learner.click("option-1")
    learner.click("option-2")


def do_sandbox(learner):
    for number in (2, 6, 10, 14):
        learner.click(f"suspect-{number}")


def crowd(glasses, hair, both):
    """Numbered people: those with glasses, and those with facial hair."""
    return set(range(glasses)), set(range(glasses - both, glasses - both + hair))


def either(glasses, hair, both):
    return len(set.union(*crowd(glasses, hair, both)))


def overlaps(glasses, hair, test):
    return [both for both in range(min(glasses, hair) + 1) if test(both)]


ANSWERS = {
    "read": lambda only, both, hair: Fraction(len(crowd(only + both, hair + both, both)[0]), 25),
    "either": either,
    "neither": lambda **sizes: 1 - Fraction(either(**sizes), 30),
    "apart": lambda glasses, hair: Fraction(either(glasses, hair, 0), 40),
    "given": lambda both, only, hair: Fraction(both, 32) / Fraction(both + only, 32),
    "overlap": lambda glasses, hair, neither: overlaps(
        glasses, hair, lambda both: either(glasses, hair, both) + neither == 24
    )[0],
    "exit": lambda **sizes: Fraction(either(**sizes), 50),
    "independent": lambda glasses, hair: overlaps(
        glasses, hair, lambda both: Fraction(both, glasses) == Fraction(hair, 60)
    )[0],
    "fewest": lambda glasses, hair: overlaps(
        glasses, hair, lambda both: either(glasses, hair, both) <= 20
    )[0],
}
