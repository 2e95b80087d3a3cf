"""A race's posters: choosing them from the class's wall, and finding their drawings again."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from math import inf
from random import Random

from msgspec.structs import replace

from sleuthlab.classroom import times
from sleuthlab.classroom.games.race import entries
from sleuthlab.classroom.games.setting import Setting
from sleuthlab.classroom.store import posters, rooms
from sleuthlab.painter import gallery
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.race import stock
from sleuthlab.painter.race.rules import POSTERS, Shown
from sleuthlab.painter.reader import Reading, read_poster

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


class Sheet:
    """One poster of the pile as it is now, which a teacher may change at any moment."""

    def __init__(self, entry: stock.Entry, setting: Setting) -> None:
        self.entry, self._setting = entry, setting
        self._artist: str | None = entry.blank.artist
        self._looked_at = -inf

    @property
    def shown(self) -> Shown | None:
        """None once it is hidden or gone, or its suspect has another face."""
        if times.since(self._looked_at) >= LOOK_SECONDS:
            self.look()
        if self._artist and (poster := self._poster) and gallery.matches_deck(poster):
            return Shown(poster.drawing, self._artist, poster.by_computer, poster.charge)
        return None

    def look(self) -> bool:
        """Whether the class's wall allows it at this very moment."""
        source, setting = self.entry.source, self._setting
        if isinstance(source, str):
            self._artist = posters.signature(setting.database, setting.class_id, int(source))
        self._looked_at = times.now()
        return bool(self._artist)

    @cached_property
    def reading(self) -> Reading:
        """Of a poster that has been `shown`."""
        assert self._poster
        return read_poster(self._poster.drawing)

    @cached_property
    def _poster(self) -> Poster | None:
        source, setting = self.entry.source, self._setting
        if isinstance(source, stock.Recipe):
            return replace(self.entry.blank, drawing=source.drawing())
        return posters.fetch(setting.database, setting.class_id, [int(source)]).get(int(source))
