"""The network. The three colours go through the same layer and are summed, so none is special."""

from typing import NamedTuple

import numpy as np

from sleuthlab.breaking_point.model.features import Floats, Rows, features

Weights = dict[str, Floats]

# Rows at a time: few enough for the processor's cache.
_CHUNK = 512


class Layers(NamedTuple):
    """Every layer's output for a batch, which training works back through."""

    colours: Floats
    whole: Floats
    each_colour: Floats
    pooled: Floats
    middle: Floats
    last: Floats
    chance: Floats


def forward(weights: Weights, rows: Rows) -> Layers:
    colours, whole = features(rows)
    count, width = len(rows), weights["colour"].shape[1]
    context = whole @ weights["whole"] + weights["whole_bias"]
    each = (colours.reshape(3 * count, -1) @ weights["colour"]).reshape(count, 3, width)
    each += context[:, None, :width]
    np.maximum(each, 0, out=each)
    summed = each[:, 0] + each[:, 1] + each[:, 2]
    pooled = np.concatenate((summed, np.maximum(context[:, width:], 0)), axis=1)
    middle = np.maximum(pooled @ weights["middle"] + weights["middle_bias"], 0)
    last = np.maximum(middle @ weights["last"] + weights["last_bias"], 0)
    odds = (last @ weights["out"] + weights["out_bias"])[:, 0]
    return Layers(colours, whole, each, pooled, middle, last, 0.5 + 0.5 * np.tanh(odds / 2))


def chances(weights: Weights, rows: Rows) -> list[float]:
    found: list[float] = []
    for start in range(0, len(rows), _CHUNK):
        found += forward(weights, rows[start : start + _CHUNK]).chance.tolist()
    return found
