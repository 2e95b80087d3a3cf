"""What a trial may give, and where a piece that follows some outcomes finds them."""

import reprlib
from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from numbers import Real
from typing import Any

from traitlets import HasTraits

from sleuthlab.ui.pieces.traits import BadValue

_PLAIN = frozenset({bool, int, float, str, Fraction, type(None)})


def outcomes_trait(source: object) -> str | None:
    """The trait to follow: a die's `rolls` or a simulation's `results`."""
    if isinstance(source, type):
        raise BadValue(f"{source.__name__} needs its brackets, as in {source.__name__}().")
    names = ("rolls", "results") if isinstance(source, HasTraits) else ()
    return next((name for name in names if hasattr(source, name)), None)


def plain(name: str, value: Any) -> Any:
    """`value` as it can be kept and counted: numpy's types become Python's, and lists tuples."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Enum):
        return plain(name, value.value)
    if hasattr(value, "tolist") and not isinstance(value, type):
        return plain(name, value.tolist())
    if isinstance(value, list | tuple):
        return tuple(plain(name, each) for each in value)
    if isinstance(value, Mapping):
        return {plain(name, key): plain(name, each) for key, each in value.items()}
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Real | Decimal):
        return float(value)
    raise BadValue(
        f"{name} must be True or False, a number, some text, or a list or dict of those, "
        f"not {reprlib.repr(value)}."
    )


def all_plain(name: str, values: tuple[Any, ...]) -> tuple[Any, ...]:
    if _PLAIN.issuperset(map(type, values)):
        return values
    return tuple(plain(name, value) for value in values)
