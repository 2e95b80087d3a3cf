"""A game of Breaking Point: an opening, and the log of what has been played since."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from sleuthlab.breaking_point import chance, legal, record, rules
from sleuthlab.breaking_point.box import Box, open_box
from sleuthlab.breaking_point.cards import Card, Colour, Meld
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.opening import Opening, deal_cards, seat_witnesses
from sleuthlab.breaking_point.record import FORMAT, Record, Saved
from sleuthlab.breaking_point.state import SEATS, Event, Phase
from sleuthlab.breaking_point.suspects import LINE_UP, Trait
from sleuthlab.breaking_point.view import View, as_seen_by, view_from
from sleuthlab.saves import veil


class IllegalMove(ValueError):
    """The move cannot be made now. The message says why, and the game is unchanged."""


class Game:
    """Two seats, 0 and 1. The same seed gives the same deal, shuffles and rolls."""

    def __init__(self, seed: int | None = None, first: int = 0) -> None:
        self._begin(self.stacked(seed=seed, first=first)._opening)

    @classmethod
    def stacked(
        cls,
        *,
        hands: Sequence[Iterable[Card]] = ((), ()),
        upcard: Card | None = None,
        deck: Sequence[Card] = (),
        culprit: int | None = None,
        traits: Mapping[Colour, Trait] | None = None,
        rolls: Sequence[int] = (),
        melds: Sequence[Iterable[Meld]] = ((), ()),
        discards: Sequence[Card] = (),
        markers: Mapping[Colour, int] | None = None,
        broken: Sequence[Sequence[Colour]] = ((), ()),
        top_up: bool = True,
        box: Box | None = None,
        seed: int | None = None,
        first: int = 0,
    ) -> Self:
        """A staged game, which saves and replays like any other. The seed settles what is left out.

        `hands`, `melds` and `broken` (rooms whose clue is known already) go by seat. Short hands
        are dealt up to seven unless `top_up` is false. `deck` is the first cards to be drawn,
        `discards` lie under the `upcard`, `culprit` is a suspect's number, and `rolls` are the
        first rolls of the die. `box` replaces the deck file. An impossible deal is a ValueError.
        """
        box, key = box or open_box(), chance.new_key(seed)
        laid = tuple(tuple(each) for each in melds)
        held, pile, stock = deal_cards(box, key, hands, laid, discards, upcard, deck, top_up)
        opening = Opening(
            box=box,
            key=key,
            first=first,
            culprit=chance.pick(key, "culprit", len(LINE_UP)) if culprit is None else culprit,
            witnesses=seat_witnesses(box, key, traits or {}, markers or {}, broken),
            hands=held,
            melds=laid,
            discards=pile,
            deck=stock,
            stacked_rolls=tuple(rolls),
        )
        return cls._opened(opening)

    @classmethod
    def _opened(cls, opening: Opening) -> Self:
        game = cls.__new__(cls)
        game._begin(opening)
        return game

    def _begin(self, opening: Opening) -> None:
        self._opening = opening
        self._state = opening.set_up()
        self._legal = legal.legal_moves(self._state)
        self._log: list[Event] = []
        self._seen: list[tuple[Event, ...]] = [(), ()]

    @property
    def to_move(self) -> int:
        """The seat that must choose now: the opponent, while they may force another roll."""
        return self._state.to_move

    @property
    def turn(self) -> int:
        """Player-turns, counted from 1."""
        return self._state.turn

    @property
    def over(self) -> bool:
        return self._state.phase is Phase.OVER

    @property
    def winner(self) -> int | None:
        """None until the game is over, and in a draw."""
        return self._state.winner

    def legal_moves(self) -> tuple[Move, ...]:
        return self._legal

    def play(self, move: Move) -> None:
        try:
            # The game's own copy is played, since Accuse(1.0) is equal to Accuse(1).
            move = self._legal[self._legal.index(move)]
        except ValueError:
            raise IllegalMove(self.view(self.to_move).why_not(move)) from None
        self._log.append(rules.apply(self._state, move))
        self._legal = legal.legal_moves(self._state)

    def view(self, seat: int) -> View:
        if seat not in SEATS:
            raise ValueError(f"The seats are 0 and 1, not {seat!r}.")
        news = self._log[len(self._seen[seat]) :]
        self._seen[seat] += tuple(as_seen_by(seat, event) for event in news)
        return view_from(seat, self._state, self._opening.box.cards, self._legal, self._seen[seat])

    def copy(self) -> Self:
        """An independent game with the same past, and the same draws and rolls to come."""
        twin = type(self).__new__(type(self))
        twin._opening, twin._state, twin._legal = self._opening, self._state.copy(), self._legal
        twin._log, twin._seen = self._log.copy(), self._seen.copy()
        return twin

    __copy__ = copy

    def _record(self) -> Record:
        return record.write(self._opening, (event.move for event in self._log), self._state)

    def to_json(self) -> str:
        return FORMAT.dump(Saved(veil(self._record())))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Replay a saved game. A SaveError, which is a ValueError, names anything wrong with it."""
        saved = FORMAT.unveil(FORMAT.load(text).game, Record)
        game = cls._opened(record.read_opening(saved))
        for number, spelling in enumerate(saved.moves, 1):
            move = next((m for m in game._legal if record.spell(m) == spelling), None)
            if move is None:
                raise FORMAT.damaged(f"move {number}, {spelling[:60]!r}, breaks the rules")
            game.play(move)
        record.check_replay(saved, game._record())
        return game

    def __repr__(self) -> str:
        if not self.over:
            return f"<Game: turn {self.turn}, seat {self.to_move} to move>"
        result = "a draw" if self.winner is None else f"won by seat {self.winner}"
        return f"<Game: {result} on turn {self.turn}>"
