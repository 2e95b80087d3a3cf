"""A learner's work on one lesson: what is kept in the browser and in a downloaded file."""

from collections.abc import Sequence
from typing import Annotated, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from sleuthlab.course.marking import Mark, Verdict, mark, mark_stored
from sleuthlab.course.questions import MAX_QUESTIONS, Asked, Numbers, Problem, Question, Stage

MAX_BYTES = 1_000_000
MAX_NAME = 60
MAX_TRIES = 10
MAX_ANSWERS = 3 * MAX_QUESTIONS

# The keys of the steps that every lesson has.
EXPLAIN, FINISH = "explain", "finish"
NOTICE = "notice-"  # With a step's key, it names what the learner noticed there, in `explanations`.

Play = TypeVar("Play")


def question_step(question_id: str) -> str:
    return f"question-{question_id}"


class Answer(Struct):
    """One learner's go at one question. It holds what they typed, and never a score."""

    stage: Stage
    version: str
    numbers: Numbers
    tries: Annotated[list[str], Meta(max_length=MAX_TRIES)] = []
    hints: Annotated[int, Meta(ge=0, le=1_000)] = 0
    # Set once it is solved or the solution is shown, so that a later edit cannot change the mark.
    closed: Asked | None = None

    def __post_init__(self) -> None:
        if closed := self.closed:
            same = (closed.version, closed.stage) == (self.version, self.stage)
            if not same or not closed.deals(self.numbers):
                raise ValueError("a question in it was changed")
            closed.pose(self.numbers)

    @property
    def solved(self) -> bool:
        if not self.closed:
            return False
        marks = self.marks(self.closed.pose(self.numbers))
        return any(made.verdict is Verdict.RIGHT for made in marks)

    def marks(self, problem: Problem) -> list[Mark]:
        """One for each try. The page, the command and the dashboard all go by these."""
        return mark_stored(problem, self.tries, self.closed is not None)


class Progress(NamedTuple):
    """How far a piece of work has got. Solved comes first, so a fresh start costs no marks."""

    solved: int
    closed: int
    steps: int
    predictions: int
    tries_and_hints: int
    written: int


class Work(Struct, Generic[Play]):
    """`play` is the lesson's own material, such as the learner's rolls."""

    # It deals the questions, and also tells two copies of one work from two works.
    seed: Annotated[int, Meta(ge=0, le=2**53)]
    play: Play
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    step: str = ""
    seen: list[str] = []
    predictions: dict[str, Annotated[int, Meta(ge=0, le=10**12)]] = {}
    # Every question that was set, tried or not. A finished one stays even if a teacher removes it.
    answers: Annotated[dict[str, Answer], Meta(max_length=MAX_ANSWERS)] = {}
    explanations: dict[str, str] = {}
    drafts: dict[str, str] = {}  # Whatever is typed and not yet sent, by field.

    @property
    def progress(self) -> Progress:
        """Greater for work that has got further. It cannot see into a lesson's own material."""
        answers = self.answers.values()
        return Progress(
            sum(answer.stage != "extension" and answer.solved for answer in answers),
            sum(answer.closed is not None for answer in answers),
            len(set(self.seen)),
            len(self.predictions),
            sum(len(answer.tries) + answer.hints for answer in answers),
            sum(map(len, self.explanations.values())),
        )

    def deal(self, questions: Sequence[Question]) -> list[Question]:
        """Record the questions as they are now, and give those that this learner is set.

        Finished work is set no new ones, since they would change what its mark is out of.
        """
        ids = {question.id for question in questions}
        renamed = {q.version: q.id for q in questions if q.id not in self.answers}
        self.answers = {
            key if key in ids else renamed.pop(answer.version, key): answer
            for key, answer in self.answers.items()
        }
        finished = {key: answer for key, answer in self.answers.items() if answer.closed}
        over = FINISH in self.seen and finished
        asked = [q for q in questions if not over or q.id in self.answers or q.stage == "extension"]
        self.answers = {q.id: Attempt(self, q).answer for q in asked} | finished
        return asked


class Attempt(Generic[Play]):
    """A question as it stands for one learner. Its methods write to their work."""

    def __init__(self, work: Work[Play], question: Question) -> None:
        self._work, self._question = work, question
        kept = work.answers.get(question.id)
        if kept and kept.version == question.version and question.asked.deals(kept.numbers):
            self.answer, self.problem = kept, question.pose(kept.numbers)
        elif kept and kept.closed:
            self.answer, self.problem = kept, kept.closed.pose(kept.numbers)
        elif kept and _still_wrong(kept, question):
            self.answer = replace(kept, stage=question.stage, version=question.version)
            self.problem = question.pose(kept.numbers)
        else:
            self.answer = Answer(question.stage, question.version, question.deal(work.seed))
            self.problem = question.pose(self.answer.numbers)
        if not self.closed and self.tried(Verdict.RIGHT):
            # An earlier release took it as wrong.
            self.answer = replace(self.answer, closed=question.asked)

    def tried(self, verdict: Verdict) -> list[tuple[str, Mark]]:
        """The tries that have this verdict today, with their marks."""
        marked = zip(self.answer.tries, self.answer.marks(self.problem), strict=True)
        return [(typed, made) for typed, made in marked if made.verdict is verdict]

    @property
    def solved(self) -> bool:
        return self.answer.solved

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
        if len(tries) >= MAX_TRIES:
            # Room is made by those that an earlier release counted, and this one does not.
            tries[:] = [earlier for earlier, _ in self.tried(Verdict.WRONG)][1 - MAX_TRIES :]
        tries.append(typed.strip())
        spent = len(self.tried(Verdict.WRONG)) >= MAX_TRIES
        self._keep(close=made.verdict is Verdict.RIGHT or spent)
        return made

    def help(self) -> None:
        """Give the next hint, or the worked solution once the hints have run out."""
        spent = self.answer.hints >= len(self.problem.hints)
        self.answer.hints += not spent
        self._keep(close=spent)

    def _keep(self, close: bool) -> None:
        if close and not self.closed:
            self.answer.closed = self._question.asked
        self._work.answers[self._question.id] = self.answer


def _still_wrong(kept: Answer, edited: Question) -> bool:
    """Whether the tries at an unfinished question can stand after an edit."""
    if not edited.asked.deals(kept.numbers):
        return False
    problem = edited.pose(kept.numbers)
    marks = kept.marks(problem)
    return not any(made.verdict is Verdict.RIGHT or made.once_right for made in marks)
