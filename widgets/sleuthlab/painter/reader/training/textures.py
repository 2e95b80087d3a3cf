"""What a pen can do along a line or inside it. Outwards is to the left of the way of travel."""

import numpy as np
from numpy.random import Generator

from sleuthlab.painter.trace import Floats

Lines = list[Floats]


def length(line: Floats) -> float:
    return float(np.hypot(*np.diff(line, axis=0).T).sum())


def rotation(radians: float) -> Floats:
    return np.array([[np.cos(radians), np.sin(radians)], [-np.sin(radians), np.cos(radians)]])


def circle(radians: Floats) -> Floats:
    return np.stack([np.cos(radians), np.sin(radians)], axis=1)


def resampled(line: Floats, count: int) -> Floats:
    along = np.append(0, np.hypot(*np.diff(line, axis=0).T).cumsum())
    places = np.linspace(0, along[-1], count)
    return np.stack([np.interp(places, along, axis) for axis in line.T], axis=1)


def smooth(points: Floats) -> Floats:
    """A Catmull-Rom curve through the points."""
    ends = np.concatenate([[2 * points[0] - points[1]], points, [2 * points[-1] - points[-2]]])
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = np.vander(np.arange(6) / 6, 4, increasing=True) @ basis
    spans = [weights @ ends[n : n + 4] for n in range(len(points) - 1)]
    return np.concatenate([*spans, points[-1:]])


def warped(lines: Lines, amount: float, waves: float, rng: Generator) -> Lines:
    """All bent together, by about `amount` of their size."""
    size = np.ptp(np.concatenate(lines), axis=0).max() + 1e-6
    pitch, phase = rng.normal(0, waves / size, (2, 4)), rng.uniform(0, 7, 4)
    push = rng.normal(0, amount * size * 0.7, (4, 2))
    return [line + np.sin(line @ pitch + phase) @ push for line in lines]


def _course(line: Floats, count: int) -> tuple[Floats, Floats, Floats]:
    """Even points, the way onwards at each, and the way outwards."""
    points = resampled(line, count)
    onwards = np.gradient(points, axis=0)
    onwards /= np.hypot(*onwards.T)[:, None] + 1e-9
    return points, onwards, onwards[:, ::-1] * (1, -1)


def _repeats(line: Floats, rng: Generator, low: float, high: float) -> tuple[int, float]:
    """How many times a pattern fits, and its pitch, which is finer on a short line."""
    whole = length(line)
    count = max(3, round(whole / (rng.uniform(low, high) * min(1, whole / 150) ** 0.5 + 1e-6)))
    return count, whole / count


def zigzag(line: Floats, rng: Generator) -> Lines:
    count, _ = _repeats(line, rng, 8, 18)
    points, _, out = _course(line, 2 * count + 1)
    heights = (-1) ** np.arange(len(points)) * rng.uniform(0.7, 1.3, len(points))
    return [points + out * heights[:, None] * rng.uniform(2.5, 6)]


def spikes(line: Floats, rng: Generator) -> Lines:
    count, _ = _repeats(line, rng, 14, 36)
    points, _, out = _course(line, 2 * count + 1)
    heights = np.arange(len(points)) % 2 * rng.uniform(0.7, 1.3, len(points))
    points = points + out * (heights[:, None] * rng.uniform(14, 28) - 4)
    return [points] if rng.random() < 0.8 else [points[n : n + 3] for n in range(0, 2 * count, 2)]


def bumps(line: Floats, rng: Generator) -> Lines:
    count, pitch = _repeats(line, rng, 15, 34)
    points, _, out = _course(line, 6 * count + 1)
    heights = np.abs(np.sin(np.arange(len(points)) * np.pi / 6)) ** 0.7
    return [points + out * heights[:, None] * pitch * rng.uniform(0.25, 0.55)]


def loops(line: Floats, rng: Generator) -> Lines:
    count, pitch = _repeats(line, rng, 11, 24)
    points, _, _ = _course(line, 10 * count + 1)
    return [points + circle(np.arange(len(points)) * np.pi / 5) * pitch * rng.uniform(0.35, 0.7)]


def rings(line: Floats, rng: Generator) -> Lines:
    count, pitch = _repeats(line, rng, 14, 26)
    ring = circle(np.linspace(0, rng.uniform(5, 7), 12)) * pitch * rng.uniform(0.3, 0.6)
    return [point + ring @ rotation(rng.uniform(0, 7)) for point in resampled(line, count + 1)]


def chain(line: Floats, rng: Generator) -> Lines:
    count = int(rng.integers(3, 8))
    link = circle(np.linspace(0, 6.3, 12)) * (rng.uniform(5, 10), length(line) / (count - 1) / 2)
    return [point + link for point in resampled(line, count)]


def _hairs(line: Floats, rng: Generator, count: int, start: float, end: float) -> Lines:
    points, _, out = _course(line, count)
    out = out + rng.normal(0, 0.13, out.shape)
    return list(np.stack([points + start * out, points + end * out], axis=1))


def rays(line: Floats, rng: Generator) -> Lines:
    count, _ = _repeats(line, rng, 9, 24)
    return _hairs(line, rng, count, 0, rng.uniform(14, 28) * min(1, length(line) / 100) ** 0.5)


def bristles(line: Floats, rng: Generator) -> Lines:
    return _hairs(line, rng, _repeats(line, rng, 7, 16)[0], 0, rng.uniform(6, 12))


def stitched(line: Floats, rng: Generator) -> Lines:
    reach = rng.uniform(3, 7)
    count = int(rng.integers(2, 5) + length(line) // 25)
    return [line, *_hairs(line, rng, count + 1, -reach, reach)[1:-1]]


def _chords(outline: Floats, angle: float, gap: float) -> Lines:
    """Parallel lines that fill an outline."""
    turn = rotation(angle)
    ring = np.concatenate([outline, outline[:1]]) @ turn
    (x0, y0), (x1, y1) = ring[:-1].T, ring[1:].T
    chords = []
    for x in np.arange(x0.min() + gap / 2, x0.max(), gap):
        cut = (x0 > x) != (x1 > x)
        ys = np.sort(y0[cut] + (y1 - y0)[cut] * (x - x0[cut]) / (x1 - x0)[cut])
        chords += [np.array([[x, a], [x, b]]) @ turn.T for a, b in ys.reshape(-1, 2)]
    return chords


def shaded(line: Floats, rng: Generator) -> Lines:
    gap = np.ptp(line, axis=0).max() ** 0.5 * rng.uniform(0.35, 0.9)
    chords = _chords(line, rng.uniform(-1.6, 1.6), gap)
    if len(chords) < 2:
        return [line]
    return [line, np.array([chord[n % 2] for n, chord in enumerate(chords)])]


def hatched(line: Floats, rng: Generator) -> Lines:
    gap = np.ptp(line, axis=0).max() ** 0.5 * rng.uniform(0.5, 1.1)
    return _chords(line, rng.normal(0, 0.3), gap)


def blot(middle: Floats, radius: float, rng: Generator) -> Floats:
    angles = np.arange(0, rng.uniform(11, 26), 0.7)
    spiral = circle(angles + rng.uniform(0, 7)) * (angles / angles[-1])[:, None] ** rng.uniform(
        0.3, 1
    )
    return np.asarray(middle + radius * spiral)


def speckled(line: Floats, rng: Generator) -> Lines:
    count, middle = int(rng.integers(3, 8)), line.mean(0)
    places = middle + (resampled(line, count + 1)[1:] - middle) * rng.uniform(0.3, 1.2, (count, 1))
    speck = circle(np.linspace(0, rng.choice([1, 6.3]), 7)) * rng.choice([0, 0.6, 1.2, 2])
    return [place + speck for place in places]
