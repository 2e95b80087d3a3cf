"""How the model's estimates compare with what happened, in fresh games of chief against itself."""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.model.judge import assess


def play(seed):
    """Both seats' (estimate, result) before every move, and the seconds of each real choice."""
    game, rng, estimates, seconds = Game(seed), Random(seed), [], []
    while not game.over:
        mover = game.to_move
        began = time.process_time()
        judged = assess(game.view(mover))
        if len(game.legal_moves()) > 1:
            seconds.append(time.process_time() - began)
        estimates += [(mover, judged.chance), (1 - mover, assess(game.view(1 - mover)).chance)]
        game.play(judged.best(rng))
    result = {0: (1, 0), 1: (0, 1), None: (0.5, 0.5)}[game.winner]
    return [(chance, result[seat]) for seat, chance in estimates], seconds, game.winner is None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    flags = parser.parse_args()
    seeds = range(flags.first_seed, flags.first_seed + flags.games)
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(play, seeds, chunksize=10))
    said, happened = np.array([pair for pairs, _, _ in games for pair in pairs]).T
    tenths = np.minimum(9, (said * 10).astype(int))
    print("Tenth    Positions  Estimated  Happened  Gap")
    gaps = []
    for tenth in np.unique(tenths):
        mine = tenths == tenth
        mean, share = 100 * said[mine].mean(), 100 * happened[mine].mean()
        gaps.append(abs(share - mean))
        name = f"{10 * tenth}-{10 * tenth + 10}%"
        print(f"{name:8} {mine.sum():9,} {mean:9.1f}% {share:8.1f}% {share - mean:+5.1f}")
    spent = 1000 * np.array([each for _, seconds, _ in games for each in seconds])
    print(f"{sum(drawn for _, _, drawn in games)} draws in {flags.games:,} games")
    print(f"A decision: median {np.median(spent):.1f} ms, slowest {spent.max():.0f} ms of CPU")
    if max(gaps) > 5 or spent.max() > 100:
        sys.exit("A tenth is more than 5 points out, or a decision took more than 100 ms.")
