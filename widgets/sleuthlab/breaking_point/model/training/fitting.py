"""Gradient descent on the network's cross-entropy, with Adam."""

import numpy as np

from sleuthlab.breaking_point.model.features import WIDTH, Floats, Rows, features
from sleuthlab.breaking_point.model.network import Weights, forward

EACH_COLOUR, WHOLE, MIDDLE, LAST = 96, 64, 96, 32

_MOMENTUM, _MEMORY = 0.9, 0.995


def fresh(rng: np.random.Generator) -> Weights:
    colours, whole = features(np.zeros((1, WIDTH), np.uint8))
    shapes = {
        "colour": (colours.shape[2], EACH_COLOUR),
        "whole": (whole.shape[1], EACH_COLOUR + WHOLE),
        "middle": (EACH_COLOUR + WHOLE, MIDDLE),
        "last": (MIDDLE, LAST),
        "out": (LAST, 1),
    }
    weights = {name: rng.normal(0, shape[0] ** -0.5, shape) for name, shape in shapes.items()}
    weights["out"] /= 10
    biases = {f"{name}_bias": np.zeros(shapes[name][1]) for name in list(shapes)[1:]}
    return {name: array.astype(np.float32) for name, array in (weights | biases).items()}


def gradients(weights: Weights, rows: Rows, targets: Floats) -> Weights:
    layers, slopes = forward(weights, rows), {}

    def back(name: str, inputs: Floats, error: Floats) -> Floats:
        slopes[name], slopes[f"{name}_bias"] = inputs.T @ error, error.sum(0)
        return error @ weights[name].T

    error = ((layers.chance - targets) / len(rows))[:, None]
    error = back("out", layers.last, error) * (layers.last > 0)
    error = back("last", layers.middle, error) * (layers.middle > 0)
    error = back("middle", layers.pooled, error) * (layers.pooled > 0)
    width = layers.each_colour.shape[2]
    each = error[:, None, :width] * (layers.each_colour > 0)
    slopes["colour"] = layers.colours.reshape(3 * len(rows), -1).T @ each.reshape(-1, width)
    error[:, :width] = each[:, 0] + each[:, 1] + each[:, 2]
    slopes["whole"], slopes["whole_bias"] = layers.whole.T @ error, error.sum(0)
    return slopes


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._mean = {name: np.zeros_like(array) for name, array in weights.items()}
        self._square = {name: np.zeros_like(array) for name, array in weights.items()}
        self._steps = 0

    def step(self, rows: Rows, targets: Floats, rate: float) -> None:
        self._steps += 1
        rate *= (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for name, slope in gradients(self.weights, rows, targets).items():
            mean, square = self._mean[name], self._square[name]
            # The tiny constants keep dead units' numbers out of the slow denormal range.
            mean += (1 - _MOMENTUM) * (slope - mean) + 1e-20
            square += (1 - _MEMORY) * (slope * slope - square) + 1e-20
            self.weights[name] -= rate * mean / (np.sqrt(square) + 1e-8)
