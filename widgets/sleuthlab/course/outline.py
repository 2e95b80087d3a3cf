"""What a lesson asks, apart from its checked questions. Screens, plans and marking all read it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic

from sleuthlab.breaking_point.suspects import Suspect
from sleuthlab.course.questions import Bounds, Question, load_questions
from sleuthlab.course.work import MAX_BYTES, Play, Work
from sleuthlab.saves import Format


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

    def made(self, work: Work[Any]) -> int | None:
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
class Task:
    """The coding task at the foot of the notebook: write the function called `name`."""

    name: str
    answer: Callable[..., Fraction | float]
    cases: tuple[tuple[tuple[object, ...], str], ...]  # Arguments, and a nudge if they go wrong.


@dataclass(frozen=True)
class Outline(Generic[Play]):
    number: int
    play: type[Play]  # The shape of the learner's own material, such as their rolls.
    predictions: tuple[Prediction, ...]  # The first is asked again at the end.
    doubt: Doubt
    learnt: tuple[str, ...]
    task: Task
    pictures: Mapping[str, Bounds] = field(default_factory=dict)  # Beyond the common ones.

    @cached_property
    def format(self) -> Format[Work[Play]]:
        """The hand-in file, which is also what the browser keeps."""
        return Format(f"Lesson {self.number} case file", 1, Work[self.play], MAX_BYTES)  # type: ignore[name-defined]

    @cached_property
    def marks_format(self) -> Format[Work[Any]]:
        """The same file, for marking, which no fault in the learner's material should stop."""
        return replace(self.format, shape=Work[Any])

    def questions(self, packaged: bool = False) -> tuple[Question, ...]:
        """The teacher's own if there are any, unless the `packaged` ones are asked for."""
        return load_questions(self.number, self.pictures, packaged)
