"""Game 1 round one screen: the computer answers at once for its seats, and suggests grades."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.painter.career import Tally
from sleuthlab.painter.casework import Casework, finished_poster, spoken
from sleuthlab.painter.game import MOST_ROUNDS, Award, Game, Move, Stage
from sleuthlab.painter.memory import Memory
from sleuthlab.painter.players import Player
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.round import Done, Phase, Say, Show
from sleuthlab.painter.testimony import Crime, script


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


class Party(Casework):
    def __init__(self, setting: Setting, log: tuple[Move, ...] = ()) -> None:
        if all(player.computer for player in setting.players):
            raise ValueError("a game needs at least one person")
        game = Game(len(setting.players), setting.first, log)
        super().__init__(game, setting.crimes, setting.memory, setting.seed)
        self.setting = setting
        self.players = setting.players
        if not log:
            self.deal()
        # The computer would have moved on from these at once.
        waiting = (Phase.GLIMPSE, Phase.CARDS_UP) if not self.onlookers else ()
        if self.view.phase in waiting + (Phase.PENCILS_DOWN,) * self.detective.computer:
            raise ValueError("it stops in the middle of the computer's turn")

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
        self.game.play(self.next_deal())

    def play(self, move: Move) -> None:
        """Play a move, and whatever the computer does at once in answer to it."""
        before = self.view
        self.game.play(move)
        view, standing = self.view, self.game.view(0)
        if view.phase in (Phase.GLIMPSE, Phase.CARDS_UP) and not self.onlookers:
            self.play(Done(view.detective))
        elif view.part and view.part != before.part and self.players[view.witness].computer:
            # A computer detective would take small talk for evidence.
            character = None if self.detective.computer else self.players[view.witness].character
            self.play(self.description(character))
        elif isinstance(move, Say):
            listener = view.witness if move.seat == view.detective else view.detective
            if self.players[listener].computer and not self.game.why_not(reply := self.reply()):
                self.game.play(reply)
        elif view.phase is Phase.PENCILS_DOWN and self.detective.computer:
            self.play(Show(view.detective, self.computers_sketch()))
        elif view.phase is Phase.VERDICT and before.phase is not Phase.VERDICT:
            for suggestion in self.suggested_grades():
                self.game.play(suggestion)
        elif standing.stage is Stage.APPOINTING and self.detective.computer:
            self.play(self.computers_successor())

    def say(self, seat: int, typed: str) -> None:
        self.play(spoken(seat, typed))

    def computers_award(self) -> Award:
        return self.award_among(self.people)

    @property
    def poster(self) -> Poster:
        """After the verdict."""
        return finished_poster(self.view, self.crime, self.detective)
