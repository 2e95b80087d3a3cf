"""One round of Game 1: an opening, and a log of moves that rebuilds everything else.

There is no clock here. Whoever keeps time reads `View.seconds` and plays `TimeUp`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum

from msgspec import Struct

from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.listening import TAKE_BACK
from sleuthlab.painter.opening import Opening
from sleuthlab.painter.suspects import PARTS

GLIMPSE_SECONDS = 5
SEARCH_SECONDS = 60
MAX_WORDS = 600
MAX_REMARKS = 61  # On one part: the description, and 30 questions with their answers.
WORN_OUT = "The witness is worn out. Move on to the next part."


def most_remarks(words: str) -> int:
    """How many a part can have, counting these `words`. Even the last can be taken back."""
    return MAX_REMARKS + (words == TAKE_BACK)


class IllegalMove(ValueError):
    """The message says why not. Nothing has changed."""


class Phase(Enum):
    """In order."""

    BRIEFING = "briefing"
    GLIMPSE = "glimpse"
    CARDS_UP = "cards-up"
    TESTIMONY = "testimony"
    PENCILS_DOWN = "pencils-down"
    SEARCH = "search"
    VERDICT = "verdict"


class Grade(StrEnum):
    """From worst to best."""

    NO = "no"
    OKAY = "okay"
    GOOD = "good"


class Say(Struct, frozen=True, tag=True):
    """Testimony, a question or an answer."""

    seat: int
    words: str


class Done(Struct, frozen=True, tag=True):
    """The detective moves the round on, at any time up to the end of the testimony."""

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


class Suggest(Struct, frozen=True, tag=True):
    """The sketch reader's grade for a part. It stands until anyone marks that part."""

    part: str
    grade: Grade


Move = Say | Done | TimeUp | Show | Pick | Mark | Suggest

_BEFORE_THE_POSTER = (Phase.BRIEFING, Phase.GLIMPSE, Phase.CARDS_UP, Phase.TESTIMONY)


@dataclass(frozen=True)
class Remark:
    seat: int
    part: str
    words: str


@dataclass(frozen=True)
class View:
    """What one seat may know. Whatever it may not is None or empty."""

    phase: Phase
    detective: int
    seconds: int | None
    turns: tuple[tuple[int, str], ...]
    turn: int
    remarks: tuple[Remark, ...]
    poster: Drawing | None
    line_up: tuple[int, ...]
    offender: int | None
    pick: int | None
    grades: Mapping[str, Grade | None]
    marks: Mapping[tuple[int, str], Grade]

    @property
    def part(self) -> str | None:
        """The part that is being described."""
        return self.turns[self.turn][1] if self.phase is Phase.TESTIMONY else None

    @property
    def witness(self) -> int:
        """Whose turn it is, during the testimony."""
        return self.turns[self.turn][0]

    def said(self, seat: int, part: str) -> list[str]:
        return [r.words for r in self.remarks if (r.seat, r.part) == (seat, part)]

    @property
    def solved(self) -> bool:
        return self.pick is not None and self.pick == self.offender


class Round:
    def __init__(self, opening: Opening, log: Iterable[Move] = ()) -> None:
        self.opening = opening
        self.log: list[Move] = []
        self._phase = Phase.BRIEFING
        self._turn = 0
        self._remarks: list[Remark] = []
        self._poster: Drawing | None = None
        self._pick: int | None = None
        self._marks: dict[tuple[int, str], Grade] = {}
        self._suggested: dict[str, Grade] = {}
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
            case Suggest(part, grade):
                self._suggested[part] = grade
            case Done() | TimeUp():
                self._move_on()
        self.log.append(move)

    def why_not(self, move: Move) -> str | None:
        phase, detective = self._phase, self.opening.detective
        match move:
            case TimeUp():
                return None if self._seconds else "No clock is running."
            case Mark() | Suggest() if phase is not Phase.VERDICT:
                return "Grading comes after the verdict."
            case Mark() | Suggest() if move.part not in PARTS:
                return "There is no such part."
            case Suggest(part):
                return "That part has its suggestion." if part in self._suggested else None
            case _ if move.seat not in range(len(self.opening.hands)):
                return "There is no such seat."
            case Say():
                return self._why_not_say(move)
            case Mark():
                return None
            case _ if move.seat != detective:
                return "Only the detective may do that."
            case Done() if phase not in _BEFORE_THE_POSTER:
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
            detective=self.opening.detective,
            seconds=self._seconds,
            turns=() if phase in (Phase.BRIEFING, Phase.GLIMPSE) else self.opening.turns,
            turn=self._turn,
            # The search is made from the poster alone.
            remarks=tuple(self._remarks) if phase in (Phase.TESTIMONY, Phase.VERDICT) else (),
            poster=self._poster,
            line_up=self.opening.line_up if phase in (Phase.SEARCH, Phase.VERDICT) else (),
            offender=self.opening.offender if glimpsing or phase is Phase.VERDICT else None,
            pick=self._pick,
            grades={part: self._grade(part) for part in PARTS},
            marks=dict(self._marks),
        )

    def testimony(self, part: str) -> list[str]:
        """All that the part's witness has said about it."""
        detective = self.opening.detective
        return [r.words for r in self._remarks if r.part == part and r.seat != detective]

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
        if sum(remark.part == part for remark in self._remarks) >= most_remarks(move.words):
            return WORN_OUT
        return None

    def _move_on(self) -> None:
        if self._phase is Phase.TESTIMONY and self._turn + 1 < len(PARTS):
            self._turn += 1
        else:
            phases = list(Phase)
            self._phase = phases[phases.index(self._phase) + 1]

    def _grade(self, part: str) -> Grade | None:
        """The middle grade stands, or the lower of the two middles."""
        given = [grade for (_, graded), grade in self._marks.items() if graded == part]
        if not given:
            return self._suggested.get(part)
        return sorted(given, key=list(Grade).index)[(len(given) - 1) // 2]
