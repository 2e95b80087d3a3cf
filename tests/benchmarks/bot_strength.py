"""Print how often each bot beats the next weakest.

    python tests/benchmarks/bot_strength.py [--games 2000] [--seed 1000000]

Every game has its own deal, and the seats alternate. The default seeds were not used in tuning.
"""

import argparse
from collections import Counter
from random import Random

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.bots import rookie, sergeant


def at_random(view, rng):
    return rng.choice(view.legal_moves)


def play_out(game, bots, rng):
    while not game.over:
        game.play(bots[game.to_move](game.view(game.to_move), rng))
    return game


def results(bot, rival, seeds):
    """How many games `bot` won, lost and drew, and the player-turns that they took in all."""
    tally = Counter()
    for seed in seeds:
        game = play_out(Game(seed, first=seed % 2), (bot, rival), Random(seed))
        tally[{0: "wins", 1: "losses", None: "draws"}[game.winner]] += 1
        tally["turns"] += game.turn
    return tally


def main():
    parser = argparse.ArgumentParser(description="Print how often each bot beats the others.")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's seed")
    args = parser.parse_args()
    for title, bot, rival in [
        ("rookie against random play", rookie, at_random),
        ("sergeant against random play", sergeant, at_random),
        ("sergeant against rookie", sergeant, rookie),
    ]:
        tally = results(bot, rival, range(args.seed, args.seed + args.games))
        print(
            f"{title}: wins {tally['wins'] / args.games:.1%} of {args.games} games, "
            f"{tally['draws']} draws, {tally['turns'] / args.games:.1f} turns a game"
        )


if __name__ == "__main__":
    main()
