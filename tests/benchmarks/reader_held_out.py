"""A check for whoever changes the reader: synthetic posters in the last style of each variant.

The shipped weights have seen those styles, so train a set that has not, and name it:

    python -m sleuthlab.painter.reader.training --hold-out --to held_out.npz
    python -m tests.benchmarks.reader_held_out held_out.npz
"""

import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np

from sleuthlab.painter import PARTS, SUSPECTS
from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.painter.reader import networks, read_poster
from sleuthlab.painter.reader.training.styles import drawn, styles
from sleuthlab.painter.reader.training.textures import length, resampled, rotation

ROUNDS = 10
FACE_WIDTH = 110


def distorted(lines, rng):
    points = np.concatenate(lines)
    middle = (points.min(0) + points.max(0)) / 2
    bend = np.diag(rng.uniform(0.7, 1.3, 2)) @ rotation(np.radians(rng.uniform(-12, 12)))
    shift = rng.uniform(-0.08, 0.08, 2) * FACE_WIDTH
    for line in lines:
        if rng.random() < 0.2:
            continue
        line = resampled(line, min(400, 2 + int(length(line) / 2)))
        waves = np.arange(len(line))[:, None] * rng.uniform(0.1, 0.6, 2) + rng.uniform(0, 7, 2)
        line = (line - middle) @ bend + middle + shift + np.sin(waves)
        yield tuple(map(tuple, np.clip((line + np.array([100, 0])) / 200, 0, 1).tolist()))


def sketch(suspect, rng):
    """(part, points) for each stroke."""
    return [
        (part, points)
        for part, variant in suspect.parts.items()
        for points in distorted(drawn(styles()[part][variant][-1], rng), rng)
    ]


def late(strokes, rng):
    """A third of the parts are finished in the next turn."""
    tags = [part for part, _ in strokes]
    for part, following in reversed(list(pairwise(PARTS))):
        own = [n for n, (owner, _) in enumerate(strokes) if owner == part]
        if rng.random() < 1 / 3:
            for n in own[(len(own) + 1) // 2 :]:
                tags[n] = following
    return [(tag, points) for tag, (_, points) in zip(tags, strokes, strict=True)]


WAYS = {
    "tagged": lambda strokes, rng: strokes,
    "tagged late": late,
    "untagged": lambda strokes, rng: [(None, points) for _, points in strokes],
    "untagged, shuffled": lambda strokes, rng: [
        (None, strokes[n][1]) for n in rng.permutation(len(strokes))
    ],
}


def main():
    rng = np.random.default_rng(1)
    sketches = [(suspect, sketch(suspect, rng)) for suspect in SUSPECTS * ROUNDS]
    for name, way in WAYS.items():
        places, right, grades = [], Counter(), Counter()
        for suspect, strokes in sketches:
            drawing = Drawing(tuple(Stroke(line, part=tag) for tag, line in way(strokes, rng)))
            reading = read_poster(drawing)
            places.append([number for number, _ in reading.ranking()].index(suspect.number))
            for part in filter(reading.drawn, PARTS):
                chances, truth = reading.parts[part], suspect.parts[part]
                right[part] += max(chances, key=chances.get) == truth
                right[part, "drawn"] += 1
                grades[str(reading.grade(part, truth))] += 1
        first, three = (np.mean(np.array(places) < top) for top in (1, 3))
        print(f"{name}: first {first:.1%}, top three {three:.1%}, of {len(places)}")
        print("  right:", *(f"{p} {right[p] / right[p, 'drawn']:.0%}" for p in PARTS))
        print("  grades:", *(f"{g} {n / grades.total():.1%}" for g, n in grades.most_common()))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    networks.WEIGHTS = Path(sys.argv[1])
    main()
