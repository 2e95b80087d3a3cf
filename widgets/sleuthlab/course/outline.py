"""What a lesson asks, from its questions file. Screens, plans and marking all read it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import Annotated

from msgspec import Meta, Struct, field

from sleuthlab import data
from sleuthlab.breaking_point.suspects import LINE_UP, Suspect
from sleuthlab.course.formulas import fill, work_out
from sleuthlab.course.migrations import format_of
from sleuthlab.course.questions import Question, Words, file_of, load_questions
from sleuthlab.course.work import Work
from sleuthlab.saves import Format

MOST_BUTTONS = 6
MOST_STOPS = 1_000

Formula = str | int | float
Stop = Annotated[int, Meta(ge=0, le=10**12)]


@dataclass(frozen=True)
class Prediction:
    """Locked in before the result is shown, and never marked.

    `options` gives each possible answer its words. Its keys and `key` are stored in saved work.
    """

    key: str
    title: str
    question: str
    options: Mapping[int, str]
    truth: int
    why: str  # Goes with the truth: in the key, and when it is asked again at the end.
    near: int = 0  # A guess this far out is still very close.
    final: bool = False

    @property
    def slides(self) -> bool:
        return len(self.options) > MOST_BUTTONS

    def made(self, work: Work) -> int | None:
        value = work.predictions.get(self.key)
        return value if value in self.options else None

    def words(self, value: int | None) -> str:
        return "?" if value is None else self.options[value]

    @property
    def step(self) -> str:
        return f"predict-{self.key}"

    @property
    def again(self) -> "Prediction":
        return replace(
            self, key=f"{self.key}-again", title="Back to the first question", final=True
        )


@dataclass(frozen=True)
class Doubt:
    """The misconception in someone's mouth. The learner explains in words why it is wrong."""

    doubter: Suspect
    claim: str
    starter: str  # The first words of a reply.
    nudge: str
    model: str  # Shown afterwards, to compare with.


@dataclass(frozen=True)
class Case:
    given: tuple[Fraction | float, ...]
    answer: Fraction
    nudge: str


@dataclass(frozen=True)
class Task:
    """The coding task at the foot of the notebook: write the function called `name`."""

    name: str
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class Outline:
    number: int
    predictions: tuple[Prediction, ...] = ()  # The first is asked again at the end.
    doubt: Doubt | None = None
    task: Task | None = None

    @property
    def format(self) -> Format[Work]:
        """The hand-in file, which is also what the browser keeps."""
        return format_of(self.number)

    def blank(self, seed: int, name: str = "") -> Work:
        return Work(seed, {}, name)

    def questions(self, packaged: bool = False) -> tuple[Question, ...]:
        """The teacher's own if there are any, unless the `packaged` ones are asked for."""
        return load_questions(self.number, packaged)


class _Slider(Struct, forbid_unknown_fields=True):
    to: Stop
    start: Stop = field(name="from", default=0)
    words: Words = "{n}"
    one: str = ""  # In place of `words`, for 1.

    def options(self) -> dict[int, str]:
        if not 1 <= self.to - self.start <= MOST_STOPS:
            raise ValueError(f"a slider's `to` is from 1 to {MOST_STOPS:,} more than its `from`")
        return {
            n: self.one if n == 1 and self.one else self.words.replace("{n}", str(n))
            for n in range(self.start, self.to + 1)
        }


class _Predicted(Struct, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^[\w-]{1,40}$")]
    question: Words
    truth: Formula
    title: Words = "Your prediction"
    why: Annotated[str, Meta(max_length=1_000)] = ""
    options: list[Words] | dict[str, Words] = []
    slider: _Slider | None = None
    near: Stop = 0

    def __post_init__(self) -> None:
        self.read()

    def read(self) -> Prediction:
        options, truth = self._options(), str(self.truth)
        by_words = [key for key, words in options.items() if words == truth]
        if not by_words and isinstance(self.options, list) and self.options:
            raise ValueError(f"prediction {self.id}: `truth` must be one of its options")
        key = by_words[0] if by_words else math.floor(work_out(truth, {}) + Fraction(1, 2))
        if key not in options:
            raise ValueError(f"prediction {self.id}: `truth` is {key}, which is not on offer")
        title, question, why = (fill(each, {}) for each in (self.title, self.question, self.why))
        return Prediction(self.id, title, question, options, key, why, self.near)

    def _options(self) -> dict[int, str]:
        given = self.options
        if self.slider and not given:
            return self.slider.options()
        if self.slider or not 2 <= len(given) <= MOST_BUTTONS:
            raise ValueError(
                f"prediction {self.id} needs 2 to {MOST_BUTTONS} `options`, or a `slider`"
            )
        if isinstance(given, list):
            return dict(enumerate(given))
        if not all(key.isdecimal() and len(key) <= 12 for key in given):
            raise ValueError(f"prediction {self.id}: give each option a whole number, or list them")
        return {int(key): words for key, words in given.items()}


class _Doubted(Struct, forbid_unknown_fields=True):
    claim: Words
    model: Words
    by: str = LINE_UP[2].name
    starter: str = ""
    nudge: str = "Say why it is wrong."

    def __post_init__(self) -> None:
        self.read()

    def read(self) -> Doubt:
        words = (fill(each, {}) for each in (self.claim, self.starter, self.nudge, self.model))
        return Doubt(character(self.by), *words)


class _Case(Struct, forbid_unknown_fields=True):
    given: list[Formula]
    answer: Formula
    nudge: str = ""

    def __post_init__(self) -> None:
        self.read()

    def read(self) -> Case:
        given = (work_out(each, {}) if isinstance(each, str) else each for each in self.given)
        return Case(tuple(given), work_out(str(self.answer), {}), self.nudge)


class _Tasked(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern=r"^\w{1,60}$")]
    cases: Annotated[list[_Case], Meta(min_length=1, max_length=40)]


class _File(Struct):
    prediction: Annotated[list[_Predicted], Meta(max_length=20)] = []
    doubt: _Doubted | None = None
    task: _Tasked | None = None

    def __post_init__(self) -> None:
        ids = [each.id for each in self.prediction]
        if twice := [name for name in ids if ids.count(name) > 1]:
            raise ValueError(f"two predictions have the id {twice[0]}")


def character(name: str) -> Suspect:
    """One of the card game's sixteen."""
    for suspect in LINE_UP:
        if suspect.name == name:
            return suspect
    raise ValueError(f"{name!r} is not one of {', '.join(each.name for each in LINE_UP)}")


def read_outline(number: int, asked: tuple[str, ...] | None, strict: bool = False) -> Outline:
    """With just the predictions that are `asked`, in that order, or with None all of them.

    Ours stand wherever a teacher's file has none, and unless `strict`, if it cannot be used.
    """
    status = own.stat() if (own := data.replaced(file_of(number))) else None
    version = status and (own, status.st_ctime_ns, status.st_mtime_ns, status.st_size)
    return _outline(number, asked, strict, version)


@cache
def _packaged(name: str) -> _File:
    return data.read(name, _File, packaged=True)


@lru_cache(maxsize=256)
def _outline(number: int, asked: tuple[str, ...] | None, strict: bool, own: object) -> Outline:
    name = file_of(number)
    files = [_packaged(name)] if data.is_packaged(name) else []
    try:
        files += [data.read(name, _File)] if own else []
    except data.DataError:
        if strict:
            raise
    predictions = {each.id: each.read() for file in files for each in file.prediction}
    doubt = next((file.doubt.read() for file in reversed(files) if file.doubt), None)
    tasks = (file.task for file in reversed(files) if file.task)
    task = next((Task(t.name, tuple(case.read() for case in t.cases)) for t in tasks), None)
    keys = predictions if asked is None else asked
    return Outline(number, tuple(predictions[k] for k in keys if k in predictions), doubt, task)
