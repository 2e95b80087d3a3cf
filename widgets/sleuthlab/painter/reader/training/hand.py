"""An unsteady hand: it draws a style badly, or only scribbles."""

import numpy as np
from numpy.random import Generator

from sleuthlab.painter.reader.training import textures
from sleuthlab.painter.reader.training.textures import Lines, circle, length, resampled, rotation
from sleuthlab.painter.trace import Floats


def roughened(lines: Lines, part: str, rng: Generator) -> Lines:
    """Out of place and out of shape, with strokes broken, repeated, cut short or left out."""
    care = rng.uniform(0.2, 1.2)
    if part == "contour" and rng.random() < 0.25:
        lines = [piece for line in lines for piece in _broken(resampled(line, 60), rng)]
    lines = [new for line in lines for new in _stroke(line, care, rng)]
    kept = rng.random(len(lines)) >= rng.choice(
        [0, 0, 0.15, 0.3] if part != "contour" else [0, 0.1]
    )
    lines = [line for line, keep in zip(lines, kept, strict=True) if keep] or lines
    lines = textures.warped(lines, 0.022 * care, 3, rng)
    lines = textures.warped(lines, rng.uniform(0, 0.01), 16, rng)
    points = np.concatenate(lines)
    middle = (points.min(0) + points.max(0)) / 2
    large = part in ("contour", "hair")
    stretch = np.exp(rng.normal(0, 0.12 if part == "contour" else 0.17, 2) * min(1, 2 * care))
    stretch *= 1 if large else np.exp(rng.normal(0.05, 0.15))
    bend = (
        np.array([[1, 0], [rng.normal(0, 0.07), 1]])
        * stretch
        @ rotation(rng.normal(0, 0.14 * care))
    )
    shift = rng.normal(0, 6 * care, 2)
    return [(line - middle) @ bend + middle + shift for line in lines]


def _stroke(line: Floats, care: float, rng: Generator) -> Lines:
    size = np.ptp(line, axis=0).max()
    line = line + rng.normal(0, 0.9 * care, 2)
    if size < 3:
        return [line]
    if len(line) < 24:
        line = resampled(line, int(np.clip(length(line) / size * 14, 12, 150)))
    count, luck = len(line), rng.random()
    line = line + np.linspace(-1, 1, count)[:, None] * rng.normal(0, 0.018 * care * size, 2)
    if luck < 0.08:
        cut = int(count * rng.uniform(0, 0.25))
        line = line[cut:] if rng.random() < 0.5 else line[: count - cut]
    elif luck < 0.16:
        onwards = (line[-1] - line[-2]) @ rotation(rng.normal(0, 0.4))
        reach = size * rng.uniform(0, 0.22) / (np.hypot(*onwards) + 1e-9)
        line = np.concatenate([line, line[-1:] + onwards * reach])
    elif luck < 0.22:
        again = line[: max(2, int(count * rng.uniform(0.2, 1.5)))]
        return [line, *textures.warped([again], 0.02, 3, rng)]
    elif luck < 0.34:
        return _broken(line, rng)
    elif luck < 0.44 and count < 70:
        line = np.concatenate([line[: -1 : 2 + (count > 40)], line[-1:]])
    elif luck < 0.54:
        line = line + rng.normal(0, min(0.7, 0.025 * size), line.shape)
    return [line]


def _broken(line: Floats, rng: Generator) -> Lines:
    cuts = np.unique(rng.integers(2, len(line) - 2, rng.integers(1, 4)))
    slip = 0.012 * np.ptp(line, axis=0).max()
    return [piece + rng.normal(0, slip, 2) for piece in np.split(line, cuts)]


def scribble(rng: Generator) -> Lines:
    """A few aimless strokes, about one unit across."""
    count = rng.choice([1, 1, 1, 2, 3, 5])
    lines = []
    for _ in range(count):
        line = _aimless(rng) @ rotation(
            rng.normal(0, 0.2) if rng.random() < 0.5 else rng.uniform(0, 7)
        )
        line = (line - line.mean(0)) / np.ptp(line, axis=0).max()
        lines.append(line * rng.uniform(0.5, 1) + rng.normal(0, 0.3, 2))
    lines = textures.warped(lines, 0.04, 5, rng)
    points = np.concatenate(lines)
    return [(line - points.mean(0)) / np.ptp(points, axis=0).max() for line in lines]


def _aimless(rng: Generator) -> Floats:
    count = int(rng.integers(6, 30))
    match rng.integers(8):
        case 0:
            return textures.smooth(rng.random((count, 2)))
        case 1:
            return rng.random((count, 2))
        case 2:
            return textures.smooth(rng.normal(0, 1, (count, 2)).cumsum(0))
        case 3:
            bends = np.repeat(rng.normal(0, 0.4, count), 6)
            return circle(bends.cumsum()).cumsum(0)
        case 4:
            angles = np.arange(0, rng.uniform(16, 90), 0.5)
            radii = resampled(rng.uniform(0.2, 1, (count // 3 + 1, 2)), len(angles))
            drift = np.linspace(0, rng.uniform(0, 4), len(angles))[:, None] * rng.normal(0, 1, 2)
            return np.asarray(circle(angles) * radii + drift)
    count = int(rng.integers(5, 16))
    heights = (-1) ** np.arange(count) * rng.uniform(0.3, 1, count) * np.exp(rng.uniform(-1.2, 1.8))
    wave = np.stack([rng.uniform(0.4, 1.6, count).cumsum(), heights], axis=1)
    return textures.smooth(wave) if rng.random() < 0.75 else wave
