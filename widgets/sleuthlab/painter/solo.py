"""A case: one round with a person as the detective and the computer as every witness."""

from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from sleuthlab import saves
from sleuthlab.painter import answers
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.round import IllegalMove, Move, Opening, Phase, Round, Say, View, deal
from sleuthlab.painter.suspects import suspects
from sleuthlab.painter.testimony import WITNESSES_A_CASE, Crime, Witness, script

DETECTIVE = 0
MAX_QUESTION = 120

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Pace = Literal["standard", "double", "off"]

_RANKS = {0: "Cadet", 1: "Constable", 3: "Sergeant", 6: "Inspector", 10: "Chief", 20: "Legend"}


class Tally(Struct, frozen=True):
    cases: Count = 0
    solved: Count = 0
    streak: Count = 0

    def after(self, solved: bool) -> "Tally":
        return Tally(self.cases + 1, self.solved + solved, self.streak + 1 if solved else 0)

    @property
    def rank(self) -> str:
        return _RANKS[max(needed for needed in _RANKS if needed <= self.solved)]

    @property
    def promotion(self) -> tuple[str, int] | None:
        """The next rank, and how many more cases it takes."""
        ahead = ((rank, n - self.solved) for n, rank in _RANKS.items() if n > self.solved)
        return next(ahead, None)


class Setting(Struct, frozen=True):
    """What is public from the start. `seed` picks words, and has no bearing on the offender."""

    crime: Crime
    witnesses: tuple[Witness, ...]
    seed: int
    earlier: Tally


class Case:
    def __init__(self, setting: Setting, opening: Opening, log: tuple[Move, ...] = ()) -> None:
        if opening.detective != DETECTIVE or len(opening.hands) != len(setting.witnesses) + 1:
            raise ValueError("the witnesses do not match the seats")
        self.setting = setting
        self.round = Round(opening, log)

    @classmethod
    def new(cls, rng: Random, after: "Case | None" = None) -> "Case":
        crimes = script().crime
        # Going through the crimes in order means that none comes twice until all have.
        last = after.setting.crime if after else None
        index = crimes.index(last) + 1 if last in crimes else rng.randrange(len(crimes))
        witnesses = tuple(rng.sample(script().witness, WITNESSES_A_CASE))
        earlier = after.tally if after else Tally()
        setting = Setting(crimes[index % len(crimes)], witnesses, rng.getrandbits(32), earlier)
        return cls(setting, deal(len(witnesses) + 1, DETECTIVE, rng))

    @property
    def view(self) -> View:
        return self.round.view(DETECTIVE)

    @property
    def tally(self) -> Tally:
        view, earlier = self.view, self.setting.earlier
        return earlier.after(view.solved) if view.phase is Phase.VERDICT else earlier

    @property
    def suggestions(self) -> list[str]:
        part = self.view.part
        return answers.suggestions(part, Random(f"{self.setting.seed} {part}")) if part else []

    def play(self, move: Move) -> None:
        """Play a move. If it brings up a new part, its witness describes it."""
        before = self.view.part
        self.round.play(move)
        view = self.view
        if view.part and view.part != before:
            seat, part = view.turns[view.turn]
            words = answers.describe(part, self._seen(part), (), self._rng())
            if all(remark.seat != seat for remark in view.remarks):
                words = f"{self.setting.witnesses[seat - 1].greeting} {words}"
            self.round.play(Say(seat, words))

    def ask(self, question: str) -> None:
        question = " ".join(question.split())
        if not 0 < len(question) <= MAX_QUESTION:
            raise IllegalMove(f"Type a question first, of up to {MAX_QUESTION} characters.")
        self.round.play(Say(DETECTIVE, question))
        view = self.view
        seat, part = view.turns[view.turn]
        said = [remark.words for remark in view.remarks if remark.seat == seat]
        reply = answers.answer(part, self._seen(part), question, said, self._rng())
        self.round.play(Say(seat, reply))

    def _seen(self, part: str) -> str:
        """What the witnesses remember from the glimpse."""
        return suspects()[self.round.opening.offender - 1].parts[part]

    def _rng(self) -> Random:
        return Random(f"{self.setting.seed} {len(self.round.log)}")


class Record(Struct, frozen=True):
    """Format 1. `sketch` is the drawing before it is shown, and `share_left` the clock's state."""

    setting: Setting
    opening: Opening
    log: Annotated[tuple[Move, ...], Meta(max_length=500)]
    sketch: Drawing
    pace: Pace
    share_left: Annotated[float, Meta(ge=0, le=1)]

    def case(self) -> Case:
        try:
            return Case(self.setting, self.opening, self.log)
        except ValueError as error:
            raise FORMAT.damaged(str(error)) from None


FORMAT = saves.Format("Painter Detective case", 1, str, max_bytes=2_000_000)


def seal(record: Record) -> str:
    return FORMAT.dump(saves.veil(record))


def unseal(raw: bytes | str) -> Record:
    return FORMAT.unveil(FORMAT.load(raw), Record)
