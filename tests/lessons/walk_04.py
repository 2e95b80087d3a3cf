"""How to get through each of Lesson 4's own steps, and its answers worked out again."""

from fractions import Fraction
from itertools import count, product


def do_draw(learner):
    while learner.controls("for-me"):
        learner.click("for-me")
        learner.click("part")


def do_codes(learner):
    for trait in (0, 2, 1, 3, 4, 5, 1):
        learner.click(f"trait-{trait}")


def do_hunt(learner):
    while keys := learner.controls("clue-"):
        learner.click(keys[0])


def do_holes(learner):
    while learner.controls("drop"):
        learner.click("drop")
    learner.notice()


def do_thousand(learner):
    learner.run("carry-on")


def do_strangers(learner):
    learner.click("option-0")
    learner.click("option-3")
    learner.run("more")


def do_sizes(learner):
    learner.slide("size", 300)
    learner.slide("size", 65)


def do_spread(learner):
    while keys := learner.controls("rest") or learner.controls("hole-"):
        learner.click(keys[0])


def do_spoil(learner):
    learner.click("spoil-mouth")


def do_sandbox(learner):
    learner.slide("traits", 10)
    learner.click("test")


def every_code(traits):
    return list(product("yn", repeat=traits))


def share(test, codes, people):
    """Of all the ways to deal codes to so many people. The offender's is 0."""
    deals = list(product(range(codes), repeat=people))
    return Fraction(sum(map(test, deals)), len(deals))


def best_rival(parts, apart):
    """The offender is all 0s, and the poster has its last part wrong."""
    rivals = (code for code in range(2**parts) if code.bit_count() >= apart)
    return max(parts - (code ^ 1).bit_count() for code in rivals)


ANSWERS = {
    "codes": lambda traits: len(every_code(traits)),
    "kinds": lambda **kinds: len(list(product(*map(range, kinds.values())))),
    "stranger": lambda traits: share(lambda deal: 0 in deal, len(every_code(traits)), 1),
    "both-miss": lambda codes: share(lambda deal: 0 not in deal, codes, 2),
    "left-over": lambda miss: Fraction(len(range(miss, 100)), 100),
    "at-least-one": lambda codes: share(lambda deal: 0 in deal, codes, 3),
    "wrong-part": best_rival,
    "exit": lambda codes: share(lambda deal: deal[0] in deal[1:], codes, 3),
    "must-share": lambda traits: next(n for n in count() if n > len(every_code(traits))),
    "all-different": lambda codes: share(lambda deal: len(set(deal)) == 3, codes, 3),
}
