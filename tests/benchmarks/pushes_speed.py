"""Print how much faster `simulate_pushes` is than a plain loop, and the memory that it needs.

    uv run python -m tests.benchmarks.pushes_speed

The sides take turns and CPU time is used, so a busy machine slows both.
"""

import sys
import tracemalloc
from random import Random
from statistics import median
from time import process_time

from sleuthlab.maths import push_chance, simulate_pushes

TARGET = 30
ROUNDS = 7
LOOP_TRIALS = 100_000
TRIALS = 10_000_000
# Gap, Re-Rolls and cops. The loop stops rolling once a push is settled, so cards help it.
CASES = ((4, 0, 0), (4, 1, 1), (2, 2, 0), (5, 2, 1))


def plain_loop(gap, trials, rerolls, cops, seed):
    rng, worked = Random(seed), []
    for _ in range(trials):
        mine, theirs = rerolls, cops
        while True:
            success = rng.randint(1, 6) >= gap
            if success and theirs:
                theirs -= 1
            elif not success and mine:
                mine -= 1
            else:
                break
        worked.append(success)
    return worked


def rate(simulate, trials, gap, rerolls, cops):
    start = process_time()
    worked = simulate(gap, trials, rerolls, cops, seed=0)
    spent = process_time() - start
    sample = worked[:LOOP_TRIALS]
    assert abs(sum(sample) / len(sample) - push_chance(gap, rerolls, cops)) < 0.01
    return trials / spent


def working_bytes(trials):
    tracemalloc.start()
    worked = simulate_pushes(4, trials, rerolls=1, cops=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak - worked.nbytes


def main():
    simulate_pushes(4, 1)
    ratios = []
    for case in CASES:
        ratios.append(
            median(
                rate(simulate_pushes, TRIALS, *case) / rate(plain_loop, LOOP_TRIALS, *case)
                for _ in range(ROUNDS)
            )
        )
        print("Gap {}, Re-Rolls {}, cops {}:".format(*case), f"{ratios[-1]:.0f} times the loop")
    small, large = working_bytes(TRIALS // 10), working_bytes(TRIALS)
    print(f"Memory beyond the result: {small // 1000} kB at {TRIALS // 10:,} trials", end=", ")
    print(f"{large // 1000} kB at {TRIALS:,}")
    sys.exit(min(ratios) < TARGET or large > 1.1 * small)


if __name__ == "__main__":
    main()
