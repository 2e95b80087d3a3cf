"""Draws a poster at random, and turns it into an example for each network."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from sleuthlab.art import faces
from sleuthlab.painter.reader.features import boxed, part_features, stroke_features, whole
from sleuthlab.painter.reader.trace import Floats, traced
from sleuthlab.painter.reader.training import hand
from sleuthlab.painter.reader.training.styles import drawn, styles
from sleuthlab.painter.reader.training.textures import Lines
from sleuthlab.painter.suspects import PARTS, VARIANTS

_PORTRAITS = 0.15
_STROKES_A_POSTER = 8


def examples(rng: Generator, hold_out: bool) -> Iterator[tuple[str, Floats, int]]:
    """A network's name, its features and the right answer. The last answer is a scribble."""
    answers = {part: int(rng.integers(len(VARIANTS[part]))) for part in PARTS}
    contour = VARIANTS["contour"][answers["contour"]]
    lines = {}
    for part, answer in answers.items():
        neat = _neat(part, VARIANTS[part][answer], contour, hold_out, rng)
        lines[part] = [
            (line + np.array([100, 0])) / 200 for line in hand.roughened(neat, part, rng)
        ]
    face = boxed(np.concatenate(lines["contour"]))
    for part in PARTS:
        alone = part == "contour" or rng.random() < 0.3
        size = rng.uniform(0.3, 1) if rng.random() < 0.5 else np.exp(rng.uniform(-2.5, 0))
        own = lines[part]
        # Blown up to fill the sheet, a mole is nothing but a scribble.
        if alone and rng.random() < 0.4 and VARIANTS[part][answers[part]] != "mole":
            scale = size / max(0.02, np.ptp(np.concatenate(own), axis=0).max())
            own = [line * scale for line in own]
        yield part, part_features(traced(own), None if alone else face), answers[part]
    size = rng.uniform(0.5, 1) if rng.random() < 0.5 else rng.uniform(0.15, 0.5)
    place = rng.normal(0.5, 0.15 * (1 - size), 2)
    mess = traced([line * size + place for line in hand.scribble(rng)])
    alone_mess, placed_mess = part_features(mess, None), part_features(mess, face)
    for part in PARTS:
        if rng.random() < 0.4:
            alone = part == "contour" or rng.random() < 0.5
            yield part, alone_mess if alone else placed_mess, len(VARIANTS[part])
    yield from _stroke_examples(lines, rng)


def _neat(part: str, variant: str, contour: str, hold_out: bool, rng: Generator) -> Lines:
    if rng.random() < _PORTRAITS:
        strokes = faces.strokes(part, variant, contour if rng.random() < 0.7 else None)
        return [np.array(line) * 200 - (100, 0) for line in strokes]
    choices = styles()[part][variant]
    return drawn(choices[rng.integers(len(choices) - hold_out)], rng)


def _stroke_examples(lines: dict[str, Lines], rng: Generator) -> Iterator[tuple[str, Floats, int]]:
    blank = rng.choice([0.02, 0.1, 0.4])
    shown = [part for part in PARTS if rng.random() > blank] or ["contour"]
    owners = np.array([PARTS.index(part) for part in shown for _ in lines[part]])
    ink = traced([line for part in shown for line in lines[part]])
    frames = {"sheet": whole(ink)}
    if "contour" in shown:
        frames["face"] = boxed(np.concatenate(lines["contour"]))
    # Every part gets much the same say, however many strokes it took.
    shares = np.bincount(owners)[owners] ** -0.8
    for network, frame in frames.items():
        rows = stroke_features(ink, frame)
        for n in rng.choice(len(owners), _STROKES_A_POSTER, p=shares / shares.sum()):
            yield network, rows[n], owners[n]
