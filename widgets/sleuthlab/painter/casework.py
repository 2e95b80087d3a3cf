"""A game of Game 1, and the move that the computer would make in any seat. It makes none itself."""

from collections.abc import Container, Sequence
from random import Random
from typing import TYPE_CHECKING

from sleuthlab.painter import answers, hand, listening
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.game import Appoint, Award, Deal, Game, Stage, witnesses_to_name
from sleuthlab.painter.memory import Memory, Recollection, recall
from sleuthlab.painter.players import Player
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.round import Done, Pick, Round, Say, Suggest, View
from sleuthlab.painter.suspects import PARTS, suspects
from sleuthlab.painter.testimony import Crime, Witness
from sleuthlab.text import printable

if TYPE_CHECKING:
    from sleuthlab.painter.reader import Reading

MAX_SPOKEN = 120


def tidied(typed: str) -> str:
    return printable(" ".join(typed.split())).strip()


def deal_after(rounds: int, game: Game, seed: int) -> Deal:
    return game.shuffle(Random(f"{seed} deal {rounds}"))


def finished_poster(verdict: View, crime: Crime, artist: Player) -> Poster:
    assert verdict.poster is not None and verdict.offender
    features = suspects()[verdict.offender - 1].variants
    grades = tuple(verdict.grades[part] for part in PARTS)
    name, computer = artist.name, artist.computer
    return Poster(verdict.poster, name, computer, crime.charge, verdict.offender, features, grades)


class Casework:
    """`seed` decides the deals, so it is secret."""

    def __init__(self, game: Game, crimes: Sequence[Crime], memory: Memory, seed: int) -> None:
        self.game = game
        self._crimes, self._memory, self._seed = crimes, memory, seed
        self._read: tuple[int, Reading] | None = None

    @property
    def view(self) -> View:
        """The latest round as its detective sees it."""
        return self.view_for(self._round.opening.detective)

    def view_for(self, seat: int) -> View:
        return self._round.view(seat)

    @property
    def number(self) -> int:
        """Of the latest round, from 1."""
        view = self.game.view(0)
        return len(view.prizes) + (view.stage is Stage.PLAYING)

    @property
    def crime(self) -> Crime:
        return self._crimes[self.number - 1]

    def next_deal(self) -> Deal:
        return deal_after(self.number, self.game, self._seed)

    @property
    def questions(self) -> list[str]:
        """For the detective to ask about this part."""
        part = self.view.part
        return answers.suggestions(part, self._rng(part)) if part else []

    @property
    def understanding(self) -> listening.Understanding | None:
        """What the computer detective has made of this part's testimony so far."""
        part = self.view.part
        return self._understanding(part) if part and self._round.testimony(part) else None

    @property
    def reading(self) -> "Reading":
        """Of the poster, once it has been shown."""
        if self._read is None or self._read[0] != self.number:
            from sleuthlab.painter.reader import read_poster

            assert self.view.poster is not None
            self._read = self.number, read_poster(self.view.poster)
        return self._read[1]

    def description(self, character: Witness | None) -> Say:
        """A `character` begins their first turn with a greeting."""
        view = self.view
        assert view.part
        words = answers.describe(view.part, self._recollection(view.part), (), self._rng(view.part))
        if character and all(remark.seat != view.witness for remark in view.remarks):
            words = f"{character.greeting} {words}"
        return Say(view.witness, words)

    def reply(self) -> Say:
        """To the latest remark, from the witness or the detective, whichever did not make it."""
        view = self.view
        assert view.part
        if view.remarks[-1].seat == view.witness:
            return Say(view.detective, self._understanding(view.part).reply)
        earlier = [remark.words for remark in view.remarks if remark.seat == view.witness]
        rng, question = self._rng(str(len(view.remarks))), view.remarks[-1].words
        words = answers.answer(view.part, self._recollection(view.part), question, earlier, rng)
        return Say(view.witness, words)

    def computers_sketch(self) -> Drawing:
        heard = {part: self._understanding(part).variant for _, part in self.view.turns}
        return hand.draw(heard, self._rng("draw"))

    def shortlist(self) -> list[int]:
        """The computer detective's likeliest three, from the poster alone."""
        return [number for number, _ in self.reading.ranking(self.view.line_up)[:3]]

    def computers_pick(self) -> Pick:
        return Pick(self.view.detective, self.shortlist()[0])

    def suggested_grades(self) -> list[Suggest]:
        """For the verdict."""
        truth = suspects()[self._round.opening.offender - 1].parts
        grades = {part: self.reading.grade(part, variant) for part, variant in truth.items()}
        return [Suggest(part, grade) for part, grade in grades.items() if grade]

    def award_among(self, people: Container[int]) -> Award:
        """It ranks the witnesses by the share of their testimony that turned out to be right."""
        view = self.view
        assert view.offender
        truth = suspects()[view.offender - 1].parts
        right: dict[int, list[bool]] = {}
        for seat, part in view.turns:
            right.setdefault(seat, []).append(self._understanding(part).variant == truth[part])
        ranked = self._rng("award").sample(list(right), len(right))
        # A tie goes to a person, who had to remember it.
        ranked.sort(key=lambda s: (-sum(right[s]) / len(right[s]), s not in people))
        return Award(view.detective, tuple(ranked[: witnesses_to_name(view)]))

    def computers_successor(self) -> Appoint:
        standing = self.game.view(0)
        return Appoint(standing.detective, self._rng("appoint").choice(standing.candidates))

    @property
    def _round(self) -> Round:
        assert self.game.round
        return self.game.round

    def _understanding(self, part: str) -> listening.Understanding:
        return listening.understand(part, self._round.testimony(part))

    def _recollection(self, part: str) -> Recollection:
        """What the part's witness has kept from the glimpse."""
        glimpse = Round(self._round.opening, [Done(self.view.detective)])
        offender = glimpse.view(self.view.witness).offender
        assert offender
        seen = suspects()[offender - 1].parts[part]
        return recall(part, seen, self._memory, self._rng(f"recall {part}"))

    def _rng(self, purpose: str) -> Random:
        return Random(f"{self._seed} {self.number} {purpose}")
