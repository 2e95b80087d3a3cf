"""The lessons there are, which are found by their files: ours, and those in the data folder."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from sleuthlab import folders
from sleuthlab.course.outline import Outline, read_outline
from sleuthlab.course.script import Script, read_script
from sleuthlab.data import DataError

FOLDER = "lessons"
FIRST_OWN = 101

_NAME = re.compile(r"(?!0+_)([0-9]{1,4})_(.*)\.ipynb")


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
    def notebook(self) -> str:
        return f"{FOLDER}/{self.path.name}"

    @property
    def shelf(self) -> str:
        """Where a browser keeps its work."""
        return f"lesson-{self.number}"

    @property
    def outline(self) -> Outline[Any]:
        script = self.script
        return read_outline(self.number, tuple(script.predictions) if script.sections else None)


def own_folder() -> Path:
    return folders.home() / FOLDER


class _Lessons(Mapping[int, Entry]):
    """By number, as the folders are now."""

    def __getitem__(self, number: int) -> Entry:
        return self._found()[number]

    def __iter__(self) -> Iterator[int]:
        return iter(self._found())

    def __len__(self) -> int:
        return len(self._found())

    @staticmethod
    def _found() -> dict[int, Entry]:
        folder, names = own_folder(), list[str]()
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208
        return _listed(folder, *sorted(names))


@lru_cache(maxsize=4)
def _listed(folder: Path, *names: str) -> dict[int, Entry]:
    ours = sorted((folders.packaged("notebooks") / FOLDER).iterdir())
    found = {entry.number: entry for entry in map(Entry.of, ours) if entry}
    for entry in filter(None, (Entry.of(folder / name) for name in names)):
        if entry.number not in found or found[entry.number].path.name == entry.path.name:
            found[entry.number] = entry
    return dict(sorted(found.items()))


LESSONS: Mapping[int, Entry] = _Lessons()
