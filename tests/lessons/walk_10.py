"""How to get through each of Lesson 10's own steps, and its answers worked out again."""

from fractions import Fraction
from itertools import permutations, product


def do_draw(learner):
    learner.click("draw")
    learner.click("draw")


def do_many(learner):
    learner.run("carry-on")
    learner.notice()


def do_back(learner):
    for deck in (0, 1, 0, 1):
        learner.click_twin("draw", deck)
    learner.notice()


def do_tree(learner):
    for key in ("grow-0", "grow-1", "grow-2", "option-1", "option-2"):
        learner.click(key)


def do_real(learner):
    do_draw(learner)
    learner.click("option-3")


def do_black(learner):
    for ending in range(3):
        learner.click(f"ending-{ending}")


def do_seven(learner):
    learner.slide("sweep", 9)


def do_discards(learner):
    for place in (10, 11, 12, 14, 18):  # Of the example game.
        learner.click(f"card-{place}")


def do_sandbox(learner):
    learner.click_twin("option-1", 0)
    learner.click_twin("option-0", 1)


def share(hands, test):
    hands = list(hands)
    return Fraction(sum(map(test, hands)), len(hands))


def deck(good, cards):
    return [True] * good + [False] * (cards - good)


def two(test):
    return lambda good, cards: share(permutations(deck(good, cards), 2), test)


ANSWERS = {
    "next": lambda good, cards: share(deck(good, cards)[1:], bool),
    "miss": lambda good, cards: share(deck(good, cards)[:-3], bool),
    "back": lambda good, cards: share(product(deck(good, cards), repeat=2), all),
    "both": two(all),
    "count": lambda seen, black: share(deck(12, 64)[black : 64 - seen + black], bool),
    "at-least": two(any),
    "exit": two(lambda hand: not any(hand)),
    "one-each": two(lambda hand: sum(hand) == 1),
    "face-down": two(lambda hand: hand[1]),
}
