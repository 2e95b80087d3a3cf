"""Breaking Point in a room."""

from collections.abc import Sequence
from random import Random

import msgspec
from msgspec import Struct

from sleuthlab.breaking_point.game import Game
from sleuthlab.breaking_point.match import Match, Rival, Seating
from sleuthlab.breaking_point.state import SEATS
from sleuthlab.classroom.games.setting import Setting
from sleuthlab.refusal import Refused
from sleuthlab.session.card_game import CardGame

FORMAT = 1
OFFICER: Rival = "sergeant"


class _Opening(Struct):
    format: int
    game: str  # An ordinary saved game, with no moves yet.


def opening_of(game: Game) -> str:
    return msgspec.json.encode(_Opening(FORMAT, game.to_json())).decode()


def deal(computers: Sequence[bool], setting: Setting, rng: Random) -> str:
    return opening_of(Game(seed=rng.getrandbits(128), first=rng.choice(SEATS)))


def load(opening: str, setting: Setting) -> CardGame:
    return opened(opening)


def opened(opening: str) -> CardGame:
    """The card game needs nothing of its class."""
    dealt = msgspec.json.decode(opening, type=_Opening)
    if dealt.format > FORMAT:
        raise Refused("This game was started by a newer Sleuth Lab.")
    return CardGame(Match(Game.from_json(dealt.game), Seating(OFFICER)))
