"""A race as it is saved."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from sleuthlab.painter.gallery import Gallery
from sleuthlab.painter.players import Player
from sleuthlab.painter.race import stock
from sleuthlab.painter.race.rivals import Speed
from sleuthlab.painter.race.rules import Move, Opening, Race, deal
from sleuthlab.painter.race.table import Table, Timing


class Record(Struct, frozen=True):
    """`speeds` has None for each person."""

    players: tuple[Player, ...]
    speeds: tuple[Speed | None, ...]
    seed: int
    entries: tuple[stock.Entry, ...]
    line_up: tuple[int, ...]
    log: Annotated[tuple[Move, ...], Meta(max_length=200)]
    timing: Timing

    def __post_init__(self) -> None:
        if [player.computer for player in self.players] != [bool(s) for s in self.speeds]:
            raise ValueError("each computer has a speed, and no person has one")

    @classmethod
    def new(
        cls,
        players: Sequence[Player],
        speeds: Sequence[Speed | None],
        gallery: Gallery,
        rng: Random,
    ) -> "Record":
        entries = stock.gather(gallery, rng)
        line_up = deal(len(players), [entry.blank for entry in entries], rng).line_up
        seed = rng.getrandbits(32)
        return cls(tuple(players), tuple(speeds), seed, entries, line_up, (), Timing())

    def table(self, gallery: Gallery | None = None) -> Table:
        """With no gallery the sheets are blank, which is enough for the scores."""
        posters = tuple(
            e.blank if gallery is None else stock.inked(e, gallery) for e in self.entries
        )
        race = Race(Opening(len(self.players), posters, self.line_up), self.log)
        return Table(race, self.speeds, self.seed, replace(self.timing))

    def mended(self, gallery: Gallery, rng: Random) -> "Record":
        """With a stand-in for any unchecked poster that the gallery no longer has.

        Any claims on that poster are cancelled, and a new suspect is counted in.
        """
        table = self.table()
        view, checked = table.view, len(table.view.takers)
        entries = list(self.entries)
        entries[checked:] = [stock.mended(entry, gallery, rng) for entry in entries[checked:]]
        if not (view.searching and view.claims) or entries[view.turn] == self.entries[view.turn]:
            return replace(self, entries=tuple(entries))
        entries[view.turn] = stock.another(entries, rng)
        return replace(self, entries=tuple(entries), log=tuple(table.race.settled), timing=Timing())

    def at(self, table: Table, ahead: float = 0) -> "Record":
        """As `table` stands, with its clocks put `ahead` by so many seconds."""
        return replace(self, log=tuple(table.race.log), timing=table.timing_after(ahead))
