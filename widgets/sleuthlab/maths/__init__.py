"""Exact odds, information, intervals and simulation. NumPy loads only to simulate."""

from sleuthlab.maths.inference import posterior, wilson_interval
from sleuthlab.maths.information import entropy, expected_questions, race_chance
from sleuthlab.maths.pushes import push_chance, simulate_pushes
from sleuthlab.text import percent

__all__ = [
    "entropy",
    "expected_questions",
    "percent",
    "posterior",
    "push_chance",
    "race_chance",
    "simulate_pushes",
    "wilson_interval",
]
