"""The games of Painter Detective that this browser has kept, for lessons that borrow from them."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.painter.game import Move
from sleuthlab.painter.party import Setting
from sleuthlab.painter.saved import FORMAT, Place
from sleuthlab.saves import SaveError


class Played(Struct, frozen=True):
    """As much of a saved game as a lesson needs."""

    setting: Setting
    log: Annotated[tuple[Move, ...], Meta(max_length=2000)]


def kept_games(stored: str, *places: Place) -> Iterator[Played]:
    """The game at each of `places` in turn. One that is missing or damaged is passed over."""
    try:
        games = FORMAT.load(stored).games
    except SaveError:
        return
    for place in places:
        try:
            yield FORMAT.unveil(games.get(place, ""), Played)
        except SaveError:
            continue
