"""Lesson 7's material: the calls that the learner made, and what came of them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from sleuthlab.breaking_point.cards import Colour
from sleuthlab.breaking_point.match import YOU
from sleuthlab.course.lessons.accuse_now.odds import BRANCHES, CLUES
from sleuthlab.course.lessons.accuse_now.race import (
    CROWD,
    HALF,
    MOST_TRIES,
    PLANS,
    Race,
    plan_wins,
)
from sleuthlab.course.luck import Luck
from sleuthlab.maths.pushes import FACES

REPLAYS = 200
RACES = 10_000
REMEMBERED = 8  # Races played by hand.

Rooms = Annotated[tuple[Colour, ...], Meta(max_length=CLUES)]
Outcomes = Annotated[str, Meta(pattern=r"\A[01]*\Z", max_length=REPLAYS)]
Wins = Annotated[int, Meta(ge=0, le=RACES)]
# The places that a slider has been, the latest last.
FacesTried = Annotated[list[Annotated[int, Meta(ge=0, le=FACES)]], Meta(max_length=FACES + 1)]
SizesTried = Annotated[list[Annotated[int, Meta(ge=1, le=HALF)]], Meta(max_length=HALF)]


class Detective(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)] = YOU
    rooms: Rooms = ()  # Those whose clues they have.
    gap: Annotated[int, Meta(ge=0, le=100)] = 0  # How far short of their nearest new clue.


class Moment(Struct, frozen=True):
    """A chance to accuse, from a finished game or from the example."""

    me: Detective = Detective()
    rival: Detective = Detective("Sergeant")
    suspects: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=CROWD)], ...], Meta(min_length=1, max_length=CROWD)
    ] = (1,)
    accused: bool = False
    result: Literal["example", "won", "lost", "drew"] = "example"

    @property
    def friends(self) -> bool:
        """The seat that faces the computer is stored as `YOU`, which a match gives to no friend."""
        return self.me.name != YOU


class Judged(Struct, frozen=True):
    moment: Moment = Moment()
    accuses: bool = False  # The learner's call in the lesson.
    waiting: Annotated[int, Meta(ge=0, le=100)] | None = None  # Chief's estimate, per cent.


class Replayed(Struct):
    """A 1 for each deal that was won, when accusing at once and when waiting."""

    accusing: Outcomes = ""
    waiting: Outcomes = ""

    def __post_init__(self) -> None:
        if len(self.accusing) != len(self.waiting):
            raise ValueError("each replay needs a result for accusing and one for waiting")

    @property
    def done(self) -> bool:
        return len(self.waiting) == REPLAYS


class Trial(Struct):
    """Every plan has run `races` races."""

    races: Wins = 0
    wins: Annotated[list[Wins], Meta(min_length=len(PLANS), max_length=len(PLANS))] = field(
        default_factory=lambda: [0] * len(PLANS)
    )

    def __post_init__(self) -> None:
        if max(self.wins) > self.races:
            raise ValueError("a plan cannot win more races than it ran")

    def run(self, count: int, seed: int) -> None:
        count, rng = min(count, RACES - self.races), Luck(f"{seed} races from {self.races}")
        for place, plan in enumerate(PLANS):
            self.wins[place] += sum(plan_wins(plan, rng) for _ in range(count))
        self.races += count


class Calls(Struct):
    scene: Annotated[int, Meta(ge=0, lt=MOST_TRIES)] = 0  # Times the opening has been dealt again.
    call: Annotated[int, Meta(ge=0, le=CROWD)] | None = None  # Who was accused in it. 0 waits.
    close: Replayed = field(default_factory=Replayed)
    far: Replayed = field(default_factory=Replayed)
    heard: set[Colour] = set()
    unfolded: Annotated[int, Meta(ge=0, le=BRANCHES)] = 0
    rival_faces: FacesTried = []
    tipped: bool = False
    example: bool = False  # Chosen in place of the game that this browser holds.
    judged: Judged | None = None
    race: Race = field(default_factory=Race)
    results: Annotated[list[bool], Meta(max_length=REMEMBERED)] = []
    trial: Trial = field(default_factory=Trial)
    behind_sizes: SizesTried = []
    level_sizes: SizesTried = []
    sandbox: Race = field(default_factory=Race)
    racing: bool = False
