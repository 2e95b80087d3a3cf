"""Each row's name and id, put together from however many columns hold them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sleuthlab.classroom.roster.headings import NAME_KINDS, Columns
from sleuthlab.classroom.roster.rows import Row
from sleuthlab.classroom.roster.vocabulary import HONORIFIC, key

BULLET = r"^(?:\d{1,3}[.)]|[-*•–]) "

_FOR_NAMESAKES = ("middle", "suffix")
_FAMILY_FIRST = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")


class Entry(NamedTuple):
    row: Row
    id: str
    name: str
    longer_name: str  # With any middle name and suffix.
    half_named: bool  # The list has given names and surnames apart, and this row has just one.


def entries_of(rows: Sequence[Row], columns: Columns) -> list[Entry]:
    named = [{kind: _part(row, kind, columns) for kind in NAME_KINDS} for row in rows]
    whole = _name_is_whole(named)
    has = {kind for kind in ("first", "name", "last") if kind in columns}
    apart = len(has) > 1 and not (whole and "name" in has and len(has) == 2)
    entries = []
    for row, parts in zip(rows, named, strict=True):
        if parts["first"] and parts["last"]:
            parts["name"] = ""
        elif parts["name"] and whole:
            parts = dict.fromkeys(parts, "") | {"name": parts["name"]}
        halves = sum(_has_letters(parts[kind]) for kind in has)
        number = row.cell(columns["id"][0]) if "id" in columns else ""
        entries.append(
            Entry(
                row,
                re.sub(r"^(\d+)\.0+$", r"\1", number),  # Some programs write 429 as 429.0.
                _joined(parts | dict.fromkeys(_FOR_NAMESAKES, "")),
                _joined(parts),
                half_named=apart and halves < 2,
            )
        )
    return entries


def _has_letters(words: str) -> bool:
    return any(map(str.isalpha, words))


def _part(row: Row, kind: str, columns: Columns) -> str:
    """A legal name stands in where the preferred one is blank."""
    part = next(filter(None, map(row.cell, columns.get(kind, ()))), "")
    if kind == "prefix" and re.fullmatch(HONORIFIC, key(part)):
        return ""
    return part if part.strip("-–—.") else ""


def _name_is_whole(named: Sequence[dict[str, str]]) -> bool:
    """Beside "Surname", "Name" is the other half, unless it mostly holds that half already."""
    holds = [
        half != parts["name"]
        and f" {half} ".casefold() in f" {parts['name']} ".replace(",", " ").casefold()
        for parts in named
        if parts["name"] and (half := parts["last"] or parts["first"])
    ]
    return 2 * sum(holds) > len(holds)


def _joined(parts: dict[str, str]) -> str:
    # "Name" is the surname beside "Vorname", and the given name beside anything else.
    as_family = bool(parts["first"])
    given = ["first" if as_family else "name", "second_first", "middle"]
    family = ["prefix", "name" if as_family else "last", "last" if as_family else "", "second_last"]
    halves = [" ".join(filter(None, map(parts.get, kinds))) for kinds in (given, family)]
    if all(map(_FAMILY_FIRST.fullmatch, halves)):
        halves.reverse()
    return re.sub(BULLET, "", " ".join(filter(None, (*halves, parts["suffix"]))))
