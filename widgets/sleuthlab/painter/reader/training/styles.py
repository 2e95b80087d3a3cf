"""Draws the styles in styles.toml, a little differently each time."""

import tomllib
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.random import Generator

from sleuthlab.painter.reader.training import textures
from sleuthlab.painter.reader.training.textures import Lines, resampled, rotation
from sleuthlab.painter.trace import Floats


@cache
def styles() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_name("styles.toml").read_text("utf-8"))


def drawn(style: str, rng: Generator) -> Lines:
    return [line for item in style.split(";") if item for line in _item(item.split(), rng)]


def _item(words: list[str], rng: Generator) -> Lines:
    word, *rest = words
    if not rest:
        choices = styles()["pieces"][word]
        return drawn(choices[rng.integers(len(choices))], rng)
    match word:
        case "maybe" | "rarely":
            return _item(rest, rng) if rng.random() < (0.5 if word == "maybe" else 0.2) else []
        case "both":
            # The same choices are made on each side, as a child would make them.
            right = _item(rest, rng)
            return _flipped(right) + right
        case "flip":
            return _flipped(_item(rest, rng))
        case "either":
            return _flipped(_item(rest, rng)) if rng.random() < 0.35 else _item(rest, rng)
        case "turned":
            lines, turn = _item(rest, rng), rotation(rng.uniform(-1.2, 1.2))
            middle = lines[0].mean(0)
            return [(line - middle) @ turn + middle for line in lines]
        case "spun":
            # Drawn about (0, 0), then turned any way and set in the middle of the sheet.
            turn = rotation(rng.uniform(0, 2 * np.pi))
            return [line @ turn + (0, 102) for line in _item(rest, rng)]
        case "joined":
            return [np.concatenate(drawn(" ".join(rest).replace("&", ";"), rng))]
        case "furry":
            return _item([rng.choice(["zigzag", "bumps", "loops", "bristles"]), *rest], rng)
    if word in _EFFECTS:
        return [new for line in _item(rest, rng) for new in _EFFECTS[word](line, rng)]
    return [_figure(word, np.array(rest, float), rng)]


def _flipped(lines: Lines) -> Lines:
    return [line * (-1, 1) for line in lines]


def _figure(name: str, numbers: Floats, rng: Generator) -> Floats:
    match name:
        case "dot":
            return numbers[None] + rng.normal(0, 0.3, (rng.integers(1, 3), 2))
        case "blot":
            return textures.blot(numbers[:2], numbers[2] * rng.uniform(0.7, 1.3), rng)
        case "oval" | "arc":
            start = rng.uniform(0, 360)
            ends = numbers[4:] if name == "arc" else (start, start + rng.normal(362, 12))
            angles = np.radians(np.linspace(ends[0], ends[1], 28))
            radii = numbers[2:4] * np.exp(rng.normal(0, 0.1 if numbers[2] < 25 else 0.02, 2))
            return np.asarray(numbers[:2] + radii * np.stack([np.cos(angles), np.sin(angles)], 1))
        case "line" | "curve":
            points = numbers.reshape(-1, 2)
            points = points + rng.normal(0, 0.018 * np.ptp(points, axis=0).max(), points.shape)
            return textures.smooth(points) if name == "curve" else points
    raise ValueError(f"styles.toml has no figure or effect called {name!r}")


def _rounded(line: Floats, rng: Generator) -> Lines:
    cut = rng.uniform(0.08, 0.25)
    inner = np.stack(
        [line[:-1] + cut * np.diff(line, axis=0), line[1:] - cut * np.diff(line, axis=0)], 1
    )
    return [np.concatenate([line[:1], inner.reshape(-1, 2)[1:-1], line[-1:]])]


def _lumpy(line: Floats, rng: Generator) -> Lines:
    return textures.warped([resampled(line, 60)], rng.uniform(0.01, 0.045), 4, rng)


def _leaning(line: Floats, rng: Generator) -> Lines:
    middle = line.mean(0)
    return [(line - middle) @ np.array([[1, rng.normal(0, 0.1)], [rng.normal(0, 0.2), 1]]) + middle]


def _strands(line: Floats, rng: Generator) -> Lines:
    fan = np.linspace(0.2, 1, len(line))[:, None] * rng.normal((5, -2), 2)
    return [line + n * fan for n in range(-1, rng.integers(1, 4))]


_EFFECTS: dict[str, Callable[[Floats, Generator], Lines]] = {
    "rounded": _rounded,
    "lumpy": _lumpy,
    "leaning": _leaning,
    "strands": _strands,
    "sides": lambda line, _: [np.array(side) for side in pairwise(line)],
    "twice": lambda line, rng: [line, line + rng.normal(0, 1.3, 2)],
    "zigzag": textures.zigzag,
    "spikes": textures.spikes,
    "bumps": textures.bumps,
    "loops": textures.loops,
    "rings": textures.rings,
    "chain": textures.chain,
    "rays": textures.rays,
    "bristles": textures.bristles,
    "stitched": textures.stitched,
    "shaded": textures.shaded,
    "hatched": textures.hatched,
    "speckled": textures.speckled,
}
