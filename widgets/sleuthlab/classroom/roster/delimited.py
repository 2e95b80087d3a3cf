"""Rows from text, split at whichever separator suits it."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from sleuthlab.classroom.roster.headings import likeliest_header, weight
from sleuthlab.classroom.roster.rows import MAX_ROWS, TOO_MANY_ROWS, Row, tidy_rows
from sleuthlab.refusal import Refused

_SEPARATORS = "\t;,|"


class _Splitting(NamedTuple):
    rows: list[Row]
    unclosed: int | None = None  # The row in which a quote runs on over other rows.


def rows_of(text: str) -> list[Row]:
    rows, unclosed = max(_splittings(text), key=_fit)
    if unclosed:
        raise Refused(f"In row {unclosed}, a quote is not closed.")
    return rows


def _fit(splitting: _Splitting) -> tuple[int, bool, int]:
    """A separator must split the header, or else most of the rows."""
    rows = splitting.rows
    if header := likeliest_header(rows):
        whole = all(len(row.cells) == 1 for row in rows)
        return weight(header), len(header.cells) > 1 or whole, len(header.cells)
    split = sum(len(row.cells) > 1 for row in rows)
    return 0, 2 * split > len(rows), -split if 2 * split <= len(rows) else split


def _splittings(text: str) -> Iterator[_Splitting]:
    """Under each separator that might be meant. The last leaves each line whole."""
    lines = text.rstrip(f"{_SEPARATORS} \n").split("\n")
    if len(lines) > MAX_ROWS:
        raise Refused(TOO_MANY_ROWS)
    if declared := re.fullmatch(r'(?i)"?sep=(.)"?[,;\t ]*', lines[0]):
        yield _split(["", *lines[1:]], declared[1])
        return
    yield from (_split(lines, separator) for separator in _SEPARATORS if separator in text)
    if "  " in text:
        spaced = (re.split("  +", line.strip()) for line in lines)
        yield _Splitting(tidy_rows(enumerate(spaced, 1)))
    yield _split(lines, "\0")


def _split(lines: list[str], separator: str) -> _Splitting:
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
    last, swallowed = numbered[-1]
    strays = (row for row, cells in numbered if _holds_rows(lines, row, cells, separator))
    return _Splitting(tidy_rows(numbered), last if swallowed else next(strays, None))


def _holds_rows(lines: list[str], row: int, cells: list[str], separator: str) -> bool:
    """Two stray quotes make one cell of the rows between them, each of which has every column."""
    inside = lines[row : row + sum(cell.count("\n") for cell in cells)]
    whole = (line.count(separator) == len(cells) - 1 for line in inside)
    return len(cells) > 1 and bool(inside) and all(whole)
