"""Lesson 6's material: what the learner has played, replayed, built and sorted."""

from typing import Annotated

from msgspec import Meta, Struct, field

from sleuthlab.breaking_point.cards import Colour
from sleuthlab.breaking_point.rules import DROP_ON_FAILURE
from sleuthlab.breaking_point.state import MAX_TURNS
from sleuthlab.course.lessons.push_or_wait.odds import GAP, RIVAL_GAP
from sleuthlab.maths.pushes import FACES

REPLAYS = 1_000
GAMES = 300
BLANKS = 4
MOST_CALLS = 6
MOST_GOES = 1_000
MOST_DROP = 4

Face = Annotated[int, Meta(ge=1, le=FACES)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Futures = Annotated[str, Meta(pattern=r"\A[WL]*\Z", max_length=REPLAYS)]
Results = Annotated[str, Meta(pattern=r"\A[WLD]*\Z", max_length=GAMES)]


class Call(Struct, frozen=True):
    """One choice between pushing and waiting, from a finished game."""

    turn: Annotated[int, Meta(ge=1, le=MAX_TURNS)]
    room: Colour
    gap: Face
    pushed: bool
    roll: Face  # After a wait, what the die would have shown.
    pushing: Percent  # The estimated chance of winning the game, each way.
    waiting: Percent

    @property
    def hit(self) -> bool:
        return self.roll >= self.gap

    @property
    def good(self) -> bool:
        return self.pushed == (self.pushing > self.waiting)

    @property
    def lucky(self) -> bool:
        return self.pushed == self.hit


class Notes(Struct):
    goes: Annotated[int, Meta(ge=0, le=MOST_GOES)] = 0  # Finished goes at the opening scene.
    pushed: bool = False  # In this go.
    turns: Annotated[int, Meta(ge=0, le=3)] = 0  # Seen of this go.
    pushes: Futures = ""  # A letter for each replay, won or lost.
    waits: Futures = ""
    faces: Annotated[list[Face], Meta(max_length=FACES)] = []  # Tried, the latest last.
    filled: Annotated[int, Meta(ge=0, le=BLANKS)] = 0  # Of the tree's blanks.
    gaps: Annotated[list[Face], Meta(max_length=FACES)] = []  # Slid to, the latest last.
    helps: bool = True  # Whether a miss helps the rival.
    switched: bool = False
    # Against Always, by the widest gap that its challenger pushes from.
    duels: Annotated[list[Results], Meta(min_length=FACES, max_length=FACES)] = field(
        default_factory=lambda: [""] * FACES
    )
    limit: Annotated[int, Meta(ge=0, lt=FACES)] = 0  # The learner's rule. 0 until they choose.
    calls: Annotated[list[Call], Meta(max_length=MOST_CALLS)] = []
    own: bool = False  # Whether the calls are from their own game.
    placed: Annotated[int, Meta(ge=0, le=MOST_CALLS)] = 0
    mine: Face = GAP  # The sandbox's race.
    theirs: Annotated[int, Meta(ge=1, le=FACES + 1)] = RIVAL_GAP
    drop: Annotated[int, Meta(ge=0, le=MOST_DROP)] = DROP_ON_FAILURE

    def __post_init__(self) -> None:
        if len(self.pushes) != len(self.waits):
            raise ValueError("the two choices were not replayed equally often")
        if self.placed > len(self.calls):
            raise ValueError("more choices were sorted than there are")
