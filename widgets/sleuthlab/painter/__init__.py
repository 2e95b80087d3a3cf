"""Painter Detective: witnesses describe a face, and the detective draws it and finds it."""

from importlib import import_module
from typing import TYPE_CHECKING

from sleuthlab.painter.suspects import PARTS, Suspect
from sleuthlab.painter.suspects import suspects as _suspects

__all__ = ["PARTS", "SUSPECTS", "Case", "read_part", "read_words"]

# Imported on first use: the reader brings numpy with it.
_LATE = {"Case": "case", "read_part": "reader", "read_words": "listening"}

if TYPE_CHECKING:
    from sleuthlab.painter.case import Case
    from sleuthlab.painter.listening import read_words
    from sleuthlab.painter.reader import read_part

    SUSPECTS: tuple[Suspect, ...]
else:

    def __getattr__(name: str) -> object:
        # Read on first use, so that a mistake in a teacher's file cannot break the import.
        if name == "SUSPECTS":
            return _suspects()
        if name in _LATE:
            return getattr(import_module(f"{__name__}.{_LATE[name]}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
