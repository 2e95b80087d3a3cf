"""How to get through each of Lesson 3's own steps, and its answers worked out again."""

import re
from fractions import Fraction
from math import ceil, log2

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.how_many_questions.searches import HALVING, code

TREE = ["glasses", "hair", "eyes", "facial_hair"]


def do_case(learner):
    for _ in range(2 * len(HALVING)):
        if moves := learner.controls("flip") or learner.controls("ask-"):
            learner.click(moves[0])


def do_race(learner):
    learner.run("race")
    learner.notice()


def do_width(learner):
    learner.slide("width", 15)
    learner.slide("width", 8)


def do_tree(learner):
    assert set(TREE) == set(HALVING)
    for key in TREE:
        learner.click(f"add-{key}")


def do_bits(learner):
    name = re.search(r"the code for (\w+)", learner.text)[1]
    (wanted,) = (suspect for suspect in LINE_UP if suspect.name == name)
    order = sorted(HALVING, key=lambda key: learner.text.rindex(HALVING[key].words))
    for place, bit in enumerate(code(wanted, order)):
        if bit == "1":
            learner.click(f"bit-{place}")


def do_doubling(learner):
    learner.click("double")
    learner.slide("doublings", 20)


def do_sandbox(learner):
    learner.click("yes")


ANSWERS = {
    "halve": lambda left, asked: left,
    "power": lambda bits: log2(2**bits),
    "lucky": lambda crowd, hats: Fraction(hats, crowd),
    "unlucky": lambda crowd, few: max(few, crowd - few),
    "codes": lambda bits: int("1" * bits, 2) + 1,
    "between": lambda crowd: ceil(log2(crowd)),
    "exit": lambda bits, doublings: log2(2**bits * 2**doublings),
    "country": lambda millions: ceil(log2(millions * 1e6)),
    "three-ways": lambda asked: int("2" * asked, 3) + 1,
}
