"""Train the reader and write its weights: `python -m sleuthlab.painter.reader.training`."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator

from sleuthlab.painter.reader import networks
from sleuthlab.painter.reader.training.examples import Example, context_examples, examples
from sleuthlab.painter.reader.training.fitting import Effort, fitted

Source = Callable[[Generator, bool], Iterator[Example]]

_CONTEXT = Effort(hidden=(128, 64), steps=24_000, decay=0.04, smoothing=0.003)


def _trained(
    source: Source, posters: int, hold_out: bool, effort: Effort, seed: int
) -> dict[str, Any]:
    rng = np.random.default_rng(seed)
    rows, answers = defaultdict(list), defaultdict(list)
    for _ in range(posters):
        for network, features, answer in source(rng, hold_out):
            rows[network].append(features.astype(np.float16))
            answers[network].append(answer)
    kept = {}
    for name in sorted(rows):
        layers = fitted(np.array(rows[name]), np.array(answers[name]), rng, effort)
        for n, (weights, bias) in enumerate(layers):
            scale = np.abs(weights).max(0) / 63 + 1e-12
            kept[f"{name}.{n}.weights"] = np.rint(weights / scale).astype(np.int8)
            kept[f"{name}.{n}.scale"], kept[f"{name}.{n}.bias"] = scale, bias
        print(f"{name}: {len(rows[name]):,} examples", flush=True)
    return kept


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the sketch reader.")
    parser.add_argument("--posters", type=int, default=16_000)
    parser.add_argument("--hold-out", action="store_true", help="leave out each last style")
    parser.add_argument("--context-only", action="store_true", help="keep the other networks")
    parser.add_argument("--to", type=Path, default=networks.WEIGHTS)
    options = parser.parse_args()
    if options.context_only:
        kept = dict(np.load(networks.WEIGHTS))
    else:
        kept = _trained(examples, options.posters, options.hold_out, Effort(), seed=0)
        np.savez_compressed(options.to, **kept)
        networks.WEIGHTS = options.to
    kept |= _trained(context_examples, options.posters * 3 // 4, options.hold_out, _CONTEXT, seed=1)
    np.savez_compressed(options.to, **kept)


if __name__ == "__main__":
    main()
