"""Rows from a OneRoster zip, whose other files say who in users.csv is a student."""

import csv
import io
from collections import defaultdict
from pathlib import PurePosixPath
from zipfile import ZipFile

from sleuthlab.classroom.roster.delimited import rows_of
from sleuthlab.classroom.roster.rows import Row
from sleuthlab.classroom.roster.vocabulary import key
from sleuthlab.refusal import Refused
from sleuthlab.text import decode

_NOT_ENROLLED = "The zip’s enrollments.csv does not put them in the class."


def is_bundle(archive: ZipFile) -> bool:
    return bool(_named(archive, "users.csv"))


def users(archive: ZipFile) -> tuple[list[Row], list[str]]:
    """The rows of users.csv, each with its role, and a note if they are of several classes."""
    rows = rows_of(_text(archive, "users.csv"))
    keys = [key(cell) for cell in rows[0].cells] if rows else []
    if "sourcedid" not in keys:
        return rows, []
    header, *body = rows
    at = keys.index("sourcedid")
    enrolments = _records(archive, "enrollments.csv")
    if "role" not in keys and (held := _records(archive, "roles.csv") or enrolments):
        roles = defaultdict(set)
        for record in held:
            roles[record["usersourcedid"]].add(record["role"])
        header = header._replace(cells=["role", *header.cells])
        body = [
            row._replace(cells=[", ".join(sorted(roles[row.cell(at)])) or "none", *row.cells])
            for row in body
        ]
        at += 1
    classes = {record["classsourcedid"] for record in enrolments}
    if len(classes) > 1:
        return [header, *body], [f"The zip has {len(classes):,} classes, which were read as one."]
    if enrolled := {record["usersourcedid"] for record in enrolments}:
        body = [r if r.cell(at) in enrolled else r._replace(left_out=_NOT_ENROLLED) for r in body]
    return [header, *body], []


def _records(archive: ZipFile, name: str) -> list[dict[str, str]]:
    """Those that still hold. A field that a record lacks is empty."""
    table = csv.reader(io.StringIO(_text(archive, name)))
    try:
        keys = [key(heading) for heading in next(table, [])]
        records: list[dict[str, str]] = [
            defaultdict(str, zip(keys, map(str.strip, cells), strict=False))
            for cells in table
            if any(cells)
        ]
    except csv.Error:
        raise Refused(f"In its {name}, row {table.line_num:,} is too long.") from None
    if records and not {"usersourcedid", "role"} <= set(keys):
        raise Refused(f"Its {name} lacks the heading userSourcedId or role.")
    return [record for record in records if key(record["status"]) in ("", "active")]


def _text(archive: ZipFile, name: str) -> str:
    paths = _named(archive, name)
    if len(paths) > 1:
        raise Refused(f"It holds more than one {name}. Unpack it, and use the one you want.")
    try:
        return decode(archive.read(paths[0])) if paths else ""
    except ValueError:
        raise Refused(f"Its {name} is not text.") from None


def _named(archive: ZipFile, name: str) -> list[str]:
    return [path for path in archive.namelist() if PurePosixPath(path).name.lower() == name]
