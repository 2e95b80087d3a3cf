"""A simulated learner's way through a lesson, by the same methods that its screens call."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from random import Random

from sleuthlab.classroom.sample.activities import ACTIVITIES
from sleuthlab.classroom.sample.beliefs import EXPLANATIONS, HUNCHES
from sleuthlab.course.outline import Prediction, read_outline
from sleuthlab.course.questions import Problem, Question
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.course.work import EXPLAIN, FINISH, Attempt, Work, question_step

_STUCK_TRIES = 4


class Stop(Enum):
    EARLY = auto()  # Before the questions.
    LATE = auto()
    STUCK = auto()
    FINISHED = auto()


@dataclass(frozen=True)
class Mind:
    skill: float  # The chance of being right at the first try.
    rng: Random

    def knows(self, share: float = 1) -> bool:
        return self.rng.random() < self.skill * share


def attend(lesson: int, name: str, mind: Mind, stop: Stop) -> Work:
    outline, rng = read_outline(lesson, None), mind.rng
    work = outline.blank(rng.getrandbits(32), name)
    questions = work.deal(_paper(lesson))
    practice = [question for question in questions if question.stage == "practice"]
    last = {
        Stop.EARLY: rng.choice(outline.predictions[1:]).step,
        Stop.LATE: rng.choice([*(question_step(q.id) for q in practice[1:]), EXPLAIN]),
        Stop.STUCK: question_step(rng.choice(practice[:4]).id),
        Stop.FINISHED: FINISH,
    }[stop]
    for key in _steps(lesson, work, questions, mind):
        work.step = key
        work.seen.append(key)
        if key == last:
            break
    if stop is Stop.STUCK:
        attempt = Attempt(work, next(q for q in practice if question_step(q.id) == last))
        while len(attempt.answer.tries) < _STUCK_TRIES:
            attempt.submit(str(_slip(attempt.problem, rng)))
        while len(attempt.hints) < len(attempt.problem.hints):
            attempt.help()
    return work


@cache
def _paper(lesson: int) -> tuple[Question, ...]:
    """The packaged one, so that a mistake in the teacher's own file cannot stop the sample."""
    return LESSONS[lesson].outline.questions(packaged=True)


def _steps(lesson: int, work: Work, questions: list[Question], mind: Mind) -> Iterator[str]:
    """Each step's key as it is reached. Its work is done on the way to the next."""

    def answering(stage: str) -> Iterator[str]:
        for question in questions:
            if question.stage == stage:
                yield question_step(question.id)
                _answer(Attempt(work, question), mind)

    def predicting(prediction: Prediction, share: float) -> Iterator[str]:
        yield prediction.step
        hunches = HUNCHES[prediction.key.removesuffix("-again")]
        guess = prediction.truth if mind.knows(share) else mind.rng.choice(hunches)
        work.predictions[prediction.key] = guess

    asked = read_outline(lesson, None).predictions
    for step in ACTIVITIES[lesson](work, mind.rng):
        prediction = next((each for each in asked if each.step == step), None)
        yield from predicting(prediction, 0.45) if prediction else [step]
    yield from answering("practice")
    yield EXPLAIN
    sound, shaky = EXPLANATIONS[lesson]
    work.explanations["why"] = mind.rng.choice(sound if mind.knows() else shaky)
    yield from answering("exit")
    yield from predicting(asked[0].again, 1.25)
    yield FINISH


def _answer(attempt: Attempt, mind: Mind) -> None:
    problem, rng = attempt.problem, mind.rng
    while not attempt.closed:
        if mind.knows():
            attempt.submit(str(problem.answer))
            continue
        attempt.submit(str(_slip(problem, rng)))
        for _ in range(rng.choice((0, 1, 1, len(problem.hints) + 1))):
            attempt.help()


def _slip(problem: Problem, rng: Random) -> Fraction:
    """Mostly a named mistake, and the first-named most of all."""
    named = [value for value, _ in problem.mistakes]
    if named and rng.random() < 0.8:
        return rng.choices(named, [1 / place for place in range(1, len(named) + 1)])[0]
    if problem.unit:
        return problem.answer + rng.randint(1, 4)
    return rng.choice([p for n in range(1, 6) if (p := Fraction(n, 6)) != problem.answer])
