"""Print how long a review, a hint and the first replays take.

    python -m tests.benchmarks.review_speed [--games 30] [--pairs 5] [--seed 4000000]

The first review is cold: it loads numpy and the weights. The games are rookie against sergeant,
who need neither. Two games that run to the turn limit are timed apart. All is processor time.
"""

import argparse
import sys
from itertools import pairwise
from statistics import median
from time import process_time

from sleuthlab.breaking_point import review
from sleuthlab.breaking_point.bots import rookie, sergeant
from sleuthlab.breaking_point.moves import Accuse, Discard
from sleuthlab.breaking_point.reviewing import Replays, hint, review_in_steps
from tests.benchmarks.review_honesty import played


def timed(job, *arguments):
    start = process_time()
    result = job(*arguments)
    return process_time() - start, result


def first_replays(moment, pairs):
    Replays(moment.view, (moment.move, moment.other), seed=0).run(pairs)


def hoarder(view, rng):
    discards = [move for move in view.legal_moves if isinstance(move, Discard)]
    return rng.choice(discards) if discards else view.legal_moves[0]


def ditherer(view, rng):
    return rng.choice([move for move in view.legal_moves if not isinstance(move, Accuse)])


def long_review(seed, bot):
    game = played(seed, (bot, bot))
    marks = [process_time(), *(process_time() for _ in review_in_steps(game, 0)), process_time()]
    longest = max(end - start for start, end in pairwise(marks))
    print(
        f"A review of {game.turn} turns between two {bot.__name__}s: "
        f"{marks[-1] - marks[0]:.1f} CPU-seconds, and {1000 * longest:.0f} ms for its longest step"
    )
    return longest


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--pairs", type=int, default=5, help="replays in the first results")
    parser.add_argument("--seed", type=int, default=4_000_000, help="the first game's seed")
    args = parser.parse_args()
    games = [played(args.seed + place, (rookie, sergeant)) for place in range(args.games + 1)]
    assert "numpy" not in sys.modules
    (cold, _), *warm = (timed(review, game, 0) for game in games)
    moments = [found.key_moments[0] for _, found in warm]
    times = {
        "A review, cold": [cold],
        "A review, warm": [seconds for seconds, _ in warm],
        "A hint": [timed(hint, moment.view)[0] for moment in moments],
        f"The first {args.pairs} pairs of replays": [
            timed(first_replays, moment, args.pairs)[0] for moment in moments
        ],
    }
    print(f"{args.games} games, of up to {max(game.turn for game in games)} turns")
    for title, seconds in times.items():
        print(f"{title}: median {1000 * median(seconds):.0f} ms, most {1000 * max(seconds):.0f} ms")
    longest = max(long_review(args.seed, bot) for bot in (hoarder, ditherer))
    if max(map(max, times.values())) > 1:
        sys.exit("Something took over a second.")
    if longest > 0.25:
        sys.exit("One step of a long game's review took over a quarter of a CPU-second.")


if __name__ == "__main__":
    main()
