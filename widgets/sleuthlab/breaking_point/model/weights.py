"""The trained weights, from lesson_data/."""

from functools import cache

import numpy as np

from sleuthlab import data
from sleuthlab.breaking_point.model import network
from sleuthlab.breaking_point.model.features import WIDTH

FILE = "win_chance.npz"
MAX_BYTES = 5_000_000


@cache
def trained() -> network.Weights:
    path = data.locate(FILE)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError("it is too large")
        with np.load(data.inflated(path, MAX_BYTES), allow_pickle=False) as file:
            weights = {name: file[name].astype(np.float32) for name in file.files}
        if not np.isfinite(network.chances(weights, np.zeros((1, WIDTH), np.uint8))).all():
            raise ValueError("its numbers are not finite")
    except Exception:
        # Neither zipfile nor numpy has an error of its own for all that it cannot read.
        raise data.DataError(f"{path} cannot be used: it is not this version's model") from None
    return weights
