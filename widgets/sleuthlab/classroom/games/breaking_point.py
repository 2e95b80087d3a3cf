"""Breaking Point in a room.

An entry is who chose it and a move as saved games spell it, such as `person Push red` or
`computer DrawTwo`. The one other entry is `person Undo`.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from random import Random

import msgspec
from msgspec import Struct

from sleuthlab.breaking_point import match
from sleuthlab.breaking_point.bots import sergeant
from sleuthlab.breaking_point.game import Game
from sleuthlab.breaking_point.match import Match, Seating
from sleuthlab.breaking_point.moves import Move, Push
from sleuthlab.breaking_point.record import spell
from sleuthlab.breaking_point.state import SEATS
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.games.play import Due, Play, Setting
from sleuthlab.classroom.store.rooms import Room, Seat

FORMAT = 1
OFFICER = "sergeant"
_PERSON, _COMPUTER, _UNDO = "person", "computer", "Undo"


class _Opening(Struct):
    format: int
    game: str  # An ordinary saved game, with no moves yet.


def opening_of(game: Game) -> str:
    return msgspec.json.encode(_Opening(FORMAT, game.to_json())).decode()


class CardGame(Play):
    """`seen` is how many entries a player's screen had shown when they chose."""

    def __init__(self, opening: str, setting: Setting) -> None:
        super().__init__(opening, setting)
        dealt = msgspec.json.decode(opening, type=_Opening)
        if dealt.format > FORMAT:
            raise Refused("This game was started by a newer Sleuth Lab.")
        self.game = Game.from_json(dealt.game)
        self.entries = 0
        self._moved_at = 0.0
        self._before: list[Game] = []
        self._pushes: list[tuple[int, int, bool]] = []
        self._people: set[int] = set()

    @staticmethod
    def deal(computers: Sequence[bool], setting: Setting, rng: Random) -> str:
        return opening_of(Game(seed=rng.getrandbits(128), first=rng.choice(SEATS)))

    def apply(self, text: str, at: float) -> None:
        chooser, _, spelling = text.partition(" ")
        if spelling == _UNDO:
            self.game = self._before.pop()
        else:
            moves = {spell(move): move for move in self.game.legal_moves()}
            self._play(moves[spelling], by_person=chooser == _PERSON)
        self.entries, self._moved_at = self.entries + 1, at

    def _play(self, move: Move, by_person: bool) -> None:
        game, seat = self.game, self.game.to_move
        undoable = by_person and isinstance(move, match.UNDOABLE)
        self._before = [*self._before, copy(game)] if undoable else []
        game.play(move)
        if by_person:
            self._people.add(seat)
        if by_person and isinstance(move, Push):
            attempt = game.view(seat).attempt
            assert attempt
            self._pushes.append((seat, attempt.gap, attempt.success))

    def move(self, seat: int, move: Move, seen: int) -> str:
        self._check_seen(seen)
        if reason := self.game.view(seat).why_not(move):
            raise Refused(reason)
        return f"{_PERSON} {spell(move)}"

    def can_undo(self, seat: int, seats: Sequence[Seat]) -> bool:
        """Never against a learner, who sees each move at once and cannot forget its cards."""
        return bool(self._before) and self.game.to_move == seat and not seats[1 - seat].member

    def undo(self, seat: int, seats: Sequence[Seat], seen: int) -> str:
        self._check_seen(seen)
        if not self.can_undo(seat, seats):
            raise Refused("That move cannot be taken back.")
        return f"{_PERSON} {_UNDO}"

    def _check_seen(self, seen: int) -> None:
        if seen != self.entries:
            raise Refused("The game has just moved on. Have another look.")

    @property
    def over(self) -> bool:
        return self.game.over

    def passes(self, seat: int, seats: Sequence[Seat]) -> bool:
        """Between two people nothing passes by itself: that would give a hand away."""
        return seats[1 - seat].computer and match.has_no_say(self.game.view(seat))

    def due(self, room: Room, seats: Sequence[Seat]) -> Iterable[Due]:
        seat = self.game.to_move
        if not self.over and (seats[seat].computer or self.passes(seat, seats)):
            seconds = match.pause_before(self.game.view(seat), "normal")
            yield Due(self._moved_at, seconds, self.computer_move)

    def computer_move(self) -> str:
        """For whichever seat must choose."""
        return f"{_COMPUTER} {spell(match.choice_of(sergeant, self.game.view(self.game.to_move)))}"

    def waiting_for(self, computers: Sequence[bool] = ()) -> Sequence[int]:
        return [] if self.over else [self.game.to_move]

    def was_a_persons(self, place: int) -> bool:
        return place in self._people

    def computer_name(self, place: int) -> str:
        return OFFICER.title()

    def status(self, names: Sequence[str]) -> str:
        game = self.game
        if not game.over:
            return f"Turn {game.turn}: {names[game.to_move]} to play"
        result = "A draw" if game.winner is None else f"{names[game.winner]} won"
        return f"{result} on turn {game.turn}"

    def pushes(self) -> list[tuple[int, int, bool]]:
        """The seat, the gap and the first roll's success, of each push that a person chose."""
        return self._pushes.copy()

    def saved_file(self, names: Sequence[str] = ()) -> str:
        """It opens on one screen. Without two different `names`, its players are numbered."""
        if not self.over:
            raise Refused("A game can be downloaded once it is over.")
        seating = Seating("friend")
        if len(set(names)) == len(SEATS):
            seating.names = names[0], names[1]
        return Match(self.game, seating).to_json()


PLAY = CardGame
