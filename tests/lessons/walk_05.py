"""How to get through each of Lesson 5's own steps, and its answers worked out again."""

from fractions import Fraction
from itertools import count, product
from math import prod


def do_glimpse(learner):
    learner.click("clock-off")
    for face in range(2):
        learner.click(f"look-{face}")
        learner.click("hide")
        for _ in range(6):
            learner.click(learner.controls("say-")[0])


def do_truth(learner):
    while cards := learner.controls("turn-"):
        learner.click(cards[0])


def do_alarms(learner):
    for alarm in range(6):
        learner.click(f"deal-{alarm}")
        learner.click(f"bet-{'scar' if alarm < 4 else 'none'}-{alarm}")


def do_thousand(learner):
    learner.run("deal")
    learner.notice()


def do_grid(learner):
    for group in ("all", "scar", "none"):
        learner.click(f"split-{group}")
    for group in ("missed", "true_alarms", "false_alarms"):
        learner.click(f"keep-{group}")


def do_flip(learner):
    for choice in ("scar-15", "alarm-15", "alarm-57"):
        learner.click(f"flip-{choice}")


def do_reliability(learner):
    learner.slide("percent", 40)
    learner.slide("percent", 94)


def do_base_rate(learner):
    learner.slide("scars", 24)


def do_second(learner):
    for control in ("call-2", "call-3", "source-heard", "source-saw"):
        learner.click(control)


def do_four(learner):
    for witness in (2, 0, 1, 3):
        learner.click(f"hear-{witness}")


def do_sandbox(learner):
    learner.click("witnesses-2")
    learner.slide("percent", 70)
    learner.slide("scars", 12)


def believed(have, crowd, *reports):
    """The chance of the trait, over every way things could be. A report is (percent, says yes)."""
    weights = {True: 0, False: 0}
    for trait, *rights in product((True, False), repeat=len(reports) + 1):
        told = list(zip(reports, rights, strict=True))
        if all((trait == right) == says for (_, says), right in told):
            ways = prod(percent if right else 100 - percent for (percent, _), right in told)
            weights[trait] += (have if trait else crowd - have) * ways
    return Fraction(weights[True]) / sum(weights.values())


def share(cases):
    return Fraction(sum(cases), len(cases))


def scanner(wanted, wrong):
    caught = [True for person in range(wanted) if person % 10]
    return share(caught + [False for fan in range(10_000) if fan % 100 < wrong])


def whole_poster(**percents):
    rolls = product(range(0, 100, 5), repeat=3)
    return share([all(map(int.__lt__, roll, percents.values())) for roll in rolls])


def how_many(crowd):
    shaky = (Fraction(200, 3), True)
    return next(n for n in count() if believed(1, crowd, *[shaky] * n) > Fraction(1, 2))


ANSWERS = {
    "false-alarms": lambda cases, scars, right: sum(
        5 * (case % 20) >= right for case in range(scars, cases)
    ),
    "given-alarm": lambda hits, wrong: share([True] * hits + [False] * wrong),
    "given-scar": lambda hits, wrong: share([scar < hits for scar in range(25)]),
    "star": lambda stars, right: believed(stars, 50, (right, True)),
    "all-clear": lambda scars, right: 1 - believed(scars, 100, (right, False)),
    "whole-poster": whole_poster,
    "scanner": scanner,
    "exit": lambda red, right: believed(red, 100, (right, True)),
    "disagree": lambda scars, second: believed(scars, 100, (90, True), (second, False)),
    "how-many": how_many,
}
