"""A race's posters: choosing them from the class's wall, and finding their drawings again."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import inf
from random import Random

from msgspec.structs import replace

from sleuthlab.classroom import times
from sleuthlab.classroom.games.setting import Setting
from sleuthlab.classroom.store import posters, rooms
from sleuthlab.painter import gallery
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.race import stock
from sleuthlab.painter.race.rules import POSTERS, Shown
from sleuthlab.session.race import entries

LOOK_SECONDS = 0.5


def gather(setting: Setting, rng: Random) -> tuple[stock.Entry, ...]:
    return stock.topped_up(list(islice(_raceable(setting, rng), POSTERS)), rng)


def _raceable(setting: Setting, rng: Random) -> Iterator[stock.Entry]:
    for number in _in_turn(setting, rng):
        poster = posters.fetch(setting.database, setting.class_id, [number]).get(number)
        if poster and gallery.raceable(poster):
            blank = replace(poster, drawing=Drawing(), artist="?", charge="")
            yield stock.Entry(blank, str(number))


def _in_turn(setting: Setting, rng: Random) -> list[int]:
    """First those that these players have seen least, and of those the least raced.

    A poster counts as seen by its artist, and by anyone who has played the big case with them.
    """
    database, class_id, players = setting.database, setting.class_id, set(setting.players)
    company = rooms.company(database, class_id)
    onlookers = {player: {player} for player in players}
    seen: Counter[int] = Counter()
    raced: Counter[int] = Counter()
    for room in rooms.of_class(database, class_id):
        seated = company.get(room.id, set())
        if room.opening and room.game == "big_case":
            for artist in seated:
                onlookers.setdefault(artist, set()).update(seated & players)
        elif room.opening and room.game == "race":
            for entry in entries.read_deal(room.opening).pile:
                if isinstance(entry.source, str):
                    raced[int(entry.source)] += 1
                    seen[int(entry.source)] += len(seated & players)
    wall = [hung for hung in posters.wall(database, class_id) if hung.on_show]
    rng.shuffle(wall)
    wall.sort(key=lambda p: (seen[p.id] + len(onlookers.get(p.learner_id, ())), raced[p.id]))
    return [hung.id for hung in wall]


class FromWall:
    """The class's posters as they are now, which a teacher may change at any moment."""

    def __init__(self, setting: Setting) -> None:
        self._database, self._class_id = setting.database, setting.class_id
        self._posters: dict[int, Poster | None] = {}
        self._looks: dict[int, tuple[float, str | None]] = {}  # When, and the signature then.

    def find(self, source: str, afresh: bool = False) -> Shown | None:
        database, class_id, number = self._database, self._class_id, int(source)
        looked_at, artist = self._looks.get(number, (-inf, None))
        if afresh or times.since(looked_at) >= LOOK_SECONDS:
            artist = posters.signature(database, class_id, number)
            self._looks[number] = times.now(), artist
        if artist and number not in self._posters:
            self._posters[number] = posters.fetch(database, class_id, [number]).get(number)
        if artist and (poster := self._posters[number]) and gallery.matches_deck(poster):
            return Shown(poster.drawing, artist, poster.by_computer, poster.charge)
        return None
