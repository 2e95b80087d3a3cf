"""A second look at each stroke, knowing what the strokes round about it seem to be."""

import numpy as np

from sleuthlab.painter.reader import networks
from sleuthlab.painter.reader.features import Frame, boxed, sheet_features, stroke_features, whole
from sleuthlab.painter.trace import Floats, Trace

_NEIGHBOURS = 64


def context_features(ink: Trace) -> Floats:
    """A row for each stroke. Neither the tags nor the order of drawing make any difference."""
    outline = _outline(ink)
    face = outline or _face(ink)
    own = stroke_features(ink, face)
    guesses = networks.chances("strokes", own)
    starts, _ = ink.runs()
    low, high = np.minimum.reduceat(ink.at, starts), np.maximum.reduceat(ink.at, starts)
    middles, reaches = np.clip(face.of((low + high) / 2), -3, 3), (high - low) / 2 / face.reach
    on_sheet = [*(2 * face.middle - 1), *np.log(3 * face.reach + 0.03), outline is not None]
    return np.column_stack(
        [
            own,
            3 * guesses,
            np.log(guesses + 0.002) / 2,
            _company(middles, np.minimum(reaches, 3), guesses),
            2 * (low + high - 1),
            np.log(high - low + 0.01),
            np.tile(on_sheet, (len(own), 1)),
        ]
    )


def _company(middles: Floats, reaches: Floats, guesses: Floats) -> Floats:
    """How much of each part is near a stroke, opposite it, round it, in it, above it and so on."""
    middles, reaches, guesses = (values.astype("f4") for values in (middles, reaches, guesses))
    others = np.argsort(-reaches.sum(1), kind="stable")[:_NEIGHBOURS]
    apart = np.arange(len(middles))[:, None] != others
    (x, y), (wide, tall) = middles.T[:, :, None], reaches.T[:, :, None]
    (its_x, its_y), (its_wide, its_tall) = middles[others].T, reaches[others].T
    across, down = np.abs(its_x - x), its_y - y
    level, distance = np.abs(down), across**2 + down**2
    gap = np.maximum(across - wide - its_wide, level - tall - its_tall).clip(0)
    size, its_size = np.maximum(wide, tall) + 0.04, np.maximum(its_wide, its_tall) + 0.04
    alike = (np.minimum(size, its_size) / np.maximum(size, its_size)) ** 2
    in_line = np.exp(-8 * across**2)
    ties = apart * np.stack(
        [
            np.exp(-60 * distance),
            np.exp(-10 * distance),
            np.exp(-10 * distance) * alike,
            np.exp(-10 * (its_x + x) ** 2 - 25 * down**2) * alike,
            np.exp(-25 * gap) * (its_size < 0.6),
            np.exp(-25 * gap) * alike,
            np.exp(-20 * np.maximum(across + wide - its_wide, level + tall - its_tall).clip(0)),
            np.exp(-20 * np.maximum(across - wide + its_wide, level - tall + its_tall).clip(0)),
            np.exp(-40 * down**2),
            in_line * (down > 0.08),
            in_line * (down < -0.08),
            alike,
            apart * its_size,
        ]
    )
    theirs = guesses[others]
    shares = theirs**2
    totals = apart @ shares + 0.05
    places = [apart * value @ shares / totals for value in (down, across, gap)]
    likeliest = (apart * shares.T[:, None]).max(2).T
    return np.column_stack([*(1.5 * np.log1p(2 * ties @ theirs)), 2 * likeliest, *places])


def _face(ink: Trace) -> Frame:
    """Where the face seems to be, whether or not its outline is there."""
    frame = whole(ink)
    shift, growth = networks.outputs("sheet", sheet_features(ink, frame)).reshape(2, 2)
    return Frame(frame.middle + shift * frame.reach, frame.reach * np.exp(np.clip(growth, -2, 2)))


def _outline(ink: Trace) -> Frame | None:
    """A loop round nearly all the ink is a head with no hair, however its features are laid out."""
    starts, counts = ink.runs()
    sides = np.maximum.reduceat(ink.at, starts) - np.minimum.reduceat(ink.at, starts)
    n = sides.prod(1).argmax()
    line = ink.at[starts[n] : starts[n] + counts[n]]
    box = boxed(line)
    x, y = box.of(line).T
    sectors = np.unique(np.floor(np.arctan2(y, x) * 6 / np.pi) % 12)
    inside = (np.abs(box.of(ink.at)).max(1) < 1.1).mean()
    return box if len(sectors) >= 11 and inside > 0.9 else None
