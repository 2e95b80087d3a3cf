"""Two processes play while this one learns from the batch of games before."""

import argparse
import gc
import os
import time
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from math import cos, pi
from multiprocessing import get_context
from pathlib import Path

# Each process has a core at most, so numpy's own threads would only get in the way.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from sleuthlab.breaking_point.model.features import Floats, Rows
from sleuthlab.breaking_point.model.network import Weights
from sleuthlab.breaking_point.model.training import fitting, selfplay

PLAYERS = 2
GAMES_EACH = 64
REMEMBERED = 48  # The latest batches of games, which each step samples from.
STEPS, ROWS_A_STEP = 70, 768
FIRST_RATE, LAST_RATE = 1e-3, 1e-5
FIRST_DEAL = 10**9  # Far from the seeds that tests and benchmarks use.


def train(games: int, seed: int, out: Path) -> None:
    rng = np.random.default_rng(seed)
    adam = fitting.Adam(fitting.fresh(rng))
    rounds, began = max(1, games // (PLAYERS * GAMES_EACH)), time.monotonic()
    memory: deque[tuple[Rows, Floats, float]] = deque(maxlen=REMEMBERED)
    # Self-play makes no cycles, so its processes need not look for them.
    with ProcessPoolExecutor(PLAYERS, get_context("spawn"), initializer=gc.disable) as pool:

        def start(number: int) -> list[Future[tuple[Rows, Floats, float]]]:
            weights = {name: array.copy() for name, array in adam.weights.items()}
            first = FIRST_DEAL * (seed + 1) + number * PLAYERS * GAMES_EACH
            deals = range(first, first + PLAYERS * GAMES_EACH)
            return [pool.submit(selfplay.play, weights, deals[n::PLAYERS]) for n in range(PLAYERS)]

        playing = start(0)
        for number in range(1, rounds + 1):
            finishing, playing = playing, start(number) if number < rounds else []
            memory.extend(future.result() for future in finishing)
            rows = np.concatenate([rows for rows, _, _ in memory])
            targets = np.concatenate([targets for _, targets, _ in memory]).clip(0, 1)
            rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 + cos(pi * number / rounds)) / 2
            for sample in rng.integers(len(rows), size=(STEPS, ROWS_A_STEP)):
                adam.step(rows[sample], targets[sample], rate)
            if number % 20 == 0 or number == rounds:
                _save(adam.weights, out)
                played, minutes = number * PLAYERS * GAMES_EACH, (time.monotonic() - began) / 60
                print(f"{played:,} games, {minutes:.1f} min, {memory[-1][2]:.1f} turns", flush=True)


def _save(weights: Weights, out: Path) -> None:
    with out.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train the win-chance model by self-play.")
    parser.add_argument("out", type=Path, help="the .npz file to write")
    parser.add_argument("--games", type=int, default=76_800)
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()
    train(flags.games, flags.seed, flags.out)
