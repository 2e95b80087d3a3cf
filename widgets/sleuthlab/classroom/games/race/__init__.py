"""The race in a room, with the posters of the class's wall."""

from collections.abc import Sequence
from random import Random

from sleuthlab.classroom.games import casting
from sleuthlab.classroom.games.race import pile
from sleuthlab.classroom.games.setting import Setting
from sleuthlab.painter.race import rules
from sleuthlab.session.race import entries
from sleuthlab.session.race.play import RaceGame


def deal(computers: Sequence[bool], setting: Setting, rng: Random) -> str:
    posters = pile.gather(setting, rng)
    order = rules.deal(len(computers), [entry.blank for entry in posters], rng).line_up
    faces, seed = casting.faces(len(computers), setting, rng), rng.getrandbits(32)
    dealt = entries.Deal(entries.FORMAT, tuple(computers), faces, seed, posters, order)
    return entries.write(dealt)


def load(opening: str, setting: Setting) -> RaceGame:
    return RaceGame(entries.read_deal(opening), pile.FromWall(setting))
