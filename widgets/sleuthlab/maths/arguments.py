"""Checks on what callers pass in, with messages that name the argument."""

import math
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Rational, Real

Weight = Fraction | float


def whole(name: str, value: object, least: int | None = None, most: int | None = None) -> int:
    """`value` as an int, if it is a whole number within the limits."""
    if not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = int(value)
    if least is not None and number < least:
        raise ValueError(f"{name} must be at least {least:,}, not {number:,}")
    if most is not None and number > most:
        raise ValueError(f"{name} must be at most {most:,}, not {number:,}")
    return number


def weight(name: str, value: object) -> Weight:
    """A finite number of 0 or more: a Fraction if `value` is exact, and otherwise a float."""
    number: Weight
    if isinstance(value, Rational):
        number = Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, Real | Decimal):
        if not math.isfinite(value):
            raise ValueError(f"{name} must be finite, not {value}")
        number = Fraction(value) if isinstance(value, Decimal) else float(value)
    else:
        raise TypeError(f"{name} must be a number, not {value!r}")
    if number < 0:
        raise ValueError(f"{name} must be 0 or more, not {value}")
    return number


def possible(weights: Iterable[Weight]) -> list[Weight]:
    """The weights above zero. A mapping gives its values, so a posterior can be passed as it is."""
    if not isinstance(weights, Iterable):
        raise TypeError(f"weights must be a list of numbers, such as [1] * 16, not {weights!r}")
    given = weights.values() if isinstance(weights, Mapping) else weights
    kept = [number for value in given if (number := weight("each weight", value))]
    if not kept:
        raise ValueError("weights must include one that is above 0")
    return kept
