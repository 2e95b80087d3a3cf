"""Train the reader and write its weights: `python -m sleuthlab.painter.reader.training`."""

import argparse
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator

from sleuthlab.painter.reader import networks
from sleuthlab.painter.reader.training.examples import examples
from sleuthlab.painter.reader.training.fitting import Array, fitted


def _dataset(posters: int, hold_out: bool, rng: Generator) -> dict[str, tuple[Array, Array]]:
    rows, answers = defaultdict(list), defaultdict(list)
    for _ in range(posters):
        for network, features, answer in examples(rng, hold_out):
            rows[network].append(features.astype(np.float16))
            answers[network].append(answer)
    return {name: (np.array(rows[name]), np.array(answers[name])) for name in sorted(rows)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the sketch reader.")
    parser.add_argument("--posters", type=int, default=16_000)
    parser.add_argument("--hold-out", action="store_true", help="leave out each last style")
    parser.add_argument("--to", type=Path, default=networks.WEIGHTS)
    options = parser.parse_args()
    rng = np.random.default_rng(0)
    kept: dict[str, Any] = {}
    for name, (rows, answers) in _dataset(options.posters, options.hold_out, rng).items():
        for n, (weights, bias) in enumerate(fitted(rows, answers, rng)):
            scale = np.abs(weights).max(0) / 63 + 1e-12
            kept[f"{name}.{n}.weights"] = np.rint(weights / scale).astype(np.int8)
            kept[f"{name}.{n}.scale"], kept[f"{name}.{n}.bias"] = scale, bias
        print(f"{name}: {len(rows):,} examples", flush=True)
    np.savez_compressed(options.to, **kept)


if __name__ == "__main__":
    main()
