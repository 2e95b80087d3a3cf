"""Game 1 with players in its seats: the computer answers for its own, and suggests grades."""

from random import Random
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from sleuthlab.painter import answers, hand, listening
from sleuthlab.painter.career import Tally
from sleuthlab.painter.game import (
    MOST_ROUNDS,
    Appoint,
    Award,
    Game,
    Move,
    Stage,
    witnesses_to_name,
)
from sleuthlab.painter.memory import Memory, Recollection, recall
from sleuthlab.painter.players import Player
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.round import Done, IllegalMove, Phase, Pick, Round, Say, Show, Suggest, View
from sleuthlab.painter.suspects import PARTS, suspects
from sleuthlab.painter.testimony import Crime, script

if TYPE_CHECKING:
    from sleuthlab.painter.reader import Reading

MAX_SPOKEN = 120


class Setting(Struct, frozen=True):
    """`seed` decides the deals, so it is secret. A quick case has a `career` and one round."""

    players: tuple[Player, ...]
    first: int
    memory: Memory
    crimes: Annotated[tuple[Crime, ...], Meta(min_length=MOST_ROUNDS, max_length=MOST_ROUNDS)]
    seed: int
    career: Tally | None = None


def crimes_after(last: Crime | None, rng: Random) -> tuple[Crime, ...]:
    """Going through the crimes in order means that none comes twice until all have."""
    crimes = script().crime
    start = crimes.index(last) + 1 if last in crimes else rng.randrange(len(crimes))
    return tuple(crimes[(start + step) % len(crimes)] for step in range(MOST_ROUNDS))


class Party:
    def __init__(self, setting: Setting, log: tuple[Move, ...] = ()) -> None:
        if all(player.computer for player in setting.players):
            raise ValueError("a game needs at least one person")
        self.setting = setting
        self.players = setting.players
        self.game = Game(len(setting.players), setting.first, log)
        self._read: tuple[int, Reading] | None = None
        if not log:
            self.deal()
        # The computer would have moved on from these at once.
        waiting = (Phase.GLIMPSE, Phase.CARDS_UP) if not self.onlookers else ()
        if self.view.phase in waiting + (Phase.PENCILS_DOWN,) * self.detective.computer:
            raise ValueError("it stops in the middle of the computer's turn")

    @property
    def view(self) -> View:
        """The latest round as its detective sees it."""
        assert self.game.round
        return self.view_for(self.game.round.opening.detective)

    def view_for(self, seat: int) -> View:
        assert self.game.round
        return self.game.round.view(seat)

    @property
    def number(self) -> int:
        """Of the latest round, from 1."""
        view = self.game.view(0)
        return len(view.prizes) + (view.stage is Stage.PLAYING)

    @property
    def crime(self) -> Crime:
        return self.setting.crimes[self.number - 1]

    @property
    def detective(self) -> Player:
        return self.players[self.view.detective]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def onlookers(self) -> list[int]:
        """The people among the witnesses."""
        return [seat for seat in self.people if seat != self.view.detective]

    def deal(self) -> None:
        self.game.play(self.game.shuffle(Random(f"{self.setting.seed} deal {self.number}")))

    def play(self, move: Move) -> None:
        """Play a move, and whatever the computer does at once in answer to it."""
        before = self.view
        self.game.play(move)
        view, standing = self.view, self.game.view(0)
        if view.phase in (Phase.GLIMPSE, Phase.CARDS_UP) and not self.onlookers:
            self.play(Done(view.detective))
        elif view.part and view.part != before.part and self.players[view.witness].computer:
            self.play(Say(view.witness, self._description(view, view.part)))
        elif isinstance(move, Say):
            self._reply_to(move, view)
        elif view.phase is Phase.PENCILS_DOWN and self.detective.computer:
            heard = {part: self._understanding(before, part).variant for _, part in view.turns}
            self.play(Show(view.detective, hand.draw(heard, self._rng("draw"))))
        elif view.phase is Phase.VERDICT and before.phase is not Phase.VERDICT:
            self._suggest_grades(view)
        elif standing.stage is Stage.APPOINTING and self.detective.computer:
            self.play(Appoint(view.detective, self._rng("appoint").choice(standing.candidates)))

    def say(self, seat: int, typed: str) -> None:
        words = " ".join(typed.split())
        if not 0 < len(words) <= MAX_SPOKEN:
            raise IllegalMove(f"Type something first, of up to {MAX_SPOKEN} characters.")
        self.play(Say(seat, words))

    @property
    def questions(self) -> list[str]:
        """For the detective to ask about this part."""
        part = self.view.part
        return answers.suggestions(part, self._rng(part)) if part else []

    @property
    def understanding(self) -> listening.Understanding | None:
        """What the computer detective has made of this part's testimony so far."""
        view = self.view
        heard = view.part and view.said(view.witness, view.part)
        return self._understanding(view, view.part) if view.part and heard else None

    @property
    def reading(self) -> "Reading":
        """Of the poster, once it has been shown."""
        if self._read is None or self._read[0] != self.number:
            from sleuthlab.painter.reader import read_poster

            assert self.view.poster is not None
            self._read = self.number, read_poster(self.view.poster)
        return self._read[1]

    def shortlist(self) -> list[int]:
        """The computer detective's likeliest three, from its own poster alone."""
        return [number for number, _ in self.reading.ranking(self.view.line_up)[:3]]

    def computers_pick(self) -> Pick:
        return Pick(self.view.detective, self.shortlist()[0])

    def computers_award(self) -> Award:
        """It ranks the witnesses by the share of their testimony that turned out to be right."""
        view = self.view
        assert view.offender
        truth = suspects()[view.offender - 1].parts
        right: dict[int, list[bool]] = {}
        for seat, part in view.turns:
            was_right = self._understanding(view, part).variant == truth[part]
            right.setdefault(seat, []).append(was_right)
        ranked = self._rng("award").sample(list(right), len(right))
        # A tie goes to a person, who had to remember it.
        ranked.sort(key=lambda s: (-sum(right[s]) / len(right[s]), self.players[s].computer))
        return Award(view.detective, tuple(ranked[: witnesses_to_name(view)]))

    @property
    def poster(self) -> Poster:
        """After the verdict."""
        view, artist = self.view, self.detective
        assert view.poster is not None and view.offender
        features = suspects()[view.offender - 1].variants
        grades = tuple(view.grades[part] for part in PARTS)
        charge = self.crime.charge
        return Poster(
            view.poster, artist.name, artist.computer, charge, view.offender, features, grades
        )

    def _description(self, view: View, part: str) -> str:
        words = answers.describe(part, self._recollection(part), (), self._rng(part))
        character = self.players[view.witness].character
        first_turn = all(remark.seat != view.witness for remark in view.remarks)
        # A computer detective would take small talk for evidence.
        if character and first_turn and not self.detective.computer:
            return f"{character.greeting} {words}"
        return words

    def _reply_to(self, said: Say, view: View) -> None:
        assert view.part
        listener = view.witness if said.seat == view.detective else view.detective
        if not self.players[listener].computer:
            return
        if listener == view.detective:
            reply = self._understanding(view, view.part).reply
        else:
            earlier = [remark.words for remark in view.remarks if remark.seat == listener]
            rng = self._rng(str(len(view.remarks)))
            reply = answers.answer(
                view.part, self._recollection(view.part), said.words, earlier, rng
            )
        if not self.game.why_not(Say(listener, reply)):
            self.game.play(Say(listener, reply))

    def _understanding(self, view: View, part: str) -> listening.Understanding:
        witness = next(seat for seat, held in view.turns if held == part)
        return listening.understand(part, view.said(witness, part))

    def _recollection(self, part: str) -> Recollection:
        """What the part's witness has kept from the glimpse."""
        assert self.game.round
        glimpse = Round(self.game.round.opening, [Done(self.view.detective)])
        offender = glimpse.view(self.view.witness).offender
        assert offender
        seen = suspects()[offender - 1].parts[part]
        return recall(part, seen, self.setting.memory, self._rng(f"recall {part}"))

    def _suggest_grades(self, view: View) -> None:
        assert view.offender
        for part, variant in suspects()[view.offender - 1].parts.items():
            if grade := self.reading.grade(part, variant):
                self.game.play(Suggest(part, grade))

    def _rng(self, purpose: str) -> Random:
        return Random(f"{self.setting.seed} {self.number} {purpose}")
