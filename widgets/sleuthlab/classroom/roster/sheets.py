"""The cells of a class list, from a spreadsheet or from text."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from sleuthlab import data
from sleuthlab.classroom.files import Refused
from sleuthlab.text import decode, printable

MAX_BYTES = 1_000_000
MAX_UNPACKED = 5_000_000
MAX_ROWS = 5_000
MAX_COLUMNS = 200
MAX_SHEETS = 20
MAX_CELL = 500

# The wrong encoding turns a letter into a sign, or into a capital in the middle of a word.
GARBLED = re.compile(r"[^\x00-\x7f\w’–]|[²³¹ºª]|[a-z][À-ÞŠŒŽŸ]")

_SEPARATORS = "\t;,|"
_SAVE = "Save it as CSV UTF-8 or as .xlsx."
_TOO_LONG = f"It has over {MAX_ROWS:,} rows."
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


class Row(NamedTuple):
    number: int  # As an editor or a spreadsheet counts it.
    cells: list[str]
    unclosed: bool = False  # A quote in it runs on to the end of the text.


def workbook_sheets(raw: bytes) -> dict[str, list[Row]]:
    """The sheets that are not hidden, by name."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            unpacked = data.inflated(io.BytesIO(raw), MAX_UNPACKED)
            book = openpyxl.load_workbook(unpacked, read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(sheets) > MAX_SHEETS:
                raise Refused(f"It has over {MAX_SHEETS} sheets.")
            found = {}
            for sheet in sheets:
                # Some programs write a wrong size, which would cut the sheet short.
                sheet.reset_dimensions()
                cells = sheet.iter_rows(max_col=MAX_COLUMNS)
                found[sheet.title] = _rows(
                    (n, ["" if c.value is None else _shown(c.value, c.number_format) for c in row])
                    for n, row in enumerate(cells, 1)
                )
            return found
    except Refused:
        raise
    except data.TooLarge as error:
        raise Refused(f"It is too large: {error}.") from None
    except Exception:
        # openpyxl has no error of its own for a file that it cannot read.
        raise Refused(f"It is damaged, or is not an .xlsx spreadsheet. {_SAVE}") from None


def _shown(value: object, number_format: str | None) -> str:
    """A spreadsheet keeps the id 0429 as 429, with its zeros in the format."""
    if isinstance(value, int | float) and value == int(value):
        zeros = number_format if re.fullmatch("0+", number_format or "") else ""
        return str(int(value)).zfill(len(zeros or ""))
    return str(value)


def text_of(raw: bytes | str) -> tuple[str, bool]:
    """The text, and whether its encoding had to be guessed."""
    if isinstance(raw, bytes) and raw.startswith((b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise Refused(f"It is a PDF, a document, an old .xls, or has a password. {_SAVE}")
    guessed = isinstance(raw, bytes) and b"\0" not in raw and not _is_utf8(raw)
    readings = [raw]
    if isinstance(raw, bytes) and guessed and b"\n" not in raw and b"\r" in raw:
        # Excel's "CSV (Macintosh)" ends its lines so, and has an encoding of its own.
        readings.append(raw.decode("mac_roman"))
    texts = []
    for reading in readings:
        with suppress(ValueError):
            texts.append(decode(reading))
    if not texts:
        raise Refused(f"It is neither text nor an .xlsx spreadsheet. {_SAVE}")
    return min(texts, key=lambda text: len(GARBLED.findall(text))), guessed


def _is_utf8(raw: bytes) -> bool:
    return raw.decode(errors="ignore").encode() == raw


def splittings(text: str) -> Iterator[list[Row]]:
    """The rows under each separator that might be meant. The last leaves each line whole."""
    lines = text.rstrip(f"{_SEPARATORS} \n").split("\n")
    if len(lines) > MAX_ROWS:
        raise Refused(_TOO_LONG)
    if declared := re.fullmatch(r'(?i)"?sep=(.)"?[,;\t ]*', lines[0]):
        yield _split(["", *lines[1:]], declared[1])
        return
    yield from (_split(lines, separator) for separator in _SEPARATORS if separator in text)
    if "  " in text:
        yield _rows((n, re.split("  +", line.strip())) for n, line in enumerate(lines, 1))
    yield _split(lines, "\0")


def _split(lines: list[str], separator: str) -> list[Row]:
    # The blank line at the end is read as a row of its own, unless a quote swallows it.
    ended = (f"{line}\n" for line in [*lines, ""])
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    numbered, start = [], 1
    try:
        for cells in reader:
            numbered.append((start, cells))
            start = reader.line_num + 1
    except csv.Error:
        raise Refused(f"Row {start:,} is too long, or a quote in it is not closed.") from None
    rows = _rows(numbered)
    if rows and numbered[-1][1]:
        rows[-1] = rows[-1]._replace(unclosed=True)
    return rows


def _rows(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Without the empty ones."""
    rest = iter(numbered)
    rows = [
        Row(number, [cell and _tidy(cell) for cell in cells[:MAX_COLUMNS]])
        for number, cells in islice(rest, MAX_ROWS)
        if any(cells)
    ]
    # Formatting alone can make a sheet run on for a million empty rows.
    if any(any(cells) for _, cells in islice(rest, MAX_ROWS)):
        raise Refused(_TOO_LONG)
    return [row for row in rows if any(map(str.isalnum, "".join(row.cells)))]


def _tidy(cell: str) -> str:
    """No name or id is so long as to be cut here, and cutting keeps all that follows quick."""
    cell = unicodedata.normalize("NFC", " ".join(cell.translate(_INVISIBLE).split())[:MAX_CELL])
    # Both are ways of making a spreadsheet treat a cell as text.
    return printable(re.sub(r"""^="(.*)"$|^'(?=[\d=+\-@])(.*)""", r"\1\2", cell))
