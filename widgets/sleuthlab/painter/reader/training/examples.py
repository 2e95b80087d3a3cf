"""Draws a poster at random, and turns it into an example for each network."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from sleuthlab.art import faces
from sleuthlab.painter.reader.context import context_features
from sleuthlab.painter.reader.features import (
    Frame,
    boxed,
    part_features,
    sheet_features,
    stroke_features,
    whole,
)
from sleuthlab.painter.reader.training import hand
from sleuthlab.painter.reader.training.styles import drawn, styles
from sleuthlab.painter.reader.training.textures import Lines
from sleuthlab.painter.suspects import PARTS, VARIANTS
from sleuthlab.painter.trace import Floats, Ints, traced

_PORTRAITS = 0.15
_STROKES_A_POSTER = 12
_VERSIONS = 3
_FACE = Frame(np.array([0.5, 0.52]), np.array([0.28, 0.32]))

Example = tuple[str, Floats, int | Floats]


def examples(rng: Generator, hold_out: bool) -> Iterator[Example]:
    """A network's name, its features and the right answer. The last answer is a scribble."""
    answers, lines = _poster(rng, hold_out)
    contour = VARIANTS["contour"][answers["contour"]]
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
    # Outlines differ only in small ways, so they get a second helping.
    answer = int(rng.integers(len(VARIANTS["contour"])))
    neat = _neat("contour", VARIANTS["contour"][answer], contour, hold_out, rng)
    scale = np.exp(rng.uniform(-2, 0)) / 125
    own = [line * scale for line in hand.roughened(neat, "contour", rng)]
    yield "contour", part_features(traced(own), None), answer
    size = rng.uniform(0.5, 1) if rng.random() < 0.5 else rng.uniform(0.15, 0.5)
    place = rng.normal(0.5, 0.15 * (1 - size), 2)
    mess = traced([line * size + place for line in hand.scribble(rng)])
    alone_mess, placed_mess = part_features(mess, None), part_features(mess, face)
    for part in PARTS:
        if rng.random() < 0.5:
            alone = part == "contour" or rng.random() < 0.6
            yield part, alone_mess if alone else placed_mess, len(VARIANTS[part])
    yield from _stroke_examples(lines, rng)


def context_examples(rng: Generator, hold_out: bool) -> Iterator[Example]:
    """These are seen through the other networks, so those are fitted first."""
    _, whole_face = _poster(rng, hold_out)
    for _ in range(_VERSIONS):
        blank, dropped = rng.choice([0.02, 0.1, 0.2, 0.6]), rng.choice([0, 0, 0.2])
        drawn_parts = [
            (n, line + shift)
            for n, part in enumerate(PARTS)
            if rng.random() > blank
            for shift in [rng.normal(0, 0.012, 2)]
            for line in whole_face[part]
            if rng.random() > dropped
        ]
        if not drawn_parts:
            continue
        owners = np.array([n for n, _ in drawn_parts])
        size = rng.uniform(0.75, 1.25) if rng.random() < 0.8 else rng.uniform(0.35, 1.6)
        stretch = size * np.exp(rng.normal(0, 0.08, 2))
        middle = rng.normal(0.5, 0.025 + 0.25 * max(0, 0.9 - size), 2)
        rows = context_features(
            traced([(line - 0.5) * stretch + middle for _, line in drawn_parts])
        )
        for n in _fair_sample(owners, rng)[: len(owners)]:
            yield "context", rows[n], owners[n]


def _poster(rng: Generator, hold_out: bool) -> tuple[dict[str, int], dict[str, Lines]]:
    answers = {part: int(rng.integers(len(VARIANTS[part]))) for part in PARTS}
    contour = VARIANTS["contour"][answers["contour"]]
    lines, moves = {}, _layout(rng)
    for part, answer in answers.items():
        neat = _neat(part, VARIANTS[part][answer], contour, hold_out, rng)
        neat = [line + moves.get(part, 0) for line in neat]
        lines[part] = [
            (line + np.array([100, 0])) / 200 for line in hand.roughened(neat, part, rng)
        ]
    return answers, lines


def _layout(rng: Generator) -> dict[str, Floats]:
    """Children put the eyes high on the head, and the rest follows them up."""
    lift = rng.uniform(0, 24) * (rng.random() < 0.5)
    shares = {"eyes": 1, "nose": 0.7, "marks": 0.5, "mouth": rng.uniform(0, 0.7)}
    return {part: np.array([0, -lift * share]) for part, share in shares.items()}


def _neat(part: str, variant: str, contour: str, hold_out: bool, rng: Generator) -> Lines:
    if rng.random() < _PORTRAITS:
        strokes = faces.strokes(part, variant, contour if rng.random() < 0.7 else None)
        return [np.array(line) * 200 - (100, 0) for line in strokes]
    choices = styles()[part][variant]
    return drawn(choices[rng.integers(len(choices) - hold_out)], rng)


def _stroke_examples(lines: dict[str, Lines], rng: Generator) -> Iterator[Example]:
    blank = rng.choice([0.02, 0.15, 0.4])
    shown = [part for part in PARTS if rng.random() > blank] or ["contour"]
    owners = np.array([PARTS.index(part) for part in shown for _ in lines[part]])
    stretch = np.exp(rng.normal(0, 0.08, 2))
    ink = traced([line * stretch for part in shown for line in lines[part]])
    outline = boxed(np.concatenate(lines["contour"])) if "contour" in shown else _FACE
    middle = stretch * (_FACE.middle + outline.middle) / 2
    reach = stretch * np.sqrt(_FACE.reach * outline.reach)
    frame = whole(ink)
    wanted = np.append(frame.of(middle), np.log(reach / frame.reach))
    yield "sheet", sheet_features(ink, frame), np.clip(wanted, -1.5, 1.5)
    # About as far out as the sheet's network will be.
    slip = rng.normal(0, 0.04 if len(shown) > 4 else 0.08, (2, 2))
    rows = stroke_features(ink, Frame(middle + slip[0] * reach, reach * np.exp(slip[1])))
    for n in _fair_sample(owners, rng):
        yield "strokes", rows[n], owners[n]


def _fair_sample(owners: Ints, rng: Generator) -> Ints:
    """Every part gets much the same say, however many strokes it took."""
    shares = np.bincount(owners)[owners] ** -0.7
    return rng.choice(len(owners), _STROKES_A_POSTER, p=shares / shares.sum())
