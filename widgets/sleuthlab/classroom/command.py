"""`sleuthlab mark`: from a folder on disk to two files and a summary."""

from collections.abc import Iterator
from datetime import date
from itertools import chain, filterfalse
from pathlib import Path

from sleuthlab.classroom import outputs
from sleuthlab.classroom.gathering import gather
from sleuthlab.classroom.gradebook import gradebook
from sleuthlab.classroom.marked import Marked, mark_class
from sleuthlab.classroom.report import report
from sleuthlab.classroom.tallies import mean_score
from sleuthlab.course.syllabus import entry_of
from sleuthlab.refusal import Refused
from sleuthlab.text import count, percent, printable

MOST_LISTED = 100


def mark(source: Path, out: Path | None = None) -> str:
    """Do it all, and give the summary. Refused if nothing can be marked or written."""
    marked = mark_class(filterfalse(outputs.is_output, gather(source)))
    if not marked.lessons:
        nothing = f"no hand-in could be marked in {source}, so nothing was written."
        raise Refused(_joined([nothing, *_left_out(marked)]))
    written = outputs.write(
        out or (source if source.is_dir() else source.with_name(f"{source.stem}-marked")),
        gradebook(chain.from_iterable(marked.lessons.values())),
        report(marked, source.resolve().name, date.today()),
    )
    return _joined([*_scores(marked), *_left_out(marked), "", *_places(written)])


def _joined(lines: list[str]) -> str:
    return "\n".join(map(printable, lines))


def _scores(marked: Marked) -> Iterator[str]:
    results = list(chain.from_iterable(marked.lessons.values()))
    left_out = sum(map(len, marked.left_out.values()))
    rest = f", and left out {count(left_out, 'file')}" if left_out else ""
    yield f"Marked {count(len(results), 'hand-in')}{rest}."
    for lesson, its in marked.lessons.items():
        share = mean_score(its)
        mean = "no marked questions" if share is None else f"mean score {percent(share)}"
        yield f"  Lesson {lesson}, “{entry_of(lesson).title}”: {count(len(its), 'learner')}, {mean}"
    if noted := sum(bool(result.notes) for result in results):
        yield f"  See the Notes column for {count(noted, 'hand-in')}."
    for fault in marked.faults:
        yield from ("", fault)


def _left_out(marked: Marked) -> Iterator[str]:
    for pile, files in marked.left_out.items():
        yield from ("", f"{pile.value}:")
        yield from (f"  {file.name}: {file.cause}" for file in files[:MOST_LISTED])
        if len(files) > MOST_LISTED:
            yield f"  and {len(files) - MOST_LISTED:,} more"


def _places(written: outputs.Written) -> Iterator[str]:
    for path in written.spared:
        yield f"{path.name} may hold your own changes, so it was left as it is."
    if written.replaced:
        yield "These replace the ones from an earlier run."
    yield f"Gradebook: {written.gradebook}"
    yield f"Report:    {written.report}"
