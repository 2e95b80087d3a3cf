"""Which columns of a class list hold names and ids."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.roster.sheets import Row

_WHO = "(?:student|pupil|learner|child|participant)s?"
_FIRST = "(?:first|given|fore|christian)names?"
_LAST = "(?:last|family|sur)names?"

# Matched without case, accents, spaces or signs. An earlier pattern beats a later one.
_HEADINGS = {
    "first": (
        f"(?:{_WHO})?{_FIRST}|first|vorname|prenom|voornaam",
        f"(?:preferred|legal){_FIRST}",
    ),
    "last": (
        f"(?:{_WHO})?{_LAST}|last|nachname|familienname|apellidos?|achternaam|nomdefamille",
        f"(?:preferred|legal){_LAST}",
    ),
    "name": (
        f"(?:{_WHO})?(?:full)?names?|nameof{_WHO}|nom|nombre|naam",
        f"{_WHO}|(?:display|preferred|nick)name|(?:name)?lastfirst",
        f"{_LAST}{_FIRST}|{_FIRST}{_LAST}",
    ),
    "id": (
        f"{_WHO}(?:id|number|no|code)|id",
        "idnumber|idno|(?:admission|adm|candidate|roll)(?:number|no)|upn|sisid|sisuserid|userid",
    ),
}


class Columns(NamedTuple):
    """The place of each, if the list has it."""

    first: int | None = None
    last: int | None = None
    name: int | None = None
    id: int | None = None


def headings_in(row: Row) -> dict[str, list[int]]:
    """For each kind of column, the places whose headings suit it best."""
    keys = [_key(cell) for cell in row.cells]
    found = {}
    for kind, patterns in _HEADINGS.items():
        ranked = ([at for at, key in enumerate(keys) if re.fullmatch(p, key)] for p in patterns)
        if places := next(filter(None, ranked), None):
            found[kind] = places
    return found


def is_header(row: Row) -> bool:
    return bool(headings_in(row).keys() - {"id"})


def columns_of(header: Row, body: Sequence[Row]) -> Columns:
    found = headings_in(header)
    for places in found.values():
        if len({tuple(cell(row, at) for row in body) for at in places}) > 1:
            one, other = (f"“{header.cells[at]}”" for at in places[:2])
            raise Refused(
                f"Row {header.number} has two columns that could be the same thing, {one} and "
                f"{other}. Remove or rename one."
            )
    return Columns(**{kind: places[0] for kind, places in found.items()})


def cell(row: Row, at: int | None) -> str:
    return row.cells[at] if at is not None and at < len(row.cells) else ""


def _key(heading: str) -> str:
    plain = unicodedata.normalize("NFKD", heading.replace("#", "no")).casefold()
    return "".join(filter(str.isalnum, plain[:80]))
