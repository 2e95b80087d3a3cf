"""Matching a part against the portraits' own strokes."""

from functools import cache

import numpy as np

from sleuthlab.art import faces
from sleuthlab.painter.reader.features import Frame, part_features
from sleuthlab.painter.reader.trace import Floats, Trace, traced


def _shape(ink: Trace) -> Floats:
    shape = part_features(ink, None)[:648]
    return shape / (np.linalg.norm(shape) + 1e-9)


@cache
def _templates(part: str) -> Floats:
    lines = (faces.strokes(part, variant) for variant in faces.VARIANTS[part])
    return np.array([_shape(traced([np.array(line) for line in each])) for each in lines])


def variants(part: str, ink: Trace, face: Frame | None) -> Floats:
    """The probability of each variant, and last of a scribble."""
    odds = np.exp(25 * np.append(_templates(part) @ _shape(ink), 0.6))
    return odds / float(odds.sum())
