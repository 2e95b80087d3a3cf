"""Fits one small network with AdamW."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from sleuthlab.painter.reader.networks import softmax

Array = NDArray[Any]

_BATCH = 128
_RATE = 0.003
_DROPOUT = 0.1


@dataclass(frozen=True)
class Effort:
    hidden: tuple[int, int] = (96, 48)
    steps: int = 4_000
    decay: float = 0.15
    smoothing: float = 0.02


def fitted(
    rows: Array, answers: Array, rng: Generator, effort: Effort
) -> list[tuple[Array, Array]]:
    """Each layer's weights and bias. An answer is a class, or a row of numbers to come close to."""
    choosing = answers.ndim == 1
    classes = answers.max() + 1 if choosing else answers.shape[1]
    if choosing:
        answers = (np.eye(classes) * (1 - effort.smoothing) + effort.smoothing / classes)[answers]
    targets = answers.astype("f4")
    mean = rows.mean(0, dtype="f4")
    sizes = list(pairwise((rows.shape[1], *effort.hidden, classes)))
    weights = [rng.normal(0, size[0] ** -0.5, size).astype("f4") for size in sizes]
    biases = [np.zeros(size[1], "f4") for size in sizes]
    values = weights + biases
    speeds, squares = ([np.zeros_like(value) for value in values] for _ in range(2))
    for step in range(effort.steps):
        batch = rng.integers(len(rows), size=_BATCH)
        inputs = rows[batch] - mean
        inputs *= (rng.random(inputs.shape, np.float32) > _DROPOUT) / np.float32(1 - _DROPOUT)
        slopes = _slopes(weights, biases, inputs, targets[batch], choosing)
        rate = _RATE * min(step / 200, 1 - step / effort.steps)
        for value, slope, speed, square in zip(values, slopes, speeds, squares, strict=True):
            speed += 0.1 * (slope - speed)
            square += 0.01 * (slope * slope - square)
            value -= rate * (speed / (np.sqrt(square) + 1e-7) + effort.decay * value)
    biases[0] -= mean @ weights[0]
    return list(zip(weights, biases, strict=True))


def _slopes(
    weights: list[Array], biases: list[Array], inputs: Array, wanted: Array, choosing: bool
) -> list[Array]:
    """The gradient of the cross-entropy or squared error: the weights', then the biases'."""
    layers = [inputs]
    for inner, bias in zip(weights[:-1], biases[:-1], strict=True):
        layers.append(np.maximum(0, layers[-1] @ inner + bias))
    scores = layers[-1] @ weights[-1] + biases[-1]
    errors = [((softmax(scores) if choosing else scores) - wanted) / len(inputs)]
    for inner, layer in zip(weights[:0:-1], layers[:0:-1], strict=True):
        errors.insert(0, errors[0] @ inner.T * (layer > 0))
    # A unit that has died would otherwise decay into subnormal numbers, which are very slow.
    slopes = [layer.T @ error for layer, error in zip(layers, errors, strict=True)]
    return [slope + 1e-12 for slope in slopes + [error.sum(0) for error in errors]]
