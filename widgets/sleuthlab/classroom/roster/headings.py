"""Which row of a class list is its header, and what each of its columns holds."""

import re
from collections.abc import Sequence
from functools import lru_cache

from sleuthlab.classroom.roster.rows import Row
from sleuthlab.classroom.roster.vocabulary import HEADINGS, NAME_TOO, key, says
from sleuthlab.refusal import Refused

# For each kind of column in `HEADINGS` that a list has, its places, with the best first.
Columns = dict[str, list[int]]

NAME_KINDS = ("first", "second_first", "name", "middle", "prefix", "last", "second_last", "suffix")

_HEADER_WITHIN = 30
_MOST_OF_A_KIND = 4
_ADD_HEADINGS = "Head the columns First name and Last name, or Full name, and ID if there is one."


@lru_cache(maxsize=4096)
def _meaning(heading: str) -> tuple[str, int] | None:
    """Its kind, and its rank among that kind's headings."""
    for kind, patterns in HEADINGS.items():
        for rank, pattern in enumerate(patterns):
            if says(pattern, heading):
                return kind, rank
    return None


def _kinds(row: Row) -> set[str]:
    return {meaning[0] for cell in row.filled if (meaning := _meaning(cell))}


def weight(row: Row) -> int:
    """How many kinds of heading it has, if one of them is for names."""
    kinds = _kinds(row)
    return len(kinds) if kinds & {"first", "last", "name"} else 0


def likeliest_header(rows: Sequence[Row]) -> Row | None:
    """The first with the most headings. A title may be one word, such as "Students"."""
    top = rows[:_HEADER_WITHIN]
    headers = [
        row
        for before, row in zip([None, *top], top, strict=False)
        if weight(row) and not (is_a_name_too(row) and before and _runs_on(before, row))
    ]
    titled = len(headers) > 1 and len(headers[0].filled) == 1 < len(headers[1].filled)
    if titled and not _could_be_a_learner(headers[1], rows):
        headers = headers[1:]
    return max(headers, key=weight, default=None)


def is_a_name_too(header: Row) -> bool:
    return weight(header) == 1 and any(says(NAME_TOO, cell) for cell in header.filled)


def _runs_on(before: Row, row: Row) -> bool:
    """Whether the two are rows of one list, rather than a title and what is under it."""
    shapes = [[cell and (_shape(cell) or "words") for cell in r.cells] for r in (before, row)]
    return row.number == before.number + 1 and shapes[0] == shapes[1] and ":" not in before.start


def header_of(rows: Sequence[Row]) -> Row | None:
    header = likeliest_header(rows)
    if header and _could_be_a_learner(header, rows):
        raise Refused(
            f"Row {header.number}, “{header.start}”, could be the headings or a learner. "
            + _ADD_HEADINGS
        )
    return header


def _could_be_a_learner(header: Row, rows: Sequence[Row]) -> bool:
    """Child, Last and Name are surnames too, so one of them alone does not make a header."""
    known = [at for at, cell in enumerate(header.cells) if _is_name_heading(cell)]
    above = [row for row in rows if row.number < header.number]
    others = [row for row in rows if row.number > header.number] or above
    if len(known) > 1 or not others or not header.cells[known[0]].isalpha():
        return False
    if "name" not in _kinds(header) and not is_a_name_too(header):
        return False
    if 2 * sum(" " in row.cell(known[0]) for row in others) > len(others):
        return False
    beside = [at for at, cell in enumerate(header.cells) if cell and at not in known]
    if not beside:
        before = above[-1] if above and above[-1].number == header.number - 1 else None
        return bool(before and before.start.isalpha() and not weight(before))
    return weight(header) == 1 and all(
        _is_like(header.cells[at], [row.cell(at) for row in others]) for at in beside
    )


def _is_name_heading(cell: str) -> bool:
    meaning = _meaning(cell)
    return meaning is not None and meaning[0] in NAME_KINDS


def _is_like(cell: str, column: Sequence[str]) -> bool:
    """Whether `cell` could be one more of the column's values."""
    if cell in column:
        return True
    alike = [value for value in column if value and _shape(value) == _shape(cell)]
    # Words that keep coming back, as a house's name does, are not people's names.
    return 2 * len(alike if _shape(cell) else set(alike)) > len(column)


def _shape(cell: str) -> str:
    """Empty for what could be a name."""
    if "@" in cell:
        return "@"
    if re.fullmatch(r"[A-Z][+*-]?|[A-Z]\D* [a-z]+", cell):
        return "grade" if len(cell) < 3 else "phrase"
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", cell)) if re.search(r"\d", cell) else ""


def is_another_header(row: Row, columns: Columns) -> bool:
    names = [row.cell(columns[kind][0]) for kind in NAME_KINDS if kind in columns]
    return all(map(_meaning, filter(None, names))) and any(names) and weight(row) > 1


def columns_of(header: Row, body: Sequence[Row]) -> Columns:
    ranked: dict[str, list[tuple[int, int]]] = {}
    for at, heading in enumerate(header.cells):
        if (meaning := _meaning(heading)) and any(row.cell(at) for row in body):
            ranked.setdefault(meaning[0], []).append((meaning[1], at))
    for kind in ranked.keys() & {*NAME_KINDS, "id"}:
        (best, one), *rest = sorted(ranked[kind])
        for rank, other in rest:
            if rank == best and any(row.cell(one) != row.cell(other) for row in body):
                raise Refused(
                    f"Row {header.number} has two columns that could be the same thing, "
                    f"“{header.cells[one]}” and “{header.cells[other]}”. Remove or rename one."
                )
    keys = set(map(key, header.cells))
    if keys & {"primaryorgsourcedid", "usermasteridentifier"} and "role" not in ranked:
        raise Refused(
            "A OneRoster 1.2 users.csv does not say who is a student and who is a teacher. "
            "Use the whole zip, with its roles.csv, or add a column headed Role."
        )
    return {
        kind: [at for _, at in sorted(places)[:_MOST_OF_A_KIND]] for kind, places in ranked.items()
    }


def unheaded_columns(rows: Sequence[Row]) -> Columns:
    """A column of names, and perhaps one of ids."""
    places = sorted({at for row in rows for at, words in enumerate(row.cells) if words})
    if len(places) < 2:
        return {"name": places or [0]}
    numbered = [at for at in places if all(re.fullmatch(r"\S*\d\d\S*", r.cell(at)) for r in rows)]
    worded = [at for at in places if not any(re.search(r"[\d@]", r.cell(at)) for r in rows)]
    if len(places) == 2 and len(numbered) == len(worded) == 1:
        return {"name": worded, "id": numbered}
    raise Refused(
        f"It has {len(places)} columns, and no heading says which holds the names. "
        f"It starts “{rows[0].start}”. {_ADD_HEADINGS}"
    )
