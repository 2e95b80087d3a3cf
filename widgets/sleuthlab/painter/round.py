"""One round of Game 1: an opening, and a log of moves that rebuilds everything else.

There is no clock here. Whoever keeps time reads `View.seconds` and plays `TimeUp`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from random import Random

from msgspec import Struct

from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.suspects import COUNT, PARTS

SEATS = range(3, 8)
GLIMPSE_SECONDS = 5
SEARCH_SECONDS = 60
MAX_WORDS = 600
MAX_REMARKS = 61  # On one part: the description, and 30 questions with their answers.

_NUMBERS = range(1, COUNT + 1)


class IllegalMove(ValueError):
    """The message says why not. Nothing has changed."""


class Phase(Enum):
    GLIMPSE = "glimpse"
    TESTIMONY = "testimony"
    PENCILS_DOWN = "pencils-down"
    SEARCH = "search"
    VERDICT = "verdict"


class Grade(StrEnum):
    """From worst to best."""

    NO = "no"
    OKAY = "okay"
    GOOD = "good"


class Opening(Struct, frozen=True):
    """All the chance of a round. `hands` has each seat's Parts cards; the detective has none."""

    detective: int
    hands: tuple[tuple[str, ...], ...]
    offender: int
    line_up: tuple[int, ...]

    def __post_init__(self) -> None:
        _check_seats(len(self.hands), self.detective)
        if sorted(part for hand in self.hands for part in hand) != sorted(PARTS):
            raise ValueError("each Parts card must be dealt once")
        if any(bool(hand) == (seat == self.detective) for seat, hand in enumerate(self.hands)):
            raise ValueError("every witness holds a Parts card, and the detective none")
        if len(set(self.line_up)) != len(self.line_up) or set(self.line_up) - set(_NUMBERS):
            raise ValueError(f"the line-up must be different suspects from 1 to {COUNT}")
        if self.offender not in self.line_up:
            raise ValueError("the offender must be in the line-up")

    @property
    def turns(self) -> tuple[tuple[int, str], ...]:
        """Each (seat, part): from the contour's holder, clockwise, a seat's parts in a row."""
        first = next(seat for seat, hand in enumerate(self.hands) if "contour" in hand)
        seats = [(first + step) % len(self.hands) for step in range(len(self.hands))]
        return tuple((s, part) for s in seats for part in PARTS if part in self.hands[s])


def _check_seats(seats: int, detective: int) -> None:
    if seats not in SEATS or detective not in range(seats):
        raise ValueError("a round needs three to seven seats, one of them the detective's")


def deal(seats: int, detective: int, rng: Random) -> Opening:
    _check_seats(seats, detective)
    witnesses = rng.sample([seat for seat in range(seats) if seat != detective], seats - 1)
    cards = rng.sample(PARTS, len(PARTS))
    hands = {seat: tuple(cards[n :: seats - 1]) for n, seat in enumerate(witnesses)}
    return Opening(
        detective,
        tuple(hands.get(seat, ()) for seat in range(seats)),
        rng.choice(_NUMBERS),
        tuple(rng.sample(_NUMBERS, COUNT)),
    )


class Say(Struct, frozen=True, tag=True):
    """Testimony, a question or an answer."""

    seat: int
    words: str


class Done(Struct, frozen=True, tag=True):
    """The detective ends the glimpse or a part before its time."""

    seat: int


class TimeUp(Struct, frozen=True, tag=True):
    pass


class Show(Struct, frozen=True, tag=True):
    """The detective shows the poster, and the search begins."""

    seat: int
    poster: Drawing


class Pick(Struct, frozen=True, tag=True):
    """The call of "Getting!" on a suspect."""

    seat: int
    number: int


class Mark(Struct, frozen=True, tag=True):
    """A seat's grade for a part, in place of any that it gave before."""

    seat: int
    part: str
    grade: Grade


Move = Say | Done | TimeUp | Show | Pick | Mark


@dataclass(frozen=True)
class Remark:
    seat: int
    part: str
    words: str


@dataclass(frozen=True)
class View:
    """What one seat may know. Whatever it may not is None or empty."""

    phase: Phase
    seconds: int | None
    turns: tuple[tuple[int, str], ...]
    turn: int
    remarks: tuple[Remark, ...]
    poster: Drawing | None
    line_up: tuple[int, ...]
    offender: int | None
    pick: int | None
    grades: Mapping[str, Grade | None]

    @property
    def part(self) -> str | None:
        """The part that is being described."""
        return self.turns[self.turn][1] if self.phase is Phase.TESTIMONY else None

    @property
    def solved(self) -> bool:
        return self.pick is not None and self.pick == self.offender


class Round:
    def __init__(self, opening: Opening, log: Iterable[Move] = ()) -> None:
        self.opening = opening
        self.log: list[Move] = []
        self._phase = Phase.GLIMPSE
        self._turn = 0
        self._remarks: list[Remark] = []
        self._poster: Drawing | None = None
        self._pick: int | None = None
        self._marks: dict[tuple[int, str], Grade] = {}
        for move in log:
            self.play(move)

    def play(self, move: Move) -> None:
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        match move:
            case Say(seat, words):
                self._remarks.append(Remark(seat, self.opening.turns[self._turn][1], words))
            case Show(_, poster):
                self._poster, self._phase = poster, Phase.SEARCH
            case Pick(_, number):
                self._pick, self._phase = number, Phase.VERDICT
            case Mark(seat, part, grade):
                self._marks[seat, part] = grade
                # Only the last word counts, so changes of mind cannot swell the log.
                replaced = [Mark(seat, part, other) for other in Grade]
                self.log = [earlier for earlier in self.log if earlier not in replaced]
            case Done() | TimeUp():
                self._move_on()
        self.log.append(move)

    def why_not(self, move: Move) -> str | None:
        phase, detective = self._phase, self.opening.detective
        match move:
            case TimeUp():
                return None if self._seconds else "No clock is running."
            case _ if move.seat not in range(len(self.opening.hands)):
                return "There is no such seat."
            case Say():
                return self._why_not_say(move)
            case Mark() if phase is not Phase.VERDICT:
                return "Grading comes after the verdict."
            case Mark():
                return None if move.part in PARTS else "There is no such part."
            case _ if move.seat != detective:
                return "Only the detective may do that."
            case Done() if phase not in (Phase.GLIMPSE, Phase.TESTIMONY):
                return "The witnesses have finished."
            case Show() if phase is not Phase.PENCILS_DOWN:
                return "The poster is shown once, after the last witness."
            case Pick() if phase is not Phase.SEARCH:
                return "There is one pick, and it is made during the search."
            case Pick(_, number) if number not in self.opening.line_up:
                return "That suspect is not in the line-up."
        return None

    def view(self, seat: int) -> View:
        phase = self._phase
        glimpsing = phase is Phase.GLIMPSE and seat != self.opening.detective
        return View(
            phase=phase,
            seconds=self._seconds,
            turns=() if phase is Phase.GLIMPSE else self.opening.turns,
            turn=self._turn,
            # The search is made from the poster alone.
            remarks=tuple(self._remarks) if phase in (Phase.TESTIMONY, Phase.VERDICT) else (),
            poster=self._poster,
            line_up=self.opening.line_up if phase in (Phase.SEARCH, Phase.VERDICT) else (),
            offender=self.opening.offender if glimpsing or phase is Phase.VERDICT else None,
            pick=self._pick,
            grades={part: self._grade(part) for part in PARTS},
        )

    @property
    def _seconds(self) -> int | None:
        return {
            Phase.GLIMPSE: GLIMPSE_SECONDS,
            Phase.TESTIMONY: 30 if len(self.opening.hands) < 6 else 15,
            Phase.SEARCH: SEARCH_SECONDS,
        }.get(self._phase)

    def _why_not_say(self, move: Say) -> str | None:
        if self._phase is not Phase.TESTIMONY:
            return "Nobody may describe or ask now."
        witness, part = self.opening.turns[self._turn]
        if move.seat not in (witness, self.opening.detective):
            return "It is another witness's turn."
        if not (move.words.strip() and len(move.words) <= MAX_WORDS):
            return f"Say something, in at most {MAX_WORDS} characters."
        if sum(remark.part == part for remark in self._remarks) >= MAX_REMARKS:
            return "The witness is worn out. Move on to the next part."
        return None

    def _move_on(self) -> None:
        if self._phase is Phase.GLIMPSE:
            self._phase = Phase.TESTIMONY
        elif self._phase is Phase.SEARCH:
            self._phase = Phase.VERDICT
        elif self._turn + 1 < len(PARTS):
            self._turn += 1
        else:
            self._phase = Phase.PENCILS_DOWN

    def _grade(self, part: str) -> Grade | None:
        """The middle grade stands, or the lower of the two middles."""
        given = [grade for (_, graded), grade in self._marks.items() if graded == part]
        return sorted(given, key=list(Grade).index)[(len(given) - 1) // 2] if given else None
