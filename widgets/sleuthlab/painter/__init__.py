"""Painter Detective: witnesses describe a face, and the detective draws it and finds it."""

from typing import TYPE_CHECKING

from sleuthlab.painter.suspects import PARTS, Suspect
from sleuthlab.painter.suspects import suspects as _suspects

__all__ = ["PARTS", "SUSPECTS", "read_part", "read_words"]

if TYPE_CHECKING:
    from sleuthlab.painter.listening import read_words
    from sleuthlab.painter.reader import read_part

    SUSPECTS: tuple[Suspect, ...]
else:

    def __getattr__(name: str) -> object:
        # Read on first use, so that a mistake in a teacher's file cannot break the import.
        if name == "SUSPECTS":
            return _suspects()
        # The reader brings numpy with it.
        if name == "read_part":
            from sleuthlab.painter.reader import read_part

            return read_part
        if name == "read_words":
            from sleuthlab.painter.listening import read_words

            return read_words
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
