"""What the networks see: blurred maps of its ink, by the way that each line runs."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from sleuthlab.painter.trace import Floats, Trace


@dataclass(frozen=True)
class Frame:
    """A middle, and a reach across and down from it."""

    middle: Floats
    reach: Floats

    def of(self, points: Floats) -> Floats:
        return (points - self.middle) / self.reach


def boxed(points: Floats) -> Frame:
    """The box round some points, kept from being a sliver."""
    axes = points.T.copy()
    low, high = axes.min(1), axes.max(1)
    reach = (high - low) / 2
    return Frame((low + high) / 2, np.maximum(reach, 0.6 * reach.max() + 1e-6))


@cache
def _blurs(cells: int) -> Floats:
    gaps = np.linspace(0, cells - 1, 513)[:, None] - np.arange(cells)
    return np.exp(-1.1 * np.minimum(gaps * gaps, 16))


def blurred(values: Floats, cells: int) -> Floats:
    """How much of each value in -1..1 falls in each cell."""
    return _blurs(cells).take((values * 256 + 256.5).astype(np.intp), axis=0, mode="clip")


def mapped(at: Floats, amounts: Floats, cells: int) -> Floats:
    """A square map of each column of `amounts`, end to end."""
    across, down = blurred(at.T, cells)
    return np.concatenate([(down.T * amount) @ across for amount in amounts.T]).ravel()


def headings(run: Floats) -> Floats:
    """Each step's share in four slants. Drawing a line backwards changes nothing."""
    x, y = run.T
    squared = x * x + y * y + 1e-300
    level, leaning = (x * x - y * y) / squared, 2 * x * y / squared
    shares: Floats = np.maximum(0, np.array([level, leaning, -level, -leaning]).T)
    return shares**2


def turns(ink: Trace) -> Floats:
    """How sharply the line bends at each step, in radians."""
    angles = np.arctan2(ink.run[:, 1], ink.run[:, 0])
    bends = np.zeros(len(ink))
    bend = np.abs((angles[2:] - angles[:-2] + np.pi) % (2 * np.pi) - np.pi) / 2
    bends[1:-1] = bend * (ink.stroke[2:] == ink.stroke[:-2])
    return bends


def part_features(ink: Trace, face: Frame | None) -> Floats:
    """The part's shape by itself, and then its place and size on the face, if that is known."""
    starts, counts = ink.runs()
    lengths = ink.lengths
    box = boxed(ink.at)
    size = box.reach.max()
    extents = (np.maximum.reduceat(ink.at, starts) - np.minimum.reduceat(ink.at, starts)).max(1)
    # A tap and a coloured-in dot weigh much the same, so neither drags the middle about.
    drawn = np.add.reduceat(lengths, starts)
    weighed = np.clip(drawn, 0.15 * size, 4 * extents + 0.15 * size)
    mass = np.repeat(weighed / counts, counts)
    middle = mass @ ink.at / mass.sum()
    spread = np.sqrt(mass @ (ink.at - middle) ** 2 / mass.sum()) + 1e-6
    own = Frame(middle, 1.9 * np.maximum(spread, 0.4 * spread.max()))
    at, run = own.of(ink.at), ink.run / own.reach
    steps = np.hypot(run[:, 0], run[:, 1])
    dots = np.repeat(np.exp(-((extents / (0.22 * size)) ** 2)) / counts, counts)
    bends = turns(ink)
    corners = np.maximum(0, bends - 0.2) * np.minimum(1, 25 * steps)
    shape = [
        np.tanh(2.5 * mapped(at, headings(run) * steps[:, None], 12)),
        np.tanh(mapped(at, np.stack([1.5 * dots, 0.7 * corners], axis=1), 6)),
        [
            2 * np.clip(np.log(spread[0] / spread[1]), -2, 2),
            np.log1p(steps.sum()) - 2,
            np.log1p(bends.sum()) - 2,
            np.log1p(corners.sum()),
            np.log1p(dots.sum()),
        ],
    ]
    place = np.zeros(64 + 6)
    if face:
        place[:64] = np.tanh(mapped(face.of(ink.at) / 1.5, 2 * mass[:, None] / face.reach[0], 8))
        place[64:66] = np.clip(face.of(middle), -2, 2)
        place[66:68] = np.log(np.minimum(spread / face.reach, 2) + 0.03) + 1.5
        place[68] = 1
    else:
        place[69] = np.log(size + 0.01) / 2 + 1
    return np.concatenate([*shape, place])


def whole(ink: Trace) -> Frame:
    """The middle and the spread of all the ink."""
    mass = ink.lengths + 1e-6
    middle = mass @ ink.at / mass.sum()
    spread = np.sqrt(mass @ (ink.at - middle) ** 2 / mass.sum())
    return Frame(middle, 1.4 * np.maximum(spread, 0.6 * spread.max() + 1e-6))


def sheet_features(ink: Trace, frame: Frame) -> Floats:
    """A whole poster at a glance, with its small strokes mapped apart."""
    starts, counts = ink.runs()
    at, run = frame.of(ink.at) / 1.7, ink.run / frame.reach
    steps = np.hypot(run[:, 0], run[:, 1])
    extents = (np.maximum.reduceat(at, starts) - np.minimum.reduceat(at, starts)).max(1)
    small = np.repeat(np.exp(-((extents / 0.3) ** 2)) / counts, counts)
    amounts = np.column_stack([2 * headings(run) * steps[:, None], small / 2])
    return np.append(np.tanh(mapped(at, amounts, 11)), 2 * np.log(frame.reach[0] / frame.reach[1]))


def stroke_features(ink: Trace, face: Frame) -> Floats:
    """A row for each stroke: its place on the face, its shape, and the ink round about it."""
    starts, counts = ink.runs()
    at, run = np.clip(face.of(ink.at), -3, 3), ink.run / face.reach
    steps = np.minimum(np.hypot(run[:, 0], run[:, 1]), 1)
    low, high = np.minimum.reduceat(at, starts), np.maximum.reduceat(at, starts)
    middles, sides = (low + high) / 2, high - low
    radii = np.hypot(at[:, 0], at[:, 1])
    amounts = np.column_stack([at, np.abs(at[:, 0]), radii, radii**2, headings(run)])
    means = np.add.reduceat(amounts, starts) / counts[:, None]
    drawn = np.add.reduceat(steps, starts)
    gaps = np.hypot(*(at[starts] - at[starts + counts - 1]).T)
    cells, around = 25, np.array([-5, -2, -1, 0, 1, 2, 5])
    mass = steps + np.repeat(0.08 / counts, counts)
    sheet = np.tanh(2 * mapped(at / 1.8, mass[:, None], cells)).reshape(cells, cells)
    sheet = np.pad(sheet, 5)
    x, y = (np.rint((np.clip(middles / 1.8, -1, 1) + 1) * (cells - 1) / 2).astype(int) + 5).T
    rows = (y[:, None] + around)[:, :, None]
    opposite = cells + 9 - x
    return np.column_stack(
        [
            2 * low,
            2 * high,
            2 * means,
            np.log(sides + 0.03),
            np.log(drawn + 0.03),
            np.log1p(drawn / (sides.max(1) + 0.02)),
            gaps / (sides.max(1) + 0.02),
            np.log1p(np.add.reduceat(turns(ink), starts)),
            sides.prod(1) / (sides.prod(1).max() + 1e-6),
            4 * np.sqrt(np.maximum(0, means[:, 4] - means[:, 3] ** 2)),
            blurred(middles[:, 0] / 1.5, 13),
            blurred(middles[:, 1] / 1.5, 13),
            sheet[rows, (x[:, None] + around)[:, None, :]].reshape(len(x), -1),
            sheet[rows[:, 1:-1], (opposite[:, None] - around[1:-1])[:, None, :]].reshape(
                len(x), -1
            ),
            # The ink down the middle of the face shows where its eyes and mouth were put.
            np.tile(sheet[9:26, 13:22].mean(1), (len(x), 1)),
            sheet[np.clip(y[:, None] + np.arange(-7, 8), 0, cells + 9), 13:22].mean(2),
        ]
    )
