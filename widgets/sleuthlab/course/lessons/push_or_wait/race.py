"""The staged race for the last clue, played by the game's own rules."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from sleuthlab.breaking_point.cards import ROOMS, Card, Colour, Meld, Melds
from sleuthlab.breaking_point.game import game_from
from sleuthlab.breaking_point.model.known import BOX
from sleuthlab.breaking_point.moves import Discard, DrawTwo, LayMeld, Move, Push
from sleuthlab.breaking_point.opening import deal
from sleuthlab.breaking_point.state import Phase
from sleuthlab.breaking_point.view import View
from sleuthlab.course.lessons.push_or_wait.duels import ALWAYS, pusher

ROOM = Colour.RED
TRACK = BOX.rooms[ROOM]
OLD = Meld((Card.RED_1, Card.RED_1, Card.RED_2))
NEW = Meld((Card.RED_1, Card.RED_2, Card.RED_2))
HELD = Meld((Card.RED_1, Card.RED_3, Card.BLACK_1))  # Only one meld may be laid in a turn.
RIVALS = Meld((Card.RED_2, Card.RED_3, Card.RED_3))

_SPARE = Card.DUMPSTER_DIVE
_KNOWN = tuple(room for room in ROOMS if room is not ROOM)


class Table(NamedTuple):
    """How things stand after `seat`'s turn, or as the witness broke if that won the game."""

    marker: int
    melds: tuple[Melds, Melds]
    seat: int | None = None
    total: int = 0  # What the cards made when the witness was tried.
    roll: int | None = None
    won: bool = False

    def gap(self, seat: int) -> int:
        return self.marker - sum(meld.points for meld in self.melds[seat])


START = Table(TRACK.top, ((OLD, NEW), (RIVALS,)))


def _lay_held(view: View, rng: Random) -> Move | None:
    return LayMeld(HELD) if LayMeld(HELD) in view.legal_moves else None


_PLAYER = pusher(ALWAYS).but(meld=_lay_held)


def race(push: bool, seed: str, rolls: Sequence[int] = ()) -> list[Table]:
    """Each turn from the choice to the end. `rolls` fixes the first rolls of the die."""
    rng = Random(seed)
    opening = deal(
        # With one card in hand, the rival cannot lay a meld and still discard.
        hands=(NEW.cards + HELD.cards, (Card.BLUE_1,)),
        melds=((OLD,), (RIVALS,)),
        deck=(_SPARE, _SPARE),
        broken=(_KNOWN, _KNOWN),
        rolls=rolls,
        top_up=False,
        box=BOX,
        seed=rng.getrandbits(64),
    )
    game = game_from(opening)
    for move in DrawTwo(), LayMeld(NEW), Push(ROOM) if push else Discard(_SPARE):
        game.play(move)
    tables: list[Table] = []
    while not (tables and tables[-1].won):
        attempt, unsettled = None, game.view(0)
        while not game.over and game.turn == len(tables) + 1:
            view = game.view(game.to_move)
            attempt = view.attempt
            if view.phase not in (Phase.PAY, Phase.ACCUSE):
                unsettled = game.view(0)
            game.play(_PLAYER(view, rng))
        view = unsettled if game.over else game.view(0)
        tables.append(
            Table(
                view.witness(ROOM).breaking_point,
                (view.melds, view.rival_melds),
                len(tables) % 2,
                attempt.total if attempt else 0,
                attempt.rolls[-1] if attempt and attempt.rolls else None,
                game.over,
            )
        )
    return tables


def replayed(push: bool, seed: int, numbers: range) -> str:
    """W or L for each of these replays."""
    ends = (race(push, f"{seed} replay {push} {number}")[-1] for number in numbers)
    return "".join("L" if end.seat else "W" for end in ends)
