"""Check that the die's luck averages zero, and that the review's mistakes really lose games.

    python -m tests.benchmarks.review_honesty [--games 270] [--pairs 14] [--seed 3000000]

Every pairing of the three bots plays in turn. One seat of each game is reviewed, and one of its
mistakes, picked at random, is replayed. Each game gives one figure, so the figures are independent.
"""

import argparse
import sys
from itertools import cycle, product
from random import Random
from statistics import NormalDist, fmean, stdev

from sleuthlab.breaking_point import Game, review
from sleuthlab.breaking_point.bots import chief, rookie, sergeant
from sleuthlab.breaking_point.reviewing import Replays


def played(seed, bots):
    game, rng = Game(seed, first=seed % 2), Random(seed)
    while not game.over:
        game.play(bots[game.to_move](game.view(game.to_move), rng))
    return game


def report(title, values):
    """Print the mean in percentage points, and return its 95% interval."""
    if len(values) < 2:
        sys.exit(f"Too few games to measure: {title}")
    mean = 100 * fmean(values)
    reach = 100 * NormalDist().inv_cdf(0.975) * stdev(values) / len(values) ** 0.5
    print(f"{title}: {mean:+.1f} ({mean - reach:+.1f} to {mean + reach:+.1f}), n = {len(values)}")
    return mean - reach, mean + reach


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=270)
    parser.add_argument("--pairs", type=int, default=14, help="replays of each mistake")
    parser.add_argument("--seed", type=int, default=3_000_000, help="the first game's seed")
    args = parser.parse_args()
    luck = {"dice": [], "guess": [], "cards": []}
    claimed, lost = [], []
    pairings = cycle(product((rookie, sergeant, chief), repeat=2))
    for seed in range(args.seed, args.seed + args.games):
        moments = review(played(seed, next(pairings)), 0).moments
        for kind, values in luck.items():
            values.append(sum(getattr(moment, kind) for moment in moments))
        if mistakes := [moment for moment in moments if moment.better]:
            slip = Random(f"slip {seed}").choice(mistakes)
            replays = Replays(slip.view, (slip.move, slip.better), seed)
            replays.run(args.pairs)
            worse, better = (w + d / 2 for w, d in zip(replays.wins, replays.draws, strict=True))
            lost.append((better - worse) / replays.done)
            claimed.append(-slip.choice)
    print("Percentage points, with 95% intervals")
    low, high = report("Luck from the die, a game", luck["dice"])
    report("Luck from guesses, a game", luck["guess"])
    report("Luck from the cards (with the model's error), a game", luck["cards"])
    report("A mistake's cost, as the review says", claimed)
    least, _ = report("A mistake's cost, played out", lost)
    checks = {"The die averages zero": low <= 0 <= high, "Mistakes lose more often": least > 0}
    for claim, holds in checks.items():
        print(f"{claim}: {'yes' if holds else 'NOT SHOWN'}")
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
