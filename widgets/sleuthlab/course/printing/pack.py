"""Everything that a teacher is given for one lesson, read once so that its parts agree."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from sleuthlab.course.formulas import written
from sleuthlab.course.outline import Outline, read_outline
from sleuthlab.course.plans import Part, Plan, load_plan
from sleuthlab.course.questions import Numbers, Problem, Question, Stage
from sleuthlab.course.script import read_script
from sleuthlab.course.syllabus import Entry, entry_of
from sleuthlab.text import decimal, isolated, percent

VERSIONS = ("A", "B", "C", "D")

_LABELS: dict[Stage, str] = {"practice": "{}", "exit": "E{}", "extension": "C{}"}
_MOST_PLACES = 12


@dataclass(frozen=True)
class Item:
    """A question, with its label and its numbers on each version of the worksheet."""

    label: str
    question: Question
    deals: dict[str, Numbers]

    @property
    def title(self) -> str:
        lead = {"practice": "", "exit": "Exit question: ", "extension": "Challenge: "}
        return lead[self.question.stage] + isolated(self.question.title)

    def problem(self, version: str) -> Problem:
        return self.question.pose(self.deals[version])


@dataclass(frozen=True)
class Pack:
    entry: Entry
    outline: Outline
    plan: Plan | None
    items: tuple[Item, ...]  # In the order in which a learner meets them.

    @property
    def minutes(self) -> int:
        return sum(part.minutes for _, part in self.timeline)

    @property
    def timeline(self) -> list[tuple[int, Part]]:
        """Each part of the lesson, after the minute at which it starts."""
        parts = self.plan.timing if self.plan else []
        return [(sum(p.minutes for p in parts[:at]), part) for at, part in enumerate(parts)]

    @property
    def chapters(self) -> list[tuple[str, list[str]]]:
        """With the titles of their steps. They stand in for a plan that nobody has written."""
        runs = groupby(self.entry.script.sections, lambda section: section.chapter)
        return [(chapter, [section.title for section in run]) for chapter, run in runs]

    @property
    def asks(self) -> bool:
        """Whether there is anything to put on a worksheet."""
        return bool(self.items or self.outline.predictions or self.outline.doubt)

    @property
    def edition(self) -> str:
        """Changes with the questions, so that an old worksheet is not marked from a new key."""
        return _digest([(item.question.id, item.question.version) for item in self.items])[:4]


def load_pack(number: int) -> Pack:
    """A file that cannot be used raises a DataError."""
    entry = entry_of(number)
    script = read_script(entry.path)
    outline = read_outline(number, (*script.predictions,) if script.sections else None, strict=True)
    if script.sections and not script.practises:
        outline, questions = replace(outline, doubt=None), tuple[Question, ...]()
    else:
        questions = outline.questions()
    items = (
        Item(label.format(place), question, _dealt(question))
        for stage, label in _LABELS.items()
        for place, question in enumerate((q for q in questions if q.stage == stage), 1)
    )
    return Pack(entry, outline, load_plan(number), tuple(items))


def _dealt(question: Question) -> dict[str, Numbers]:
    """Versions that sit side by side (A and B, up to D and A) differ in answer if they can."""
    # A hash, because a key must match a worksheet that was printed under another Python.
    deals = sorted(question.every_deal(), key=lambda deal: _digest((question.id, deal)))
    problems = [question.asked.pose(deal) for deal in deals]
    chosen: list[Problem] = []

    def likeness(problem: Problem) -> tuple[int, ...]:
        answers = [other.answer for other in chosen]
        beside = answers[-1:] + (answers[:1] if len(chosen) == len(VERSIONS) - 1 else [])
        return beside.count(problem.answer), chosen.count(problem), answers.count(problem.answer)

    for _ in VERSIONS:
        chosen.append(min(problems, key=likeness))
    return {v: deals[problems.index(p)] for v, p in zip(VERSIONS, chosen, strict=True)}


def _digest(things: Sequence[object]) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()


def named_mistakes(problem: Problem) -> dict[Fraction, str]:
    """Where two slips give one value, the first is kept, as it is when a learner is marked."""
    named: dict[Fraction, str] = {}
    for value, says in problem.mistakes:
        named.setdefault(value, says)
    return named


def exact(value: Fraction) -> str:
    return written(value).replace("-", "−")


def stated(value: Fraction, unit: str) -> str:
    """As "1/2 = 50%" or "2/3 ≈ 66.7%" for a chance, and "7/2 = 3.5" or "12" for an amount."""
    is_chance = not unit and 0 <= value <= 1
    if value.denominator == 1 and not is_chance:
        return exact(value)
    scaled = value * 100 if is_chance else value
    # Enough places that nothing possible reads as 0, and nothing unsure as 100%.
    margin = min(scaled, 100 - scaled) if is_chance else abs(scaled)
    places = 0
    while (scaled * 10**places).denominator > 1 and places < _MOST_PLACES:
        if places >= (1 if is_chance else 2) and margin * 10**places >= 10:
            break
        places += 1
    sign = "=" if (scaled * 10**places).denominator == 1 else "≈"
    return f"{exact(value)} {sign} {(percent if is_chance else decimal)(value, places)}"
