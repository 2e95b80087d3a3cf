"""Choosing the computer's characters for a game of Painter Detective."""

from random import Random

from sleuthlab.art import line_up
from sleuthlab.classroom.games import naming
from sleuthlab.classroom.games.setting import Setting
from sleuthlab.painter.players import Player


def faces(seats: int, setting: Setting, rng: Random) -> tuple[int, ...]:
    """One for each seat. Pupils' namesakes are left out, as long as there are others."""
    taken = naming.taken(line_up.NAMES, setting.pupils())
    namesakes = [Player.person(name, 0) for name in taken]
    cast: list[Player] = []
    for _ in range(seats):
        spare = len(cast) + len(namesakes) < len(line_up.NAMES)
        cast.append(Player.bot(rng, [*cast, *namesakes] if spare else cast))
    return tuple(player.face for player in cast)
