"""Lesson 4's material: the learner's sketch, and the crowds that they have dealt."""

from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.course.lessons.can_i_draw_from_words_alone.crowds import (
    CODES,
    CROWD,
    MANY,
    TRAITS,
    deal,
    twins,
)
from sleuthlab.course.lessons.can_i_draw_from_words_alone.ink import Sketch, check_room
from sleuthlab.painter.suspects import COUNT, PARTS

SIZES = range(2, 301)
SANDBOX_TRAITS = range(1, 13)

Code = Annotated[int, Meta(ge=0, lt=CODES)]
Size = Annotated[int, Meta(ge=SIZES[0], le=SIZES[-1])]
Part = Annotated[int, Meta(ge=0, lt=len(PARTS))]
Parts = Annotated[int, Meta(ge=0, le=len(PARTS))]
Traits = Annotated[list[Annotated[int, Meta(ge=0, lt=len(TRAITS))]], Meta(max_length=len(TRAITS))]


class Likeness(Struct, frozen=True):
    """A sketch of the suspect with this number."""

    offender: Annotated[int, Meta(ge=1, le=COUNT)]
    sketch: Sketch = ()

    def __post_init__(self) -> None:
        check_room(self.sketch)


class Casebook(Struct):
    poster: Likeness | None = None  # Drawn in this lesson.
    finished: Parts = 0  # How many of its parts the learner has moved on from.
    matched: Parts = 0  # How many have narrowed the faces. It may be one ahead of `finished`.
    code: Code = 0
    flipped: Traits = []
    asked: Traits = []
    spotted: bool = False
    # How many twins the offender had, with a digit for each crowd.
    tallies: Annotated[str, Meta(pattern=r"\A[0-9]*\Z", max_length=MANY)] = ""
    strangers: Annotated[int, Meta(ge=0, lt=CROWD)] = 0
    size: Size = CROWD
    biggest: Size = CROWD
    spread: Annotated[list[Code], Meta(max_length=CODES)] = []
    borrowed: Likeness | None = None  # From the game, while the learner prefers it.
    wrong: Annotated[list[Part], Meta(max_length=len(PARTS))] = []
    spoilt: bool = False
    traits: Annotated[int, Meta(ge=SANDBOX_TRAITS[0], le=SANDBOX_TRAITS[-1])] = len(TRAITS)
    people: Size = CROWD
    trial: Annotated[int, Meta(ge=0, le=MANY)] | None = None  # Sandbox crowds that held a twin.

    def __post_init__(self) -> None:
        if any(len(set(once)) < len(once) for once in (self.flipped, self.asked, self.wrong)):
            raise ValueError("a trait or a part is listed twice")

    def deal_until(self, crowds: int, seed: int) -> None:
        numbers = range(len(self.tallies), min(crowds, MANY))
        self.tallies += "".join(str(min(9, twins(deal(seed, number)))) for number in numbers)
