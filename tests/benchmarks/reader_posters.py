"""Print how often the sketch reader finds the offender on synthetic posters in a child's style.

    python -m tests.benchmarks.reader_posters [--each 10] [--seed 0]

Each part is moved by up to 8% of the face's width, scaled by 0.7 to 1.3 on each axis, tilted by up
to 12 degrees and given wobble. Then a fifth of the poster's strokes are dropped, which may leave a
part blank. A tie counts against the reader.
"""

import argparse
import time
from collections import Counter
from itertools import pairwise
from math import ceil, cos, dist, radians, sin, sqrt, tau
from random import Random
from statistics import median

from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.painter.suspects import PARTS, suspects
from tests.benchmarks import child_style

MOVE = 0.08
SCALES = 0.7, 1.3
TILT = 12
DROPPED = 1 / 5
# These three are shares of the sheet's side.
WOBBLE = 0.004
WAVELENGTHS = 0.06, 0.25
STEP = 0.008


def distorted(strokes, face_width, rng):
    """One part, scaled and tilted about its own middle, then moved to anywhere within reach."""
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    mid_x, mid_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    wide, tall = rng.uniform(*SCALES), rng.uniform(*SCALES)
    tilt = radians(rng.uniform(-TILT, TILT))
    reach, heading = MOVE * face_width * sqrt(rng.random()), rng.uniform(0, tau)

    def placed(x, y):
        x, y = (x - mid_x) * wide, (y - mid_y) * tall
        return (
            mid_x + x * cos(tilt) - y * sin(tilt) + reach * cos(heading),
            mid_y + x * sin(tilt) + y * cos(tilt) + reach * sin(heading),
        )

    return [wobbled([placed(*point) for point in stroke], rng) for stroke in strokes]


def wobbled(stroke, rng):
    """Two slow waves on each axis, along a stroke that may be drawn from either end."""
    waves = [[(rng.uniform(*WAVELENGTHS), rng.uniform(0, tau)) for _ in range(2)] for _ in "xy"]

    def shaken(point, along):
        return tuple(
            value + WOBBLE * sum(sin(tau * along / length + phase) for length, phase in axis)
            for value, axis in zip(point, waves, strict=True)
        )

    points, along = [shaken(stroke[0], 0)], 0
    for a, b in pairwise(stroke):
        steps = ceil(dist(a, b) / STEP)
        for step in range(1, steps + 1):
            along += dist(a, b) / steps
            point = [start + (end - start) * step / steps for start, end in zip(a, b, strict=True)]
            points.append(shaken(point, along))
    return points[:: rng.choice((1, -1))]


def poster(suspect, rng):
    parts = child_style.face(suspect.parts, rng)
    face_width = child_style.width(parts["contour"])
    order = ["contour", *rng.sample(PARTS[1:], len(PARTS) - 1)]
    lines = [(part, line) for part in order for line in distorted(parts[part], face_width, rng)]
    dropped = set(rng.sample(range(len(lines)), round(len(lines) * DROPPED)))
    lines = [line for index, line in enumerate(lines) if index not in dropped]
    # What would run off the sheet shrinks the whole poster, so that no shape is cut or squashed.
    span = max(0.5, *(abs(n - 0.5) for _, line in lines for point in line for n in point))
    return Drawing(
        tuple(
            Stroke(
                tuple(tuple(round(0.5 + (n - 0.5) / span / 2, 4) for n in point) for point in line),
                part=part,
            )
            for part, line in lines
        )
    )


def posters(each, seed):
    return [
        (suspect, poster(suspect, Random(f"{seed} {suspect.number} {copy}")))
        for suspect in suspects()
        for copy in range(each)
    ]


def untagged(drawing):
    return Drawing(tuple(Stroke(stroke.points, stroke.pen) for stroke in drawing.strokes))


def place(chances, truth):
    """1 for first. Whatever ties with the truth comes before it."""
    if truth not in chances:
        return float("inf")
    return sum(not chance < chances[truth] for chance in chances.values())


def report(title, cases, read_poster):
    places, seconds, right, drawn = [], [], Counter(), Counter()
    for suspect, drawing, shown in cases:
        start = time.perf_counter()
        reading = read_poster(shown)
        ranking = reading.ranking()
        seconds.append(time.perf_counter() - start)
        places.append(place(dict(ranking), suspect.number))
        for part in {stroke.part for stroke in drawing.strokes}:
            drawn[part] += 1
            right[part] += place(reading.parts.get(part, {}), suspect.parts[part]) == 1
    first, top_three = (sum(found <= n for found in places) / len(places) for n in (1, 3))
    print(f"{title}: first {first:.1%}, top three {top_three:.1%} of {len(places)} posters")
    for part in filter(drawn.get, PARTS):
        print(
            f"  {part:8} right in {right[part] / len(places):6.1%} of all, and "
            f"{right[part] / drawn[part]:6.1%} of the {drawn[part]} with a stroke of it left"
        )
    print(f"  median {median(seconds) * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms")


def measure(cases):
    from sleuthlab.painter.reader import read_poster

    start = time.perf_counter()
    read_poster(cases[0][1]).ranking()
    print(f"The first reading, with any loading, took {time.perf_counter() - start:.2f} s")
    report("Strokes tagged by part", [(s, d, d) for s, d in cases], read_poster)
    report("Tags removed", [(s, d, untagged(d)) for s, d in cases], read_poster)


def main():
    parser = argparse.ArgumentParser(description="Measure the reader on synthetic posters.")
    parser.add_argument("--each", type=int, default=10, help="posters of each suspect")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    measure(posters(args.each, args.seed))


if __name__ == "__main__":
    main()
