"""Questions as a teacher writes them in lesson_data/, and problems as a learner meets them."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from random import Random
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from sleuthlab import data
from sleuthlab.course.formulas import fill, work_out

MAX_QUESTIONS = 40
MAX_COMBINATIONS = 200

Numbers = dict[str, int]
Stage = Literal["practice", "exit", "extension"]
PictureKind = Literal["gap", "dice", "faces", "crowd", "switches"]
Words = Annotated[str, Meta(min_length=1, max_length=1_000)]

# What each picture is drawn from: the fewest and most values, and the largest value.
_PICTURES: dict[PictureKind, tuple[int, int, int]] = {
    "gap": (2, 2, 24),
    "dice": (1, 12, 6),
    "faces": (1, 1, 20),
    "crowd": (1, 2, 1024),
    "switches": (1, 1, 12),
}


@dataclass(frozen=True)
class Problem:
    """A question with one learner's numbers in it."""

    text: str
    answer: Fraction
    unit: str = ""  # What is being counted. With none, the answer is a chance.
    mistakes: tuple[tuple[Fraction, str], ...] = ()
    hints: tuple[str, ...] = ()
    solution: str = ""
    picture: tuple[PictureKind, tuple[int, ...]] | None = None


class Mistake(Struct, frozen=True, forbid_unknown_fields=True):
    answer: str | int
    says: Words


class Picture(Struct, frozen=True, forbid_unknown_fields=True):
    kind: PictureKind
    of: tuple[str | int, ...]

    def drawn(self, numbers: Numbers) -> tuple[PictureKind, tuple[int, ...]]:
        fewest, most, largest = _PICTURES[self.kind]
        values = [work_out(str(formula), numbers) for formula in self.of]
        if not fewest <= len(values) <= most:
            count = fewest if fewest == most else f"{fewest} to {most}"
            raise ValueError(f"a {self.kind} picture is drawn from {count} numbers")
        if not all(value.denominator == 1 and 1 <= value <= largest for value in values):
            raise ValueError(f"a {self.kind} picture takes whole numbers from 1 to {largest}")
        return self.kind, tuple(map(int, values))


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^[\w-]{1,40}$")]
    title: Words
    text: Words
    answer: str | int
    solution: Words
    stage: Stage = "practice"
    unit: str = ""
    numbers: dict[str, Annotated[tuple[int, ...], Meta(min_length=1)]] = {}
    hints: tuple[Words, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    picture: Picture | None = None

    def __post_init__(self) -> None:
        if math.prod(map(len, self.numbers.values())) > MAX_COMBINATIONS:
            raise ValueError(f"question {self.id} has over {MAX_COMBINATIONS} sets of numbers")
        # Trying every set now means that no learner can be dealt one that fails.
        for numbers in self.every_deal():
            try:
                self.pose(numbers)
            except ValueError as error:
                given = "".join(f", {name} = {number}" for name, number in numbers.items())
                raise ValueError(f"question {self.id}{given}: {error}") from None

    @property
    def version(self) -> str:
        """Changes by itself with any edit to what is asked or to its answer."""
        asked = (self.text, self.answer, self.unit, self.numbers)
        return hashlib.sha256(msgspec.json.encode(asked, order="sorted")).hexdigest()[:8]

    def every_deal(self) -> Iterator[Numbers]:
        for values in product(*self.numbers.values()):
            yield dict(zip(self.numbers, values, strict=True))

    def deal(self, seed: int) -> Numbers:
        rng = Random(f"{seed} {self.id}")
        return {name: rng.choice(options) for name, options in self.numbers.items()}

    def pose(self, numbers: Numbers) -> Problem:
        answer = work_out(str(self.answer), numbers)
        if not self.unit and not 0 <= answer <= 1:
            raise ValueError(f"{answer} is not a chance; say what it counts with `unit`")
        slips = ((work_out(str(m.answer), numbers), fill(m.says, numbers)) for m in self.mistakes)
        return Problem(
            fill(self.text, numbers),
            answer,
            self.unit,
            tuple((value, says) for value, says in slips if value != answer),
            tuple(fill(hint, numbers) for hint in self.hints),
            fill(self.solution, numbers),
            self.picture.drawn(numbers) if self.picture else None,
        )


class _Paper(Struct, forbid_unknown_fields=True):
    question: Annotated[tuple[Question, ...], Meta(min_length=1, max_length=MAX_QUESTIONS)]

    def __post_init__(self) -> None:
        ids = [question.id for question in self.question]
        if twice := [name for name in ids if ids.count(name) > 1]:
            raise ValueError(f"two questions have the id {twice[0]}")


def load_questions(lesson: int) -> tuple[Question, ...]:
    """A lesson's questions. A file that cannot be used raises a DataError that gives the place."""
    return data.read(f"questions_{lesson:02}.toml", _Paper).question
