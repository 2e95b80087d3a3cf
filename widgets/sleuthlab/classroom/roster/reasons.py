"""Why a row of a class list is not a learner."""

import re
from collections.abc import Iterator, Sequence

from sleuthlab.classroom.roster import vocabulary as words
from sleuthlab.classroom.roster.entries import Entry
from sleuthlab.classroom.roster.headings import Columns
from sleuthlab.classroom.roster.rows import Row
from sleuthlab.classroom.roster.vocabulary import key, says
from sleuthlab.text import one_line

_SUMMARY = "It is a total, a date or another figure for the whole class."
_NOTE = "It is a note or a label, not a name."
_LONGEST_NAME = 6  # In words, for a row that has nothing else in it.


def reasons(entries: Sequence[Entry], header: Row | None, columns: Columns) -> Iterator[str]:
    """One for each entry. A learner's is empty."""
    # Where no role is "student", the column may be of parts in a play.
    role_columns = [
        at for at in columns.get("role", ()) if any(_is_learner(e.row.cell(at)) for e in entries)
    ]
    mostly_groups = 2 * sum(says(words.GROUP, entry.name) for entry in entries) > len(entries)
    in_table = 2 * sum(len(entry.row.filled) > 1 for entry in entries) > len(entries)
    any_learner = in_footer = False
    under_staff = ""
    for entry in entries:
        if _is_label(entry.row, words.STAFF):
            under_staff = f"It is in the part of the list that is headed “{entry.row.start}”."
        elif under_staff and (_is_label(entry.row, words.LEARNER) or _is_header(entry.row, header)):
            under_staff = ""
        reason = (
            entry.row.left_out
            or (header and _by_its_columns(entry.row, header, columns, role_columns))
            or _by_its_name(entry, in_footer, last=entry is entries[-1])
            or _as_a_note(entry, in_table, mostly_groups)
            or under_staff
        )
        in_footer = any_learner and reason == _SUMMARY
        any_learner = any_learner or not reason
        yield reason


def is_footer(row: Row) -> bool:
    """Whether it is one whatever its columns are."""
    first, *rest = row.filled
    figures = bool(rest) and all(re.fullmatch(r"\d{1,3}", cell) for cell in rest)
    return _is_summary(first) or (figures and says(words.SUMMARY_WORD, first))


def _is_label(row: Row, who: str) -> bool:
    """As in "Teachers" and "Aide:". Parent and Tutor alone are surnames."""
    first, *rest = row.filled
    return not rest and says(who, first) and first.lower().endswith((":", "s", "staff"))


def _is_header(row: Row, header: Row | None) -> bool:
    return (
        header is not None
        and len(row.filled) == len(header.filled)
        and all(key(a) == key(b) for a, b in zip(row.filled, header.filled, strict=True))
    )


def _is_summary(cell: str) -> bool:
    return says(words.SUMMARY_PHRASE, cell) or says(words.FOOTER, cell)


def _mentions(pattern: str, role: str) -> bool:
    """As in "Non-editing teacher" and Canvas's "TeacherEnrollment"."""
    each = re.split(r"\W+|(?<=[a-z])(?=[A-Z])", role)
    return any(says(f"{pattern}(?:enroll?ment)?", word) for word in (role, *each))


def _is_learner(roles: str) -> bool:
    return any(
        _mentions(words.LEARNER, role) and not _mentions(f"(?:{words.STAFF}|view|test)", role)
        for role in re.split("[,;]", roles)
    )


def _by_its_columns(row: Row, header: Row, columns: Columns, role_columns: Sequence[int]) -> str:
    def found(*kinds: str) -> Iterator[tuple[int, str, str]]:
        for at in (at for kind in kinds for at in columns.get(kind, ()) if row.cell(at)):
            yield at, one_line(header.cells[at], 30), one_line(row.cell(at), 30)

    if _is_header(row, header):
        return "It repeats the headings."
    for at, heading, value in found("role", "type", "status"):
        if not _is_learner(row.cell(at)) and (at in role_columns or _is_staff(value, at, columns)):
            return f"“{heading}” is “{value}”, which is not a learner’s role."
    for kind, gone in ("status", words.INACTIVE), ("active", words.NO), ("inactive", words.YES):
        for _, heading, value in found(kind):
            if says(gone, value) or (kind == "status" and says(gone, value.split()[0])):
                return f"“{heading}” is “{value}”, so they are not in the class now."
    return ""


def _is_staff(value: str, at: int, columns: Columns) -> bool:
    """A status may speak of a teacher, as in "Released by teacher", and be a learner's."""
    if at in columns.get("status", ()):
        return says(words.STAFF, value)
    return _mentions(words.STAFF, value) and not _mentions("child", value)


def _by_its_name(entry: Entry, in_footer: bool, last: bool) -> str:
    """A word such as Total or Page is a surname wherever the rest of the row is a person's."""
    row, name = entry.row, entry.name
    turned = " ".join(reversed(name.split("," if "," in name else None)))
    if says(words.TEST_ACCOUNT, name) or says(words.TEST_ACCOUNT, turned):
        return "It is a test account."
    if not any(map(str.isalpha, name)):
        if any(says(words.SUMMARY_WORD, cell) or _is_summary(cell) for cell in row.filled[:2]):
            return _SUMMARY
        # An id with no name is a mistake in the list, which is for the teacher to mend.
        return "" if re.fullmatch(r"\S*\d\S*", entry.id) else "It has no name."
    if says(words.OF_THE_CLASS, name) or says(words.OF_THE_CLASS, turned):
        return _SUMMARY
    if _is_summary(row.filled[0]) or (name in row.cells and _is_summary(name)):
        return _SUMMARY
    # A short number after the word may be the total itself.
    own_id = re.search(r"\d", entry.id) and (len(entry.id) > 2 or entry.id == row.filled[0])
    if own_id or any("@" in cell for cell in row.cells):
        return ""
    label = "".join(filter(str.isalpha, name))
    figures = any(re.fullmatch(r"[\d.,%/ -]+", cell) for cell in row.filled)
    if says(words.SUMMARY_WORD, label) and (entry.half_named or figures or last):
        return _SUMMARY
    if entry.half_named and says(words.FOOTER, " ".join(row.filled)):
        return _SUMMARY
    return _SUMMARY if in_footer and says(words.SUMMARY_OR_NAME, label) else ""


def _as_a_note(entry: Entry, in_table: bool, mostly_groups: bool) -> str:
    name = entry.name
    if (aside := re.search(r"[(\[]([^()\[\]]+)[)\]]$", name)) and says(words.STAFF, aside[1]):
        return f"The name is marked “{aside[1]}”, which is not a learner’s role."
    if re.search(r"\d", entry.id):
        return ""
    alone = len(entry.row.filled) == 1
    if says(words.LABEL, name) or _is_label(entry.row, f"{words.LEARNER}s"):
        return _NOTE
    if re.search(r"\w ?:(?: |$)", name) or (
        in_table and alone and name.count(" ") >= _LONGEST_NAME
    ):
        return _NOTE
    return _NOTE if alone and not mostly_groups and says(words.GROUP, name) else ""
