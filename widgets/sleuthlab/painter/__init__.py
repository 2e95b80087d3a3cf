"""Painter Detective: witnesses describe a face, and the detective draws it and finds it."""

from typing import TYPE_CHECKING

from sleuthlab.painter.suspects import PARTS, Suspect
from sleuthlab.painter.suspects import suspects as _suspects

__all__ = ["PARTS", "SUSPECTS"]

if TYPE_CHECKING:
    SUSPECTS: tuple[Suspect, ...]
else:

    def __getattr__(name: str) -> tuple[Suspect, ...]:
        # Read on first use, so that a mistake in a teacher's file cannot break the import.
        if name == "SUSPECTS":
            return _suspects()
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
