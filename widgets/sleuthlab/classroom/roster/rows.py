"""The rows of a class list, whatever kind of file they come from."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from sleuthlab.refusal import Refused
from sleuthlab.text import one_line, printable

MAX_ROWS = 5_000
MAX_COLUMNS = 200
MAX_CELL = 500
TOO_MANY_ROWS = f"It has over {MAX_ROWS:,} rows."

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_RULED_LINE = "-–—_=+*:|,;. "


class Row(NamedTuple):
    number: int  # As an editor or a spreadsheet counts it.
    cells: list[str]
    left_out: str = ""  # Why the file itself puts it outside the class.

    def cell(self, at: int | None) -> str:
        return self.cells[at] if at is not None and at < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def start(self) -> str:
        return one_line(", ".join(self.filled), 60)


def tidy_rows(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Without those that are empty, or only a ruled line."""
    rest = iter(numbered)
    rows = [
        Row(number, [cell and _tidy(cell) for cell in cells[:MAX_COLUMNS]])
        for number, cells in islice(rest, MAX_ROWS)
        if any(cells)
    ]
    # Formatting alone can make a sheet run on for a million empty rows.
    if any(any(cells) for _, cells in islice(rest, MAX_ROWS)):
        raise Refused(TOO_MANY_ROWS)
    return [row for row in rows if "".join(row.cells).strip(_RULED_LINE)]


def _tidy(cell: str) -> str:
    """No name or id is so long as to be cut here, and cutting keeps all that follows quick."""
    cell = unicodedata.normalize("NFC", " ".join(cell.translate(_INVISIBLE).split())[:MAX_CELL])
    # Both are ways of making a spreadsheet treat a cell as text.
    return printable(re.sub(r"""^="(.*)"$|^'(?=[\d=+\-@])(.*)""", r"\1\2", cell))
