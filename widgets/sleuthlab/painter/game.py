"""Game 1, whole: its rounds, the awards after each, the change of detective and the ranking."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from random import Random

from msgspec import Struct

from sleuthlab.painter import round as rounds
from sleuthlab.painter.opening import NUMBERS, Opening, check_seats, deal
from sleuthlab.painter.players import places
from sleuthlab.painter.round import IllegalMove, Phase, Round

MOST_ROUNDS = 4


class Stage(Enum):
    DEALING = "dealing"
    PLAYING = "playing"
    APPOINTING = "appointing"
    OVER = "over"


class Deal(Struct, frozen=True, tag=True):
    opening: Opening


class Award(Struct, frozen=True, tag=True):
    """The detective names the best witness, and after a failure the second best too."""

    seat: int
    witnesses: tuple[int, ...]


class Appoint(Struct, frozen=True, tag=True):
    """The last detective breaks a tie for the next."""

    seat: int
    successor: int


Move = rounds.Move | Deal | Award | Appoint


@dataclass(frozen=True)
class Prizes:
    """Who drew a round's poster, and which seats took it and the offender's card."""

    detective: int
    poster: int
    card: int
    offender: int


@dataclass(frozen=True)
class View:
    """`round` is the latest. `detective` is the next one while dealing, and otherwise the last."""

    stage: Stage
    seats: int
    detective: int
    prizes: tuple[Prizes, ...]
    round: rounds.View | None

    @property
    def rounds(self) -> int:
        return min(self.seats, MOST_ROUNDS)

    def posters(self, seat: int) -> int:
        return sum(prizes.poster == seat for prizes in self.prizes)

    def cards(self, seat: int) -> int:
        return sum(prizes.card == seat for prizes in self.prizes)

    def total(self, seat: int) -> int:
        return self.posters(seat) + self.cards(seat)

    @property
    def places(self) -> list[int]:
        """By posters and cards together, then by cards."""
        return places([(self.total(seat), self.cards(seat)) for seat in range(self.seats)])

    @property
    def candidates(self) -> list[int]:
        """Of those who have not been detective, the ones who hold least."""
        served = {prizes.detective for prizes in self.prizes}
        waiting = [seat for seat in range(self.seats) if seat not in served]
        return [seat for seat in waiting if self.total(seat) == min(map(self.total, waiting))]


class Game:
    def __init__(self, seats: int, first: int, log: Iterable[Move] = ()) -> None:
        check_seats(seats, first)
        self._detective = first
        self._stage = Stage.DEALING
        self._extras = [0] * seats
        self._prizes: list[Prizes] = []
        self._past: list[Move] = []
        self.round: Round | None = None
        for move in log:
            self.play(move)

    @property
    def log(self) -> tuple[Move, ...]:
        playing = self.round.log if self.round and self._stage is Stage.PLAYING else ()
        return (*self._past, *playing)

    def view(self, seat: int) -> View:
        latest = self.round.view(seat) if self.round else None
        return View(self._stage, len(self._extras), self._detective, tuple(self._prizes), latest)

    def shuffle(self, rng: Random) -> Deal:
        return Deal(deal(self._extras, self._detective, self._pile, rng))

    def play(self, move: Move) -> None:
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        match move:
            case Deal(opening):
                self.round, self._stage = Round(opening), Stage.PLAYING
                for seat in opening.extras:
                    self._extras[seat] += 1
            case Award(_, witnesses):
                self._award(witnesses)
            case Appoint(_, successor):
                self._detective, self._stage = successor, Stage.DEALING
            case _:
                assert self.round
                self.round.play(move)
                return
        self._past.append(move)

    def why_not(self, move: Move) -> str | None:
        match move:
            case _ if self._stage is Stage.OVER:
                return "The game is over."
            case Deal(opening):
                return self._why_not_deal(opening)
            case Award(seat) | Appoint(seat) if seat != self._detective:
                return "Only the detective may do that."
            case Appoint() if self._stage is not Stage.APPOINTING:
                return "There is no tie to break."
            case Appoint(seat, successor):
                tied = successor in self.view(seat).candidates
                return None if tied else "The next detective is one of those who hold least."
            case _ if self.round is None or self._stage is not Stage.PLAYING:
                return "No round is being played."
            case Award():
                return _why_not_award(move, self.round)
            case _:
                return self.round.why_not(move)

    @property
    def _pile(self) -> list[int]:
        awarded = {prizes.offender for prizes in self._prizes}
        return [number for number in NUMBERS if number not in awarded]

    def _why_not_deal(self, opening: Opening) -> str | None:
        if self._stage is not Stage.DEALING:
            return "It is not time to deal."
        if (len(opening.hands), opening.detective) != (len(self._extras), self._detective):
            return "That deal is for other seats."
        if sorted(opening.line_up) != self._pile:
            return "The line-up is every suspect whose card has not been awarded."
        spared = set(range(len(self._extras))) - {opening.detective, *opening.extras}
        if any(self._extras[a] > self._extras[b] for a in opening.extras for b in spared):
            return "Extra cards go to those who have had fewest."
        return None

    def _award(self, witnesses: tuple[int, ...]) -> None:
        assert self.round
        detective = self._detective
        poster, card = (detective, *witnesses) if self.round.view(detective).solved else witnesses
        self._prizes.append(Prizes(detective, poster, card, self.round.opening.offender))
        self._past += self.round.log
        view = self.view(detective)
        if len(view.prizes) == view.rounds:
            self._stage = Stage.OVER
        elif len(view.candidates) > 1:
            self._stage = Stage.APPOINTING
        else:
            self._detective, self._stage = view.candidates[0], Stage.DEALING


def witnesses_to_name(view: rounds.View) -> int:
    return 1 if view.solved else 2


def _why_not_award(award: Award, played: Round) -> str | None:
    view = played.view(award.seat)
    if view.phase is not Phase.VERDICT:
        return "The awards come after the verdict."
    if None in view.grades.values():
        return "Grade all six parts first."
    named = set(award.witnesses) & {seat for seat, _ in view.turns}
    if not len(named) == len(award.witnesses) == witnesses_to_name(view):
        return "Name the best witness, and after a failure the second best too."
    return None
