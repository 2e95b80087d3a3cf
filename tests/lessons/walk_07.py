"""How to get through each of Lesson 7's own steps, and its answers worked out again."""

from fractions import Fraction
from functools import cache
from itertools import product

DIE = range(1, 7)


def do_call(learner):
    learner.click("wait")


def do_replays(learner):
    learner.run("replay")
    learner.notice()


def do_clues(learner):
    for room in ("red", "blue", "green", "black"):
        learner.click(f"witness-{room}")


def do_tree(learner):
    learner.run("unfold")


def do_tipping(learner):
    learner.slide("faces", 2)
    learner.click("claim")


def do_own(learner):
    learner.click("call-accuse")


def finish_race(learner):
    while "again" not in learner.controls():
        learner.click("half")
        learner.click("ask")


def do_race(learner):
    for race in range(3):
        if race:
            learner.click("again")
        finish_race(learner)


def do_plans(learner):
    learner.run("run")
    learner.notice()


def do_sizes(learner):
    learner.slide("size", 8)
    learner.slide("size", 2)


def do_level(learner):
    learner.slide("size", 8)


def do_sandbox(learner):
    learner.slide("mine", 11)
    learner.slide("theirs", 6)


@cache
def best(mine, theirs):
    """The mover's chance in the race, by trying every question."""
    return max(asking(size, mine, theirs) for size in range(1, mine))


def asking(size, mine, theirs):
    lists = (size, mine - size)
    return sum(Fraction(n, mine) * (1 if n == 1 else 1 - best(theirs, n)) for n in lists)


def one_round(mine, theirs):
    """Of the 36 pairs of rolls, how many I win and how many the rival does."""
    rolls = list(product(DIE, DIE))
    return sum(a < theirs and b >= mine for a, b in rolls), sum(a >= theirs for a, _ in rolls)


def guess(suspects, clues):
    return Fraction(1, sum(suspect % 2**clues == 0 for suspect in range(suspects)))


def tie(odds):
    chances = (Fraction(top, bottom) for bottom in range(2, 12) for top in range(1, bottom))
    return next(q for q in chances if q / (1 - (1 - q) * (1 - Fraction(1, odds))) == 0.5)


ANSWERS = {
    "guess": guess,
    "round": lambda **gaps: Fraction(one_round(**gaps)[0], 36),
    "waiting": lambda **gaps: Fraction(one_round(**gaps)[0], sum(one_round(**gaps))),
    "season": lambda games, waiting: Fraction(games, 2) - Fraction(games * waiting, 100),
    "last-chance": lambda mine: best(mine, 2),
    "long-shots": lambda mine, turns: Fraction(sum(n < turns for n in range(mine)), mine),
    "bold": lambda mine: asking(2, mine, 4),
    "exit": lambda suspects, rival: max(Fraction(1, suspects), Fraction(100 - rival, 100)),
    "tipping": tie,
    "against-three": lambda mine: asking(2, mine, 3),
}
