"""A game at one screen: who is playing it, their notebooks, and who has the screen now."""

from copy import copy
from random import Random
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, field

from sleuthlab.breaking_point import guide, moves
from sleuthlab.breaking_point.bots.loading import OFFICERS
from sleuthlab.breaking_point.bots.playbook import Bot
from sleuthlab.breaking_point.game import Game, replay, veiled
from sleuthlab.breaking_point.record import FORMAT, Saved
from sleuthlab.breaking_point.state import Phase
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.breaking_point.view import View
from sleuthlab.saves import veil

MAX_NAME = 16

Rival = Literal["rookie", "sergeant", "chief", "friend"]
Pace = Literal["slow", "normal", "fast"]
Page = Literal["story", "choices", "surprises", "moves"]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]

# These show nothing new to anyone, so they can be taken back.
UNDOABLE = (moves.LayMeld, moves.Persuade, moves.DumpsterDive, moves.Tamper)
_ANSWERS = (Phase.COP, Phase.RE_ROLL, Phase.PAY)

SHELF = "breaking-point"  # Where a browser keeps a match.
PACES: dict[Pace, float] = {"slow": 2.2, "normal": 1.1, "fast": 0.15}  # Seconds.


def pause_before(view: View, pace: Pace) -> float:
    """How long a move that makes itself waits. A roll or a clue gets twice as long."""
    return PACES[pace] * (1 if view.phase in (Phase.DRAW, Phase.ACT) else 2)


def has_no_say(view: View) -> bool:
    """Whether this seat is being asked a question to which it has only one answer."""
    return len(view.legal_moves) == 1 and view.phase in _ANSWERS


def choice_of(bot: Bot, view: View) -> moves.Move:
    if has_no_say(view):
        return view.legal_moves[0]
    # Seeded by what the bot can see, so that a reload does not change its mind.
    return bot(view, Random(f"{view.hand}{len(view.events)}"))


class Notebook(Struct):
    automatic: bool = True
    crossed: set[Annotated[int, Meta(ge=1, le=len(LINE_UP))]] = field(default_factory=set)

    def crossed_off(self, view: View) -> set[int]:
        if not self.automatic:
            return self.crossed
        return self.crossed | {s.number for s in LINE_UP if not s.fits(view.clues)}


class Bookmark(Struct):
    """Where the review of a finished game is open."""

    seat: Annotated[int, Meta(ge=0, le=1)] = 0
    page: Page = "story"
    place: Annotated[int, Meta(ge=0)] = 0  # Among the moves that the page shows.


class Seating(Struct):
    """What is saved beside the game. The computer, when it plays, has seat 1."""

    rival: Rival
    names: tuple[Name, Name] = ("Detective 1", "Detective 2")
    notebooks: tuple[Notebook, Notebook] = field(default_factory=lambda: (Notebook(), Notebook()))
    guided: bool = False
    pace: Pace = "normal"
    bookmark: Bookmark | None = None


class Match:
    def __init__(self, game: Game, seating: Seating) -> None:
        self.game = game
        self.seating = seating
        self.bot = OFFICERS.get(seating.rival)
        self._holder = 0 if self.bot else None
        self._before: list[Game] = []

    @property
    def names(self) -> tuple[str, str]:
        return ("You", self.seating.rival.title()) if self.bot else self.seating.names

    @property
    def covered(self) -> bool:
        """Whether the screen must change hands before anything secret is shown."""
        return not self.bot and not self.game.over and self._holder != self.game.to_move

    def uncover(self) -> None:
        self._holder = self.game.to_move

    @property
    def view(self) -> View:
        """The view of the person at the screen, or of the one who is about to take it."""
        return self.game.view(0 if self.bot else self.game.to_move)

    @property
    def step(self) -> guide.Step | None:
        """The next step of the guided game, while that lasts."""
        played = len(self.view.events)
        if self.seating.guided and played < len(guide.STEPS):
            step = guide.STEPS[played]
            return step if step.move in self.game.legal_moves() else None
        return None

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def play(self, move: moves.Move) -> None:
        before = copy(self.game)
        undoable = isinstance(move, UNDOABLE) and before.to_move == self._holder and not self.step
        self.game.play(move)
        self._before = [*self._before, before] if undoable else []

    def undo(self) -> None:
        self.game = self._before.pop()

    @property
    def moves_by_itself(self) -> bool:
        """Whether the next move is the computer's, or the pass of its rival who has no choice.

        Between two people nothing passes by itself: that would give a hand away.
        """
        game = self.game
        if not self.bot or game.over:
            return False
        return game.to_move == 1 or has_no_say(self.view)

    def automatic_move(self) -> moves.Move:
        """For when the game `moves_by_itself`."""
        assert self.bot
        step = self.step
        return step.move if step else choice_of(self.bot, self.game.view(self.game.to_move))

    def to_json(self) -> str:
        return FORMAT.dump(Saved(veiled(self.game), veil(self.seating)))

    @classmethod
    def from_json(cls, raw: str | bytes) -> Self:
        """A game saved from Python has no seating, and opens for two people."""
        saved = FORMAT.load(raw)
        game, seating = replay(saved.game), saved.seating
        return cls(game, FORMAT.unveil(seating, Seating) if seating else Seating("friend"))
