"""The reader's small networks. The `training` package makes their weights."""

from functools import cache
from pathlib import Path

import numpy as np

from sleuthlab.painter.trace import Floats

# Not in lesson_data/, where a teacher's stale copy could outlive the features that it was made for.
WEIGHTS = Path(__file__).with_name("weights.npz")
DEPTH = 3


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))


def outputs(network: str, features: Floats) -> Floats:
    """A network's answers, for one row of features or for many."""
    *hidden, (weights, bias) = _layers()[network]
    layer = features.astype("f4")
    for inner, offset in hidden:
        layer = np.maximum(0, layer @ inner + offset)
    return np.asarray(layer @ weights + bias, float)


def chances(network: str, features: Floats) -> Floats:
    return softmax(outputs(network, features))


@cache
def _layers() -> dict[str, list[tuple[Floats, Floats]]]:
    """Weights are kept as bytes, with a scale for each column."""
    with np.load(WEIGHTS) as kept:
        return {
            name: [
                (
                    kept[f"{name}.{n}.weights"] * kept[f"{name}.{n}.scale"].astype("f4"),
                    kept[f"{name}.{n}.bias"],
                )
                for n in range(DEPTH)
            ]
            for name in {key.partition(".")[0] for key in kept.files}
        }
