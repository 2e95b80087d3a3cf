"""The rules of Game 2: an opening, and a log of moves that rebuilds everything else.

There is no clock here. Whoever keeps time reads `View.seconds` and plays `TimeUp`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from random import Random

from msgspec import Struct

from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.players import places
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.round import Grade, IllegalMove
from sleuthlab.painter.suspects import COUNT

SEATS = range(2, 8)
POSTERS = 10

_NUMBERS = range(1, COUNT + 1)


class Phase(Enum):
    STARTING = "starting"
    SEARCH = "search"
    COUNT = "count"
    CHECK = "check"
    OVER = "over"


SECONDS = {Phase.STARTING: 3, Phase.SEARCH: 60, Phase.COUNT: 10}
PICK_SECONDS = 4  # From a buzz, where everyone shares one set of faces.
_OPEN = (Phase.SEARCH, Phase.COUNT)


class Opening(Struct, frozen=True):
    """All the chance of a race."""

    seats: int
    posters: tuple[Poster, ...]
    line_up: tuple[int, ...]

    def __post_init__(self) -> None:
        if self.seats not in SEATS:
            raise ValueError("a race needs two to seven seats")
        if len(self.posters) != POSTERS:
            raise ValueError(f"a race needs {POSTERS} posters")
        if sorted(self.line_up) != list(_NUMBERS):
            raise ValueError(f"the line-up must hold each of the {COUNT} suspects once")


def deal(seats: int, posters: Sequence[Poster], rng: Random) -> Opening:
    return Opening(seats, tuple(posters), tuple(rng.sample(_NUMBERS, COUNT)))


class Claim(Struct, frozen=True, tag=True):
    """The call of "Getting!" on a suspect."""

    seat: int
    number: int


class Pass(Struct, frozen=True, tag=True):
    """A seat gives up on this poster."""

    seat: int


class Next(Struct, frozen=True, tag=True):
    """Any seat ends the check, or cuts the count-in short."""

    seat: int


class TimeUp(Struct, frozen=True, tag=True):
    pass


Move = Claim | Pass | Next | TimeUp


@dataclass(frozen=True)
class Score:
    """The posters that a seat has won, and the ○ and △ on them."""

    posters: int = 0
    good: int = 0
    okay: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        """Higher is better. A worse drawing was harder to read, so fewer marks win a tie."""
        return self.posters, -self.good, -self.okay

    def plus(self, poster: Poster) -> "Score":
        count = poster.grades.count
        return Score(self.posters + 1, self.good + count(Grade.GOOD), self.okay + count(Grade.OKAY))


@dataclass(frozen=True)
class Shown:
    """A poster with its number and grades covered."""

    drawing: Drawing
    artist: str
    by_computer: bool
    charge: str

    @classmethod
    def of(cls, poster: Poster) -> "Shown":
        return cls(poster.drawing, poster.artist, poster.by_computer, poster.charge)


@dataclass(frozen=True)
class View:
    """What one seat may know. Whatever it may not is None or empty.

    `claims` gives each claimer's card, earliest first. `takers` has who took each checked poster.
    """

    phase: Phase
    seconds: int | None
    turn: int
    line_up: tuple[int, ...]
    poster: Shown | None
    claims: Mapping[int, int]
    searching: tuple[int, ...]
    passed: frozenset[int]
    may_claim: bool
    offender: int | None
    grades: tuple[Grade | None, ...]
    takers: tuple[int | None, ...]
    scores: tuple[Score, ...]

    @property
    def unclaimed(self) -> tuple[int, ...]:
        return tuple(number for number in self.line_up if number not in self.claims.values())

    @property
    def places(self) -> list[int]:
        return places([score.merit for score in self.scores])

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase is not Phase.OVER:
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


class Race:
    def __init__(self, opening: Opening, log: Iterable[Move] = ()) -> None:
        self.opening = opening
        self.log: list[Move] = []
        self._phase = Phase.STARTING
        self._turn = 0
        self._earlier = 0  # How many moves were on earlier posters.
        self._claims: dict[int, int] = {}
        self._passed: set[int] = set()
        self._takers: list[int | None] = []
        self._scores = [Score()] * opening.seats
        for move in log:
            self.play(move)

    def play(self, move: Move) -> None:
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        match move:
            case Claim(seat, number):
                self._claims[seat], self._phase = number, Phase.COUNT
            case Pass(seat):
                self._passed.add(seat)
            case Next() | TimeUp():
                self._move_on()
        if self._phase in _OPEN and not self._searching:
            self._check()
        self.log.append(move)

    @property
    def settled(self) -> list[Move]:
        """The log without the poster in hand, and so with no claim or pass on it."""
        return self.log[: self._earlier]

    def why_not(self, move: Move) -> str | None:
        phase = self._phase
        match move:
            case _ if phase is Phase.OVER:
                return "The race is over."
            case TimeUp():
                return None if phase in SECONDS else "No clock is running."
            case _ if move.seat not in range(self.opening.seats):
                return "There is no such seat."
            case Next():
                return "The search is still on." if phase in _OPEN else None
            case _ if phase is Phase.STARTING:
                return "Wait for the poster!"
            case _ if phase is Phase.CHECK:
                return "This poster has been checked."
            case _ if move.seat in self._claims:
                return "You get one claim for each poster, and it is final."
            case _ if move.seat in self._passed:
                return "You have passed on this poster."
            case Claim(_, number) if number not in _NUMBERS:
                return "That suspect is not in the line-up."
            case Claim(_, number) if number in self._claims.values():
                return "That face is taken. Pick another!"
        return None

    def view(self, seat: int) -> View:
        poster, checked = self.opening.posters[self._turn], self._phase is Phase.CHECK
        return View(
            phase=self._phase,
            seconds=SECONDS.get(self._phase),
            turn=self._turn,
            line_up=self.opening.line_up,
            poster=Shown.of(poster) if checked or self._phase in _OPEN else None,
            claims=dict(self._claims),
            searching=self._searching,
            passed=frozenset(self._passed),
            may_claim=seat in self._searching,
            offender=poster.offender if checked else None,
            grades=poster.grades if checked else (),
            takers=tuple(self._takers),
            scores=tuple(self._scores),
        )

    @property
    def _searching(self) -> tuple[int, ...]:
        seats = range(self.opening.seats) if self._phase in _OPEN else ()
        return tuple(s for s in seats if s not in self._claims and s not in self._passed)

    def _move_on(self) -> None:
        if self._phase is Phase.STARTING:
            self._phase = Phase.SEARCH
        elif self._phase in _OPEN:
            self._check()
        else:
            self._claims, self._passed = {}, set()
            if self._turn + 1 == POSTERS:
                self._phase = Phase.OVER
            else:
                self._turn, self._phase = self._turn + 1, Phase.STARTING
                self._earlier = len(self.log) + 1

    def _check(self) -> None:
        poster = self.opening.posters[self._turn]
        taker = next((s for s, number in self._claims.items() if number == poster.offender), None)
        if taker is not None:
            self._scores[taker] = self._scores[taker].plus(poster)
        self._takers.append(taker)
        self._phase = Phase.CHECK
