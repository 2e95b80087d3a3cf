"""A learner's work on one lesson: what is kept in the browser and in a downloaded file."""

from fractions import Fraction
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from sleuthlab.course.marking import Mark, Verdict, mark
from sleuthlab.course.questions import Numbers, Problem, Question
from sleuthlab.saves import Format

MAX_BYTES = 1_000_000
MAX_TRIES = 10

Play = TypeVar("Play")


class Answer(Struct):
    """One learner's go at one question. It holds what they typed, and never a score."""

    version: str
    numbers: Numbers
    tries: Annotated[list[str], Meta(max_length=MAX_TRIES)] = []
    hints: Annotated[int, Meta(ge=0)] = 0
    # Set once it is solved or the solution is shown, so that a later edit cannot change the mark.
    closed: "Closed | None" = None


class Closed(Struct, frozen=True):
    text: str
    answer: Annotated[str, Meta(pattern=r"^-?[0-9]{1,700}(/[1-9][0-9]{0,700})?$")]
    unit: str


class Work(Struct, Generic[Play]):
    """`play` is the lesson's own material, such as the learner's rolls."""

    seed: int
    play: Play
    step: str = ""
    seen: list[str] = []
    predictions: dict[str, Annotated[int, Meta(ge=0, le=10**12)]] = {}
    answers: dict[str, Answer] = {}
    explanations: dict[str, str] = {}
    drafts: dict[str, str] = {}  # Whatever is typed and not yet sent, by field.


def work_format(lesson: int, play: type[Play]) -> Format[Work[Play]]:
    return Format(f"Lesson {lesson} case file", 1, Work[play], MAX_BYTES)  # type: ignore[valid-type]


class Attempt(Generic[Play]):
    """A question as it stands for one learner. Its methods write to their work."""

    def __init__(self, work: Work[Play], question: Question) -> None:
        self._work, self._id = work, question.id
        kept = work.answers.get(question.id)
        if kept and kept.version == question.version and kept.numbers in question.every_deal():
            self.answer, self.problem = kept, question.pose(kept.numbers)
        elif kept and kept.closed:
            was = kept.closed
            self.answer, self.problem = kept, Problem(was.text, Fraction(was.answer), was.unit)
        else:
            self.answer = Answer(question.version, question.deal(work.seed))
            self.problem = question.pose(self.answer.numbers)

    @property
    def marks(self) -> list[Mark]:
        return [mark(self.problem, typed) for typed in self.answer.tries]

    @property
    def solved(self) -> bool:
        return any(made.verdict is Verdict.RIGHT for made in self.marks)

    @property
    def closed(self) -> bool:
        return self.answer.closed is not None

    @property
    def hints(self) -> tuple[str, ...]:
        return self.problem.hints[: self.answer.hints]

    def submit(self, typed: str) -> Mark:
        """Mark `typed`. An unclear answer, or the last wrong one sent again, costs no attempt."""
        made, tries = mark(self.problem, typed), self.answer.tries
        if made.verdict is Verdict.UNCLEAR or self.closed or tries[-1:] == [typed.strip()]:
            return made
        tries.append(typed.strip())
        self._keep(close=made.verdict is Verdict.RIGHT or len(tries) >= MAX_TRIES)
        return made

    def help(self) -> None:
        """Give the next hint, or the worked solution once the hints have run out."""
        spent = self.answer.hints >= len(self.problem.hints)
        self.answer.hints += not spent
        self._keep(close=spent)

    def _keep(self, close: bool) -> None:
        if close:
            self.answer.closed = Closed(
                self.problem.text, str(self.problem.answer), self.problem.unit
            )
        self._work.answers[self._id] = self.answer
