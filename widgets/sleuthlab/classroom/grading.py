"""Marks one hand-in again, from what the learner typed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import Any

from sleuthlab.classroom.hand_ins import HandIn
from sleuthlab.classroom.papers import Papers
from sleuthlab.course.formulas import fill
from sleuthlab.course.marking import Verdict
from sleuthlab.course.outline import Prediction
from sleuthlab.course.questions import Numbers, Problem, Question, Stage
from sleuthlab.course.reading import MAX_LENGTH
from sleuthlab.course.work import EXPLAIN, FINISH, MAX_NAME, Answer, Work, question_step
from sleuthlab.text import one_line

MAX_EXPLANATION = 5_000
NAMELESS = "(no name)"
FINISHED = "Finished"

_OWN_COPY = "Marked against the hand-in’s own copy of a question that you do not have"
_UNKNOWN = "No mark for an unfinished question that you do not have"
_UNDEALT = "No mark, as the question could not have dealt these numbers"
_OTHER_PAPER = "It was set other questions than those in your file or the packaged one."


class Standing(Enum):
    FIRST_TIME = "Right first time"
    LATER = "Right after more tries"
    SHOWN = "Solution shown"
    UNSOLVED = "Not solved"
    UNTRIED = "Not tried"

    @property
    def solved(self) -> bool:
        return self in (Standing.FIRST_TIME, Standing.LATER)


@dataclass(frozen=True, slots=True)
class Slip:
    """A wrong try. `kind` is a named mistake before its numbers go in, or else the value typed."""

    kind: str | Fraction
    typed: str
    says: str


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one question went. With no `problem`, it could not be marked."""

    id: str
    version: str
    stage: Stage
    standing: Standing
    hints: int
    numbers: Numbers
    problem: Problem | None
    slips: tuple[Slip, ...]
    checked: bool  # Against the teacher's question, and not the hand-in's own copy.


@dataclass(frozen=True)
class Result:
    """One learner's lesson, without their bulky material."""

    file: str
    lesson: int
    name: str
    seed: int
    outcomes: tuple[Outcome, ...]
    reached: str
    predictions: Mapping[str, int]
    explanation: str
    sent: bool  # Or else the explanation is a draft.
    notes: tuple[str, ...]

    @cached_property
    def scored(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.stage != "extension"]

    @cached_property
    def score(self) -> int:
        return sum(outcome.standing.solved for outcome in self.scored)

    @property
    def unchecked(self) -> int:
        return sum(outcome.standing.solved and not outcome.checked for outcome in self.scored)

    @property
    def hints(self) -> int:
        return sum(outcome.hints for outcome in self.scored)

    @property
    def challenges(self) -> int:
        return sum(o.standing.solved for o in self.outcomes if o.stage == "extension")

    @property
    def exit(self) -> Standing | None:
        """The weakest, if a teacher has set several exit questions."""
        standings = [outcome.standing for outcome in self.outcomes if outcome.stage == "exit"]
        return max(standings, key=list(Standing).index, default=None)

    def count(self, standing: Standing) -> int:
        return sum(outcome.standing is standing for outcome in self.scored)


def grade(hand_in: HandIn, papers: Papers) -> Result:
    work = hand_in.work
    outcomes: list[Outcome] = []
    doubts: dict[str, list[str]] = {}
    for key, answer in sorted(work.answers.items()):
        question = papers.find(key, answer.version)
        problem, doubt = _problem(answer, question, papers)
        outcomes.append(_outcome(key, answer, question, problem))
        if doubt:
            doubts.setdefault(doubt, []).append(papers.titles.get(key, outcomes[-1].id))
    notes = [f"{doubt}: {', '.join(keys)}." for doubt, keys in doubts.items()]
    if not papers.sets(work.answers):
        notes.append(_OTHER_PAPER)
    again = [first.again for first in papers.predictions[:1]]
    asked = (*papers.predictions, *again)
    sent = work.explanations.get("why", "").strip()
    return Result(
        hand_in.file,
        hand_in.lesson,
        one_line(work.name, MAX_NAME) or NAMELESS,
        work.seed,
        tuple(outcomes),
        _reached(work, again),
        {p.key: made for p in asked if (made := p.made(work)) is not None},
        one_line(sent or work.drafts.get("why", ""), MAX_EXPLANATION),
        bool(sent),
        tuple(notes),
    )


def _problem(
    answer: Answer, question: Question | None, papers: Papers
) -> tuple[Problem | None, str | None]:
    """What to mark against, and anything that the teacher should know about it."""
    if question and question.asked.deals(answer.numbers):
        return papers.pose(question, answer.version, answer.numbers), None
    if question:
        return None, _UNDEALT
    if answer.closed:
        return answer.closed.pose(answer.numbers), _OWN_COPY
    return None, _UNKNOWN if answer.tries else None


def _outcome(
    key: str, answer: Answer, question: Question | None, problem: Problem | None
) -> Outcome:
    slips: list[Slip] = []
    standing = Standing.UNSOLVED if answer.tries or answer.hints else Standing.UNTRIED
    if problem:
        marks = answer.marks(problem)
        if answer.closed:
            standing = Standing.SHOWN
        elif not answer.hints and all(made.verdict is Verdict.UNCLEAR for made in marks):
            standing = Standing.UNTRIED
        for typed, made in zip(answer.tries, marks, strict=True):
            if made.verdict is Verdict.RIGHT:
                standing = Standing.LATER if slips else Standing.FIRST_TIME
                break
            if made.value is not None:
                named = next(_names(made.says, question, answer.numbers), made.says)
                slips.append(Slip(named or made.value, one_line(typed, MAX_LENGTH), made.says))
    numbers = dict(sorted(answer.numbers.items()))
    return Outcome(
        one_line(key, 40),
        answer.version,
        question.stage if question else answer.stage,
        standing,
        answer.hints,
        numbers,
        problem,
        tuple(slips),
        question is not None,
    )


def _names(says: str, question: Question | None, numbers: Numbers) -> Iterator[str]:
    mistakes = question.mistakes if question and says else ()
    return (mistake.says for mistake in mistakes if fill(mistake.says, numbers) == says)


def _reached(work: Work[Any], again: Iterable[Prediction]) -> str:
    """From the keys of the steps that all lessons share."""
    seen = {*work.seen, work.step}

    def opened(stage: Stage) -> Iterable[bool]:
        return (question_step(key) in seen for key, a in work.answers.items() if a.stage == stage)

    practice = list(opened("practice"))
    if FINISH in seen:
        return FINISHED
    if any(last.step in seen for last in again):
        return "Last prediction"
    if any(opened("exit")):
        return "Exit question"
    if EXPLAIN in seen:
        return "Explanation"
    if any(practice):
        return f"Question {sum(practice)} of {len(practice) + len([*opened('exit')])}"
    return f"Step {max(len(seen - {''}), 1)}, before the questions"
