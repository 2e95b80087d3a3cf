"""All that the learner has testified to, and how good a witness that makes them."""

from fractions import Fraction
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from sleuthlab.course.lessons.can_i_trust_the_witness.testimony import (
    CHOICES,
    GLIMPSES,
    Seen,
    Testimony,
    check_parts,
)
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import PARTS, VARIANTS, Suspect


class Sketch(Struct, frozen=True):
    """A poster from the game, with the grades that it was given there."""

    seen: Seen
    drawing: Drawing
    grades: dict[str, Grade]


class Mark(NamedTuple):
    right: bool
    options: int  # How many there were to pick from.


class Statement(Struct):
    clock: bool = True
    glimpsed: Annotated[int, Meta(ge=0, le=GLIMPSES)] = 0
    saying: dict[str, str] = {}  # About the latest face, which is not stored until they finish.
    testimony: Annotated[list[Testimony], Meta(max_length=GLIMPSES)] = []
    turned: set[Annotated[int, Meta(ge=0, lt=GLIMPSES)]] = set()
    game_testimony: Testimony | None = None
    game_sketch: Sketch | None = None

    def __post_init__(self) -> None:
        check_parts(self.saying)
        if len(self.saying) == len(PARTS):
            raise ValueError("a finished testimony in it was not filed")

    def say(self, about: Suspect, part: str, variant: str) -> None:
        self.saying[part] = variant
        if len(self.saying) == len(PARTS):
            self.testimony.append(Testimony(Seen.of(about), self.saying))
            self.saying = {}

    @property
    def marks(self) -> list[Mark]:
        """One for each part described. In the game, a witness can name any kind of that part."""
        here = [Mark(right, CHOICES) for each in self.testimony for right in each.right.values()]
        in_game = self.game_testimony.right if self.game_testimony else {}
        return here + [Mark(right, len(VARIANTS[part])) for part, right in in_game.items()]

    @property
    def right(self) -> int:
        return sum(mark.right for mark in self.marks)

    @property
    def by_luck(self) -> Fraction:
        """How many a pure guesser gets right, on average."""
        return sum((Fraction(1, mark.options) for mark in self.marks), Fraction())

    @property
    def reliability(self) -> Fraction | None:
        """How often they would be right about a yes/no question.

        They remember a share of what they see, and guess the rest: with two options, half of those
        guesses are right. A score under a guesser's is bad luck, since they were not lying.
        """
        if not (asked := len(self.marks)):
            return None
        remembered = max(Fraction(), (self.right - self.by_luck) / (asked - self.by_luck))
        return remembered + (1 - remembered) / 2
