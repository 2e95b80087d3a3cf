"""Checks for what a piece is given. Each error names the argument and the value."""

import reprlib
from collections.abc import Iterable
from fractions import Fraction
from numbers import Integral, Real
from typing import Any, Generic, TypeVar

from traitlets import TraitError, TraitType

T = TypeVar("T")
Number = int | float | Fraction

_BIGGEST = 1e100


class BadValue(TraitError, ValueError):
    """What a piece raises, so that those who know traitlets and those who do not can catch it."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a screenful of other people's code."""
        from sleuthlab.breaking_point.blunders import crash

        return [f"{type(self).__name__}: {self}", *crash(self)[1:]]


class Items(TraitType[tuple[T, ...], Iterable[T]], Generic[T]):
    """Takes a list, a range, an array or any other iterable, and keeps it as a tuple."""

    default_value = ()
    info_text = "a list or a tuple"

    def validate(self, obj: Any, value: Any) -> tuple[T, ...]:
        if isinstance(value, str) or not isinstance(value, Iterable):
            self.error(obj, value)
        return tuple(value)


def whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, int | Integral) and least <= int(value) <= most:
        return int(value)
    raise BadValue(
        f"{name} must be a whole number from {least:,} to {most:,}, not {reprlib.repr(value)}."
    )


def number(name: str, value: Any) -> Number:
    """Python's own kind of `value`, which may be one of numpy's."""
    given = value.item() if getattr(value, "shape", None) == () else value
    if not isinstance(given, Real) or not abs(given) < _BIGGEST:  # type: ignore[operator]
        raise BadValue(f"{name} must be a number, not {reprlib.repr(value)}.")
    if isinstance(given, Integral):
        return int(given)
    return given if isinstance(given, Fraction) else float(given)
