"""Check that luck averages zero, and that a mistake costs what the review says.

    python -m tests.benchmarks.review_honesty [--games 1350] [--pairs 14] [--seed 7000000]

Every pairing of the three bots plays in turn. One seat of each game is reviewed, and one of its
mistakes, picked at random, is played out. Each game gives one figure, so they are independent.
"""

import argparse
import sys
from copy import copy
from itertools import islice, product
from random import Random
from statistics import NormalDist, fmean, stdev

from sleuthlab.breaking_point import Game, review
from sleuthlab.breaking_point.bots import chief, rookie, sergeant
from sleuthlab.breaking_point.moves import Accuse
from sleuthlab.breaking_point.reviewing.redeal import redeals

BOTS = rookie, sergeant, chief  # Weakest first.
PAIRINGS = list(product(range(len(BOTS)), repeat=2))

DIE, ALL = "Luck from the die, a game", "All luck, a game"
CLAIMED, LOST = "A mistake's cost, as the review says", "A mistake's cost, played out"
EXCESS = "The review's figure less the one played out"
AGAINST = {
    -1: "All luck, against a stronger bot",
    0: "All luck, against an equal",
    1: "All luck, against a weaker bot",
}


def played(seed, bots):
    game, rng = Game(seed, first=seed % 2), Random(seed)
    while not game.over:
        game.play(bots[game.to_move](game.view(game.to_move), rng))
    return game


def score(game):
    """For seat 0. A last guess scores its exact chance, which has the same mean and less noise."""
    last = game.view(0).events[-1]
    if not isinstance(last.move, Accuse):
        return 0.5
    right = 1 / len(game.view(last.seat).candidates)
    return 1 - right if last.seat else right


def played_out(slip, pairs, rng):
    """How much more the better move scores than the one played, on the same deals."""
    from sleuthlab.breaking_point.model import judge

    worse = list(islice(redeals(slip.view, rng), pairs))
    better = [copy(game) for game in worse]
    for games, move in ((worse, slip.move), (better, slip.better)):
        for game in games:
            game.play(move)
    judge.play_out(worse + better, rng)
    return fmean(map(score, better)) - fmean(map(score, worse))


def measure(seed, pairs):
    me, rival = PAIRINGS[seed % len(PAIRINGS)]
    found = review(played(seed, (BOTS[me], BOTS[rival])), 0)
    figures = {
        DIE: sum(moment.dice for moment in found.moments),
        "Luck from guesses, a game": sum(moment.guess for moment in found.moments),
        "Luck from the cards, with the model's error": sum(m.cards for m in found.moments),
        ALL: found.luck,
        AGAINST[(me > rival) - (me < rival)]: found.luck,
    }
    if mistakes := [moment for moment in found.moments if moment.better]:
        rng = Random(f"slip {seed}")
        slip = rng.choice(mistakes)
        lost = played_out(slip, pairs, rng)
        figures |= {CLAIMED: -slip.choice, LOST: lost, EXCESS: -slip.choice - lost}
    return figures


def report(title, values):
    """Print the mean in percentage points, and return its 95% interval."""
    if len(values) < 2:
        sys.exit(f"Too few games to measure: {title}")
    mean = 100 * fmean(values)
    reach = 100 * NormalDist().inv_cdf(0.975) * stdev(values) / len(values) ** 0.5
    print(f"{title}: {mean:+.1f} ({mean - reach:+.1f} to {mean + reach:+.1f}), n = {len(values)}")
    return mean - reach, mean + reach


def conclude(games):
    print("Percentage points, with 95% intervals")
    titles = sorted({LOST, EXCESS}.union(*games))
    spans = {t: report(t, [game[t] for game in games if t in game]) for t in titles}
    checks = {
        "The die averages zero": spans[DIE][0] <= 0 <= spans[DIE][1],
        "Luck averages zero": spans[ALL][0] <= 0 <= spans[ALL][1],
        "Mistakes lose more often": spans[LOST][0] > 0,
        "A mistake costs what the review says": spans[EXCESS][0] <= 0 <= spans[EXCESS][1],
    }
    for claim, holds in checks.items():
        print(f"{claim}: {'yes' if holds else 'NOT SHOWN'}")
    return all(checks.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1350)
    parser.add_argument("--pairs", type=int, default=14, help="replays of each mistake")
    parser.add_argument("--seed", type=int, default=7_000_000, help="the first game's seed")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    sys.exit(not conclude([measure(seed, args.pairs) for seed in seeds]))


if __name__ == "__main__":
    main()
