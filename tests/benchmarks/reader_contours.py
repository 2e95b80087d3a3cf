"""The sketch reader on real people's drawings, and how long it takes.

Run with `python -m tests.benchmarks.reader_contours FOLDER`. The folder has circle.ndjson,
square.ndjson, triangle.ndjson and squiggle.ndjson from the Quick, Draw! Dataset, simplified.
"""

import argparse
import json
import statistics
import time
from itertools import islice
from pathlib import Path
from random import Random

from sleuthlab.painter import PARTS, SUSPECTS, read_part
from sleuthlab.painter.drawing import (
    MAX_POINTS,
    MAX_STROKES,
    Drawing,
    Ink,
    Pen,
    Size,
    Stamp,
    Stroke,
)
from sleuthlab.painter.reader import read_poster
from sleuthlab.painter.reader.reading import SURE

CONTOURS = {"circle": "round", "square": "square", "triangle": "pointed"}
MOST = 1_000


def drawings(folder, word):
    """A triangle is turned upside down, to make a chin."""
    with (folder / f"{word}.ndjson").open(encoding="utf-8") as lines:
        for line in islice(lines, MOST):
            yield [
                [
                    (x / 255, 1 - y / 255 if word == "triangle" else y / 255)
                    for x, y in zip(*stroke, strict=True)
                ]
                for stroke in json.loads(line)["drawing"]
            ]


def contours(folder):
    for word, truth in CONTOURS.items():
        readings = [read_part("contour", strokes) for strokes in drawings(folder, word)]
        of_three = sum(max(CONTOURS.values(), key=r.get) == truth for r in readings)
        of_six = sum(max(r, key=r.get) == truth for r in readings)
        print(f"{word}: of {len(readings)}, {of_three} right among three and {of_six} among six")


def squiggles(folder):
    for part in PARTS:
        tops = [max(read_part(part, strokes).values()) for strokes in drawings(folder, "squiggle")]
        print(
            f"squiggle as {part}: sure of {sum(top >= SURE for top in tops)} of {len(tops)}, "
            f"best guess {statistics.mean(tops):.2f} on average and {max(tops):.2f} at most"
        )


def milliseconds(drawing):
    start = time.process_time()
    read_poster(drawing).ranking()
    return 1000 * (time.process_time() - start)


def speed():
    rng = Random(0)
    stamps = [Stamp(part, variant) for part, variant in SUSPECTS[0].parts.items()]
    poster = Drawing(tuple(stroke for stamp in stamps for stroke in stamp.strokes(Pen())))
    pens = [Pen(size, ink) for size in Size for ink in (Ink.BLACK, Ink.ERASER)]

    def full(pens):
        count = MAX_POINTS // MAX_STROKES
        lines = [[(rng.random(), rng.random()) for _ in range(count)] for _ in range(MAX_STROKES)]
        return Drawing(tuple(Stroke(tuple(line), rng.choice(pens)) for line in lines))

    print(f"first call: {milliseconds(poster):.0f} ms")
    sheets = {"a poster": poster, "a full sheet": full([Pen()]), "half of it erasers": full(pens)}
    for name, drawing in sheets.items():
        times = [milliseconds(drawing) for _ in range(20)]
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if missing := [w for w in (*CONTOURS, "squiggle") if not (folder / f"{w}.ndjson").is_file()]:
        parser.error(f"{folder} has no {missing[0]}.ndjson")
    speed()
    contours(folder)
    squiggles(folder)
