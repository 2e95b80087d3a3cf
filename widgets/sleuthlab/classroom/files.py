"""The files that a teacher gives us, and why some of them are left out."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum

# Control characters, halves of characters, and marks that turn the text after them round.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Refused(Exception):
    """Something cannot be read or written. The message names the cause."""


@dataclass(frozen=True)
class File:
    """If `size` is too large for a hand-in, `raw` is only the start."""

    name: str
    raw: bytes
    size: int


class Pile(Enum):
    """In the order of how much they matter to a teacher."""

    UNREADABLE = "Could not be read"
    STRAY = "Not hand-ins"
    DUPLICATE = "Duplicates"
    CLUTTER = "System files"


@dataclass(frozen=True)
class LeftOut:
    name: str
    pile: Pile
    cause: str


def printable(text: str) -> str:
    """`text` with nothing in it that could steer a terminal or fail to be saved."""
    return _UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str, longest: int) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= longest else f"{line[: longest - 1]}…"


def no_formula(cell: str) -> str:
    """`cell`, after an apostrophe if a spreadsheet would run it."""
    formula = re.match(r"[\t\r\n]|\s*[=+\-−@]", unicodedata.normalize("NFKC", cell))
    # Where the decimal mark is a comma, Excel starts a new cell at each semicolon.
    cell = re.sub(r';(?="*[=+\-@＝＋－＠])', "; ", cell)
    return f"'{cell}" if formula else cell


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")
