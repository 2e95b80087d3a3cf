"""The lessons there are, which are found by their files: ours, and those in the data folder."""

import os
import re
from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from sleuthlab import folders
from sleuthlab.course.outline import Outline, read_outline
from sleuthlab.course.script import Script, read_script
from sleuthlab.data import DataError

FOLDER = "lessons"
FIRST_OWN = 101
LAST = 9999
GONE = "Not on this computer"

_NAME = re.compile(r"(?!0+_)([0-9]{1,4})_([^\x00-\x1f\ud800-\udfff]*)\.ipynb")


@dataclass(frozen=True)
class Entry:
    number: int
    path: Path

    @classmethod
    def of(cls, path: Path) -> "Entry | None":
        """If the file is named as a lesson's is."""
        found = _NAME.fullmatch(path.name)
        return cls(int(found[1]), path) if found else None

    @property
    def slug(self) -> str:
        return self.path.stem.partition("_")[2]

    @property
    def script(self) -> Script:
        """It is empty if the notebook cannot be read. Whoever plays it is told why."""
        try:
            return read_script(self.path)
        except DataError:
            return Script()

    @property
    def title(self) -> str:
        return self.script.title or self.slug.replace("_", " ").capitalize()

    @property
    def blurb(self) -> str:
        return self.script.blurb

    @property
    def ages(self) -> str:
        return self.script.ages

    @property
    def label(self) -> str:
        """As in "Lesson 1 · ages 12 to 14"."""
        ages = self.ages
        return f"Lesson {self.number} · ages {ages}" if ages else f"Lesson {self.number}"

    @property
    def notebook(self) -> str:
        return f"{FOLDER}/{self.path.name}"

    @property
    def shelf(self) -> str:
        """Where a browser keeps its work."""
        return f"lesson-{self.number}"

    @property
    def outline(self) -> Outline:
        script = self.script
        return read_outline(self.number, tuple(script.predictions) if script.sections else None)


def own_folder() -> Path:
    return folders.home() / FOLDER


class _Lessons(Mapping[int, Entry]):
    """By number, as the folders are now. Each use lists a folder, so keep it out of long loops."""

    def __getitem__(self, number: int) -> Entry:
        return _found()[number]

    def __iter__(self) -> Iterator[int]:
        return iter(_found())

    def __len__(self) -> int:
        return len(_found())

    def items(self) -> ItemsView[int, Entry]:
        return _found().items()

    def values(self) -> ValuesView[Entry]:
        return _found().values()


def _found() -> dict[int, Entry]:
    folder, names = own_folder(), list[str]()
    with suppress(OSError):
        names = os.listdir(folder)  # noqa: PTH208
    found, in_place_of_ours = _listed(folder, *sorted(names))
    standing = {each.number: each for each in in_place_of_ours if not is_one_call(each)}
    return found | standing if standing else found


@lru_cache(maxsize=4)
def _listed(folder: Path, *names: str) -> tuple[dict[int, Entry], list[Entry]]:
    ours = sorted((folders.packaged("notebooks") / FOLDER).iterdir())
    found = {entry.number: entry for entry in map(Entry.of, ours) if entry}
    same_name = []
    # The shortest first, so that 101_coins-Copy1 does not take the number from 101_coins.
    for entry in filter(None, (Entry.of(folder / name) for name in sorted(names, key=len))):
        held = found.setdefault(entry.number, entry)
        if held is not entry and held.path.name == entry.path.name:
            same_name.append(entry)
    return dict(sorted(found.items())), same_name


def is_one_call(entry: Entry) -> bool:
    """Whether it only calls the lesson of its name, as each notebook of ours once did."""
    call = re.compile(rf"^{re.escape(entry.slug.title().replace('_', ''))}\(\)", re.M)
    return any(call.search(cell.source) for cell, _ in entry.script.places)


def entry_of(number: int) -> Entry:
    """For work that has been done. It outlasts its lesson's file, and travels without it."""
    return LESSONS.get(number) or Entry(number, own_folder() / f"{number}_{GONE}.ipynb")


def number_in(notebook: str) -> int | None:
    """Of a page such as "lessons/101_coins.ipynb", whether or not there is still such a file."""
    folder, _, name = notebook.partition("/")
    found = _NAME.fullmatch(name) if folder == FOLDER else None
    return int(found[1]) if found else None


def served_at(notebook: str) -> Entry | None:
    """It is looked for in the listing, so no address can lead outside the folders."""
    entry = LESSONS.get(number) if (number := number_in(notebook)) else None
    return entry if entry and entry.notebook == notebook else None


def as_named_now(notebook: str) -> str:
    """A page, unless it is a lesson that has been renamed. Nothing if it has been deleted."""
    if not (number := number_in(notebook)):
        return notebook
    return entry.notebook if (entry := LESSONS.get(number)) else ""


LESSONS: Mapping[int, Entry] = _Lessons()
