"""What Lesson 5 keeps of a learner's play."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct

from sleuthlab.course.lessons.can_i_trust_the_witness.alarms import (
    BY_HAND,
    CASES,
    RELIABILITY,
    SCARS,
)
from sleuthlab.course.lessons.can_i_trust_the_witness.testimony import (
    GLIMPSES,
    Seen,
    Testimony,
    check_parts,
)
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import COUNT, PARTS, Suspect

PANEL = 4  # The most witnesses on any page.
PERCENT = int(100 * RELIABILITY)

Percent = Annotated[int, Meta(ge=0, le=100)]
Scars = Annotated[int, Meta(ge=1, lt=COUNT)]
Group = Literal["true_alarms", "missed", "false_alarms", "cleared"]


class Sketch(Struct, frozen=True):
    """A poster from the game, with the grades that it was given there."""

    seen: Seen
    drawing: Drawing
    grades: dict[str, Grade]


class Notes(Struct):
    clock: bool = True
    glimpsed: Annotated[int, Meta(ge=0, le=GLIMPSES)] = 0
    saying: dict[str, str] = {}  # About the latest face, which is not stored until they finish.
    testimony: Annotated[list[Testimony], Meta(max_length=GLIMPSES)] = []
    turned: set[Annotated[int, Meta(ge=0, lt=GLIMPSES)]] = set()
    game_testimony: Testimony | None = None
    game_sketch: Sketch | None = None

    heard: Annotated[int, Meta(ge=0, le=BY_HAND)] = 0  # Alarms, of which the last may await a bet.
    bets: Annotated[list[bool], Meta(max_length=BY_HAND)] = []  # True is a bet on a scar.
    dealt: Annotated[int, Meta(ge=0, le=CASES)] = 0

    splits: set[Literal["all", "scar", "none"]] = set()
    kept: set[Group] = set()
    flipped: set[Literal["scar", "alarm"]] = set()

    # Each slider's place, then the lowest and highest that it has been.
    percent: tuple[Percent, Percent, Percent] = (PERCENT, PERCENT, PERCENT)
    scars: tuple[Scars, Scars, Scars] = (SCARS, SCARS, SCARS)

    called: Annotated[int, Meta(ge=1, lt=PANEL)] = 1
    gossip: bool | None = None  # None until the learner has tried it.
    panel: Annotated[list[Annotated[int, Meta(ge=0, lt=PANEL)]], Meta(max_length=PANEL)] = []

    free_percent: Percent = PERCENT
    free_scars: Scars = SCARS
    free_witnesses: Annotated[int, Meta(ge=1, le=PANEL)] = 1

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
    def marks(self) -> list[bool]:
        """Whether each thing that the learner testified to was right."""
        given = [*self.testimony, self.game_testimony]
        return [right for each in given if each for right in each.right.values()]

    @property
    def reliability(self) -> Fraction | None:
        marks = self.marks
        return Fraction(sum(marks), len(marks)) if marks else None
