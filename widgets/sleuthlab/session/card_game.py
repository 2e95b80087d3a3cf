"""Breaking Point, as the driver plays it.

An entry is who chose it and a move as saved games spell it, such as `person Push red` or
`computer DrawTwo`. The one other entry is `person Undo`.
"""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from random import Random

from sleuthlab.breaking_point import blunders, moves
from sleuthlab.breaking_point.bots.playbook import Bot
from sleuthlab.breaking_point.game import Game
from sleuthlab.breaking_point.match import Match, Notebook, Seating
from sleuthlab.breaking_point.moves import Move, Push
from sleuthlab.breaking_point.record import spell
from sleuthlab.breaking_point.state import SEATS, Phase
from sleuthlab.breaking_point.view import View
from sleuthlab.refusal import Refused
from sleuthlab.session.play import Conditions, Due, Play

_PERSON, _COMPUTER, _UNDO = "person", "computer", "Undo"
# These show nothing new to whoever plays them, so they can be taken back.
_UNDOABLE = (moves.LayMeld, moves.Persuade, moves.DumpsterDive, moves.Tamper)
_ANSWERS = (Phase.COP, Phase.RE_ROLL, Phase.PAY)


def has_no_say(view: View) -> bool:
    """Whether this seat is being asked a question to which it has only one answer."""
    return len(view.legal_moves) == 1 and view.phase in _ANSWERS


def choice_of(bot: Bot, view: View) -> Move:
    if has_no_say(view):
        return view.legal_moves[0]
    # Seeded by what the bot can see, so that a reload does not change its mind.
    return bot(view, Random(f"{view.hand}{len(view.events)}"))


def checked(bot: Bot) -> Bot:
    """Where `bot` goes wrong it raises a BotError, without the position: that shows a hand."""

    def choose(view: View, rng: Random) -> Move:
        if isinstance(answer := blunders.ask(bot, view, rng), list):
            raise blunders.BotError("\n".join(answer))
        return answer

    return choose


class CardGame(Play):
    """It goes on from `match`, and keeps that up to date.

    `seen` is how many entries a player's screen had shown when they chose.
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self.entries = 0
        self._moved_at = 0.0
        self._before: list[Game] = []
        self._pushes: list[tuple[int, int, int]] = []
        self._people: set[int] = set()

    @property
    def game(self) -> Game:
        return self.match.game

    def apply(self, text: str, at: float) -> None:
        chooser, _, spelling = text.partition(" ")
        if spelling == _UNDO:
            self.match.game = self._before.pop()
        else:
            legal = {spell(move): move for move in self.game.legal_moves()}
            self._play(legal[spelling], by_person=chooser == _PERSON)
        self.entries, self._moved_at = self.entries + 1, at

    def _play(self, move: Move, by_person: bool) -> None:
        game, seat = self.game, self.game.to_move
        undoable = by_person and isinstance(move, _UNDOABLE) and not self.match.step
        self._before = [*self._before, copy(game)] if undoable else []
        game.play(move)
        if by_person:
            self._people.add(seat)
        if by_person and isinstance(move, Push):
            attempt = game.view(seat).attempt
            assert attempt
            self._pushes.append((seat, attempt.gap, attempt.rolls[0]))

    def move(self, seat: int, move: Move, seen: int) -> str:
        self._check_seen(seen)
        if reason := self.game.view(seat).why_not(move):
            raise Refused(reason)
        return f"{_PERSON} {spell(move)}"

    def can_undo(self, seat: int, conditions: Conditions) -> bool:
        """Never if the rival sees each move at once, since they cannot forget its cards."""
        watched = 1 - seat in conditions.devices
        return bool(self._before) and self.game.to_move == seat and not watched

    def undo(self, seat: int, conditions: Conditions, seen: int) -> str:
        self._check_seen(seen)
        if not self.can_undo(seat, conditions):
            raise Refused("That move cannot be taken back.")
        return f"{_PERSON} {_UNDO}"

    def _check_seen(self, seen: int) -> None:
        if seen != self.entries:
            raise Refused("The game has just moved on. Have another look.")

    @property
    def over(self) -> bool:
        return self.game.over

    def passes(self, seat: int, conditions: Conditions) -> bool:
        """Between two people nothing passes by itself: that would give a hand away."""
        return conditions.computers[1 - seat] and has_no_say(self.game.view(seat))

    def due(self, conditions: Conditions) -> Iterable[Due]:
        """A roll or a clue gets twice as long as other moves."""
        seat = self.game.to_move
        if not self.over and (conditions.computers[seat] or self.passes(seat, conditions)):
            brisk = self.game.view(seat).phase in (Phase.DRAW, Phase.ACT)
            seconds = conditions.pace * (1 if brisk else 2)
            yield Due(self._moved_at, seconds, self.computer_move)

    def computer_move(self) -> str:
        """For whichever seat must choose."""
        bot, step = self.match.bot, self.match.step
        assert bot
        if self.match.own_bot:
            bot = checked(bot)
        move = step.move if step else choice_of(bot, self.game.view(self.game.to_move))
        return f"{_COMPUTER} {spell(move)}"

    def waiting_for(self, computers: Sequence[bool] = ()) -> Sequence[int]:
        return [] if self.over else [self.game.to_move]

    def was_a_persons(self, place: int) -> bool:
        return place in self._people

    def computer_name(self, place: int) -> str:
        return self.match.seating.rival.title()

    def status(self, names: Sequence[str]) -> str:
        game = self.game
        if not game.over:
            return f"Turn {game.turn}: {names[game.to_move]} to play"
        result = "A draw" if game.winner is None else f"{names[game.winner]} won"
        return f"{result} on turn {game.turn}"

    def pushes(self) -> list[tuple[int, int, int]]:
        """The seat, the gap and the first roll, of each push that a person chose."""
        return self._pushes.copy()

    def saved_file(
        self, names: Sequence[str] = (), notebooks: Mapping[int, Notebook] | None = None
    ) -> str:
        """It opens on one screen. Without two different `names`, its players are numbered."""
        if not self.over:
            raise Refused("A game can be downloaded once it is over.")
        one, two = ((notebooks or {}).get(seat, Notebook()) for seat in SEATS)
        seating = Seating("friend", notebooks=(one, two))
        if len(set(names)) == len(SEATS):
            seating.names = names[0], names[1]
        return Match(self.game, seating).to_json()
