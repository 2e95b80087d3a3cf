"""Print how fast random play runs, beside OpenSpiel's C++ gin rummy driven from Python.

    uv run --group benchmark python -m tests.benchmarks.engine_speed [--rounds 100]

Each side deals whole games, lists the legal moves and plays one at random. Only the players'
decisions are counted. The sides take turns and CPU time is used, so a busy machine slows both.
"""

import argparse
import sys
from random import Random
from statistics import median, quantiles
from time import process_time

from sleuthlab.breaking_point import Game

TARGET = 2
SECONDS_A_ROUND = 0.05


def breaking_point(rng):
    """Play one game, and say how many decisions it took."""
    game, decisions = Game(seed=rng.getrandbits(32)), 0
    while not game.over:
        game.play(rng.choice(game.legal_moves()))
        decisions += 1
    return decisions


def open_spiel(name):
    try:
        import pyspiel
    except ImportError:
        sys.exit("OpenSpiel is not installed. Use `uv run --group benchmark`.")
    rules = pyspiel.load_game(name)

    def play(rng):
        state, decisions = rules.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            # Every card is as likely as another, so this deals fairly, and is the quickest way.
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play


def rate(play, rng):
    decisions, start = 0, process_time()
    while (spent := process_time() - start) < SECONDS_A_ROUND:
        decisions += play(rng)
    return decisions / spent


def main():
    parser = argparse.ArgumentParser(description="Time random play against OpenSpiel.")
    parser.add_argument("--rounds", type=int, default=100)
    rounds = parser.parse_args().rounds
    gin_rummy, rng = open_spiel("gin_rummy"), Random(0)
    pairs = [(rate(breaking_point, rng), rate(gin_rummy, rng)) for _ in range(rounds)]
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    ratios = [a / b for a, b in pairs]
    print(f"Breaking Point: {ours:,.0f} decisions a second")
    print(f"OpenSpiel's gin_rummy: {theirs:,.0f} decisions a second")
    low, ratio, high = quantiles(ratios)
    print(f"Ratio: {ratio:.2f} (target {TARGET}). Half the rounds gave {low:.2f} to {high:.2f}")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
