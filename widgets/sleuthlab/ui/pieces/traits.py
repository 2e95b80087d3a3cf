"""Checks for what a piece is given. Each error names the argument and the value."""

import reprlib
from collections.abc import Iterable
from numbers import Integral
from typing import Any, Generic, TypeVar

from traitlets import TraitError, TraitType

T = TypeVar("T")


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
    raise TraitError(
        f"{name} must be a whole number from {least:,} to {most:,}, not {reprlib.repr(value)}."
    )
