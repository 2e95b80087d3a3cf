"""Ink as short, even steps, whatever the speed of the hand that drew it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from sleuthlab.art.faces.paths import Polyline

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

MAX_STEPS = 8_000
_ERASER_STEPS = 16_000
_ERASER_GRID = 160


@dataclass(frozen=True)
class Trace:
    """A row for each step: its middle, its run, and the number of its stroke, which never falls."""

    at: Floats
    run: Floats
    stroke: Ints

    def __len__(self) -> int:
        return len(self.stroke)

    def only(self, keep: Mask) -> "Trace":
        return Trace(self.at[keep], self.run[keep], self.stroke[keep])

    @property
    def lengths(self) -> Floats:
        return np.hypot(self.run[:, 0], self.run[:, 1])

    def runs(self) -> tuple[Ints, Ints]:
        """Each stroke's first step, and how many it has."""
        breaks = np.flatnonzero(self.stroke[1:] != self.stroke[:-1]) + 1
        edges = np.concatenate([[0], breaks, [len(self)]])
        return edges[:-1], edges[1:] - edges[:-1]


def traced(lines: Sequence[Floats], most: int = MAX_STEPS) -> Trace:
    """About `most` steps at the most. A dot is one step that goes nowhere."""
    if not lines:
        return Trace(np.empty((0, 2)), np.empty((0, 2)), np.empty(0, np.intp))
    points = np.concatenate(lines)
    sizes = np.array([len(line) for line in lines])
    firsts = np.cumsum(sizes) - sizes
    hops = np.hypot(*np.diff(points, axis=0, prepend=points[:1]).T)
    hops[firsts] = 1
    along = np.cumsum(hops)
    lengths = along[firsts + sizes - 1] - along[firsts]
    extents = (np.maximum.reduceat(points, firsts) - np.minimum.reduceat(points, firsts)).max(1)
    finest = max(np.ptp(points, axis=0).max() / 200, 1e-6)
    wanted = lengths / np.maximum(extents / 36, finest)
    counts = np.maximum(1, np.ceil(wanted * min(1, most / (wanted.sum() + 1)))).astype(np.intp)
    stroke = np.repeat(np.arange(len(lines)), counts)
    step = (lengths / counts)[stroke]
    start = along[firsts][stroke] + step * (
        np.arange(len(stroke)) - (np.cumsum(counts) - counts)[stroke]
    )
    tail, head = (
        np.stack([np.interp(distance, along, axis) for axis in points.T], axis=1)
        for distance in (start, start + step)
    )
    return Trace((tail + head) / 2, head - tail, stroke)


def uncovered(strokes: Sequence[Polyline], rubs: Sequence[float]) -> Trace:
    """The ink that no later eraser has covered. `rubs` has each eraser's width, and 0 for ink."""
    lines = [np.fromiter(chain.from_iterable(points), float).reshape(-1, 2) for points in strokes]

    def some(width: float, most: int) -> Trace:
        numbers = [number for number, rub in enumerate(rubs) if rub == width]
        trace = traced([lines[number] for number in numbers], most)
        return Trace(trace.at, trace.run, np.array(numbers, np.intp)[trace.stroke])

    ink = some(0, MAX_STEPS)
    for width in set(rubs) - {0}:
        rubbed = _last_rubbed(some(width, _ERASER_STEPS), width / 2)
        ink = ink.only(rubbed[_cells(ink.at)] < ink.stroke)
    return ink


def _cells(points: Floats) -> tuple[Ints, Ints]:
    cells = np.clip((points * _ERASER_GRID).astype(np.intp), 0, _ERASER_GRID - 1)
    return cells[:, 0], cells[:, 1]


def _last_rubbed(eraser: Trace, radius: float) -> NDArray[np.int16]:
    """For each cell of the sheet, the last eraser stroke to cover it, or -1."""
    side, reach = _ERASER_GRID, round(radius * _ERASER_GRID)
    centres = np.full((side, side), -1, np.int16)
    for share in (-0.5, -0.17, 0.17, 0.5):
        np.maximum.at(centres, _cells(eraser.at + share * eraser.run), eraser.stroke.astype("i2"))
    padded = np.pad(centres, reach, constant_values=-1)
    for x, y in np.ndindex(2 * reach + 1, 2 * reach + 1):
        if (x - reach) ** 2 + (y - reach) ** 2 <= (reach + 0.5) ** 2:
            np.maximum(centres, padded[x : x + side, y : y + side], out=centres)
    return centres
