"""Exact arithmetic that refuses at once whatever would be too large to work out."""

import math
from fractions import Fraction

MAX_BITS = 2_000  # About 600 digits, above or below the line.
_TOO_LARGE = "That number is too large, or has too many digits, to work out."


def bounded(value: Fraction) -> Fraction:
    if _bits(value) > MAX_BITS:
        raise ValueError(_TOO_LARGE)
    return value


def divide(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise ValueError("That divides by zero, which has no answer.")
    return bounded(top / bottom)


def power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise ValueError("A power must be a whole number, as in 2^3.")
    if (_bits(base) - 1) * abs(exponent) > MAX_BITS:
        raise ValueError(_TOO_LARGE)
    raised = bounded(base ** abs(exponent.numerator))
    return raised if exponent >= 0 else divide(Fraction(1), raised)


def square_root(square: Fraction | int) -> Fraction:
    root = Fraction(math.isqrt(abs(square.numerator)), math.isqrt(square.denominator))
    if root * root != square:
        raise ValueError(f"{square} has no exact square root.")
    return root


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())
