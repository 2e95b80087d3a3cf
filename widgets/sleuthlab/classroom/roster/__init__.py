"""Class lists, as schools' systems and teachers really write them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from sleuthlab.classroom.files import Refused, no_formula
from sleuthlab.classroom.roster import sheets
from sleuthlab.classroom.roster.headings import Columns, cell, columns_of, headings_in, is_header
from sleuthlab.classroom.roster.sheets import MAX_BYTES, Row
from sleuthlab.course.work import MAX_NAME
from sleuthlab.text import file_size, one_line

MAX_LEARNERS = 500
MAX_ID = 40

_HEADER_WITHIN = 30
_FOOTER = (
    r"(?i)(?:grand )?totals?\b|(?:count|printed|generated|exported|page)\b.*\d|points possible$"
)
_BULLET = r"^(?:\d{1,3}[.)]|[-*•–]) "


class Learner(NamedTuple):
    id: str  # Empty if the list has none.
    name: str


def open_roster(path: Path) -> list[Learner]:
    try:
        if path.exists() and not (path.is_file() or path.is_fifo()):
            raise Refused("It is not a file.")
        with path.open("rb") as file:
            return read_roster(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Refused(f"{error.strerror}.") from None


def read_roster(raw: bytes | str) -> list[Learner]:
    """The learners in a file or in pasted text. Nothing unclear is guessed at: it is Refused."""
    if len(raw) > MAX_BYTES:
        raise Refused(f"It is too large: a class list is at most {file_size(MAX_BYTES)}.")
    if isinstance(raw, bytes) and raw.startswith(b"PK\x03\x04"):
        return _from_workbook(sheets.workbook_sheets(raw))
    text, guessed = sheets.text_of(raw)
    rows = max(sheets.splittings(text), key=_fit)
    if rows and rows[-1].unclosed:
        raise Refused(f"In row {rows[-1].number}, a quote is not closed.")
    learners = _learners(rows)
    for _, name in learners:
        if guessed and sheets.GARBLED.search(name):
            raise Refused(f"“{name}” has letters in an unknown encoding. Save it as CSV UTF-8.")
    return learners


def as_csv(learners: Iterable[Learner]) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerows([Learner._fields, *(map(no_formula, learner) for learner in learners)])
    return sheet.getvalue()


def _from_workbook(book: dict[str, list[Row]]) -> list[Learner]:
    filled = {title: rows for title, rows in book.items() if rows}
    lists = {title: rows for title, rows in filled.items() if _header(rows)} or filled
    if len(lists) > 1:
        titles = " and ".join(f"“{one_line(title, 40)}”" for title in list(lists)[:2])
        raise Refused(f"Sheets {titles} could each be the class. Save the one you want on its own.")
    return _learners(next(iter(lists.values()), []))


def _header(rows: Sequence[Row]) -> Row | None:
    """The row with the most headings, since a title may be one word such as "Students"."""
    headers = filter(is_header, rows[:_HEADER_WITHIN])
    return max(headers, key=lambda row: (len(headings_in(row)), _width(row)), default=None)


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _fit(rows: Sequence[Row]) -> tuple[int, bool, int]:
    """How well a separator suits the text. It must split the header, or else most of the rows."""
    if header := _header(rows):
        whole = all(len(row.cells) == 1 for row in rows)
        return len(headings_in(header)), len(header.cells) > 1 or whole, len(header.cells)
    split = sum(len(row.cells) > 1 for row in rows)
    return 0, 2 * split > len(rows), -split if 2 * split <= len(rows) else split


def _learners(rows: Sequence[Row]) -> list[Learner]:
    if header := _header(rows):
        body = [r for r in rows if r.number > header.number and r.cells != header.cells]
        columns, width = columns_of(header, body), len(header.cells)
    else:
        body = _without_title(rows)
        columns, width = _unheaded(body), sheets.MAX_COLUMNS
    learners: list[Learner] = []
    by_id: dict[str, Row] = {}
    for row in body:
        if re.match(_FOOTER, " ".join(filter(None, row.cells))):
            continue
        if any(row.cells[width:]):
            raise Refused(
                f"Row {row.number} has more cells than there are headings. "
                "Put quotes round a name that has a comma."
            )
        learner = _learner(row, columns)
        if not learner or (learner.id and learner in learners):
            continue
        if learner.id and (first := by_id.setdefault(learner.id, row)) is not row:
            raise Refused(f"Rows {first.number} and {row.number} both have the id {learner.id}.")
        learners.append(learner)
        if len(learners) > MAX_LEARNERS:
            raise Refused(f"It has over {MAX_LEARNERS} learners. Split it into classes.")
    if not learners:
        raise Refused("It holds no names.")
    return learners


def _without_title(rows: Sequence[Row]) -> list[Row]:
    """With no header, a first line is dropped only if it cannot be a learner."""
    if len(rows) > 1 and _width(rows[0]) == 1:
        words = re.sub(_BULLET, "", "".join(rows[0].cells))
        set_off = rows[1].number > rows[0].number + 1 or _width(rows[1]) > 1
        if words.endswith(":") or (set_off and re.search(r"\d", words)):
            return list(rows[1:])
    return list(rows)


def _unheaded(rows: Sequence[Row]) -> Columns:
    """A column of names, and perhaps one of ids."""
    places = sorted({at for row in rows for at, words in enumerate(row.cells) if words})
    if len(places) < 2:
        return Columns(name=next(iter(places), None))
    numbered = [at for at in places if all(re.fullmatch(r"\S*\d\d\S*", cell(r, at)) for r in rows)]
    worded = [at for at in places if not any(re.search(r"\d", cell(r, at)) for r in rows)]
    if len(places) == 2 and len(numbered) == len(worded) == 1:
        return Columns(name=worded[0], id=numbered[0])
    start = one_line(", ".join(filter(None, rows[0].cells)), 60)
    raise Refused(
        f"It has {len(places)} columns, and no heading says which holds the names. It starts "
        f"“{start}”. Head them Name, or First name and Last name, and ID if there is one."
    )


def _learner(row: Row, columns: Columns) -> Learner | None:
    first, last, name, number = (cell(row, at) for at in columns)
    if name and not (first and last):
        # Beside "Surname", "Name" is the other half, unless it holds that half already.
        whole = f" {name} ".replace(",", " ")
        first, last = ("" if f" {half} " in whole else half for half in (first, last))
    else:
        name = ""
    name = re.sub(_BULLET, "", " ".join(filter(None, (first, name, last))))
    if not (name or number):
        return None
    if not any(map(str.isalpha, name)):
        raise Refused(f"Row {row.number} has no name.")
    if len(name) > MAX_NAME or len(number) > MAX_ID:
        raise Refused(
            f"Row {row.number} is too long. A name has at most "
            f"{MAX_NAME} characters, and an id {MAX_ID}."
        )
    if re.fullmatch(r"\d[.,]\d+[Ee]\+\d+", number):
        raise Refused(
            f"A spreadsheet has shortened the id in row {row.number} to {number}. "
            "Export the list again, and do not save over it."
        )
    return Learner(number, name)
