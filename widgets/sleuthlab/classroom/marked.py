"""Marks a whole class: one result for each piece of work, and a reason for each other file."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sleuthlab.classroom.files import File, LeftOut, Pile, name_key
from sleuthlab.classroom.grading import NAMELESS, Result, grade
from sleuthlab.classroom.hand_ins import read
from sleuthlab.classroom.papers import Papers, load_papers
from sleuthlab.course.work import Progress
from sleuthlab.text import printable

MAX_FILE_NAME = 240
_MOST_NAMED = 3


@dataclass(frozen=True)
class Marked:
    lessons: Mapping[int, Sequence[Result]]  # In order of lesson, then of name.
    papers: Mapping[int, Papers]
    left_out: Mapping[Pile, Sequence[LeftOut]]

    @property
    def faults(self) -> list[str]:
        return [fault for lesson in self.lessons for fault in self.papers[lesson].faults]


@dataclass(frozen=True)
class _Copy:
    result: Result
    progress: Progress

    @property
    def rank(self) -> tuple[Progress, int, str]:
        """Content settles a tie, so that file names and their order never do."""
        return self.progress, len(self.result.explanation), repr(replace(self.result, file=""))


def mark_class(files: Iterable[File | LeftOut]) -> Marked:
    """Only one file's content is held at a time."""
    papers: dict[int, Papers] = {}
    works: defaultdict[tuple[int, str, int], list[_Copy]] = defaultdict(list)
    left_out = []
    for file in files:
        found = read(file) if isinstance(file, File) else file
        name = shown(file.name)
        if isinstance(found, LeftOut):
            left_out.append(LeftOut(name, found.pile, printable(found.cause)))
            continue
        if found.lesson not in papers:
            papers[found.lesson] = load_papers(found.lesson)
        copy = _Copy(grade(replace(found, file=name), papers[found.lesson]), found.work.progress)
        works[found.lesson, name_key(copy.result.name), found.work.seed].append(copy)
    lessons: defaultdict[int, list[Result]] = defaultdict(list)
    for (lesson, _, _), copies in sorted(works.items()):
        # Of equal copies, "Ana.json" is kept and "Ana (1).json" is not.
        copies.sort(key=lambda copy: (len(copy.result.file), copy.result.file))
        kept = max(copies, key=lambda copy: copy.rank) if copies[1:] else copies[0]
        lessons[lesson].append(kept.result)
        left_out += [_duplicate(copy, kept) for copy in copies if copy is not kept]
    left_out.sort(key=lambda file: (file.name, file.cause))
    piles = {pile: [file for file in left_out if file.pile is pile] for pile in Pile}
    return Marked(
        {lesson: list(_with_lookalikes(results)) for lesson, results in lessons.items()},
        papers,
        {pile: files for pile, files in piles.items() if files},
    )


def shown(file: str) -> str:
    return printable(file if len(file) <= MAX_FILE_NAME else f"…{file[1 - MAX_FILE_NAME :]}")


def _duplicate(copy: _Copy, kept: _Copy) -> LeftOut:
    if copy.rank == kept.rank:
        cause = f"The same work as {kept.result.file}."
    else:
        far = "further" if kept.progress > copy.progress else "just as far"
        cause = f"Another copy of {kept.result.name}’s work. {kept.result.file} got {far}."
    return LeftOut(copy.result.file, Pile.DUPLICATE, cause)


def _with_lookalikes(results: Sequence[Result]) -> Iterator[Result]:
    """Note those of one lesson that share a name or a seed."""
    bearers = Counter(name_key(result.name) for result in results)
    for result, twins in zip(results, twin_notes(results), strict=True):
        notes = list(result.notes)
        if (namesakes := bearers[name_key(result.name)]) > 1 and result.name != NAMELESS:
            notes.append(
                f"{namesakes} pieces of work have this name: different learners, or a fresh start."
            )
        yield replace(result, notes=(*notes, *twins))


def twin_notes(results: Sequence[Result]) -> Iterator[list[str]]:
    """For each result of one lesson, a note if others share its seed."""
    by_seed: defaultdict[int, list[Result]] = defaultdict(list)
    for result in results:
        by_seed[result.seed].append(result)
    for result in results:
        twins = by_seed[result.seed]
        names = [twin.name for twin in twins[: _MOST_NAMED + 1] if twin is not result]
        more = len(twins) - 1 - _MOST_NAMED
        others = ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
        note = f"Began as the same work as {others}: a shared file, or a changed name."
        yield [note] if names else []
