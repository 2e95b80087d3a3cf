"""Who is in an export, and which of them a file of work or a seat in a room belongs to."""

from collections import defaultdict
from collections.abc import Iterable

from sleuthlab.classroom import export
from sleuthlab.classroom.data.tables import Learner
from sleuthlab.classroom.files import name_key
from sleuthlab.classroom.games import naming
from sleuthlab.classroom.roster.delimited import rows_of
from sleuthlab.text import decode, one_line

Entry = tuple[str, str]  # An id, which may be empty, and a name.


def entries(raw: bytes) -> list[Entry] | None:
    """It may have been saved again by a spreadsheet. None for a list with other columns."""
    rows = rows_of(decode(raw))
    for at, row in enumerate(rows):
        headings = [cell.casefold() for cell in row.cells]
        if "id" in headings and "name" in headings:
            key, name = headings.index("id"), headings.index("name")
            return [(each.cell(key), each.cell(name)) for each in rows[at + 1 :] if each.cell(name)]
    return None


class ClassList:
    def __init__(self) -> None:
        self.learners: list[Learner] = []
        self._by_stem: defaultdict[object, list[Learner]] = defaultdict(list)
        self._by_name: defaultdict[object, list[Learner]] = defaultdict(list)
        self._in_rooms: defaultdict[object, list[Learner]] = defaultdict(list)

    def extend(self, listed: Iterable[Entry]) -> None:
        """With whoever an earlier export of the class did not have."""
        known = {stem: len(bearers) for stem, bearers in self._by_stem.items()}
        for key, name in listed:
            stem = name_key(export.file_stem(f"{name} {key}"))
            if known.get(stem):
                known[stem] -= 1
            else:
                self._by_stem[stem].append(learner := Learner(name))
                self.add(learner)

    def add(self, learner: Learner) -> None:
        self.learners.append(learner)
        self._by_name[name_key(learner.name)].append(learner)
        for short in {*naming.shortened([learner.name]), one_line(learner.name, naming.MAX_NAME)}:
            self._in_rooms[name_key(short)].append(learner)

    def owner(self, stem: str, name: str) -> Learner | None:
        """A second start has a number after its stem, and a spreadsheet drops an id's zeros."""
        for bearers in (
            self._by_stem.get(name_key(stem)),
            self._by_stem.get(name_key(stem.rpartition("-")[0])),
            self._by_name.get(name_key(name)),
        ):
            if bearers and len(bearers) == 1:
                return bearers[0]
        return None

    def players(self, name: str) -> list[Learner]:
        """A room's log has only the short names that its players saw."""
        return self._in_rooms.get(name_key(name), [])
