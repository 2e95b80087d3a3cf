"""A race on one screen, as it is saved."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.painter.gallery import Gallery
from sleuthlab.painter.players import Player
from sleuthlab.painter.race import stock
from sleuthlab.painter.race.rivals import Speed
from sleuthlab.painter.race.rules import PICK_SECONDS, SECONDS, Move, Opening, Phase, Race, deal

Seconds = Annotated[float, Meta(ge=0, le=1e9)]


class Timing(Struct, frozen=True):
    """Where one poster's search stands, in the rulebook's seconds.

    `left` is the phase's time, `to_pick` that of the head of `queue`, and `searched` what the
    rivals have had. `lapsed` has a seat once for each buzz that it let lapse.
    """

    left: Seconds = SECONDS[Phase.STARTING]
    to_pick: Seconds = PICK_SECONDS
    searched: Seconds = 0
    queue: tuple[int, ...] = ()
    lapsed: tuple[int, ...] = ()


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
        if all(self.speeds):
            raise ValueError("a race needs a person")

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

    def replay(self) -> Race:
        """With blank sheets, which are enough for the scores. A bad log is a ValueError."""
        blanks = tuple(entry.blank for entry in self.entries)
        race = Race(Opening(len(self.players), blanks, self.line_up), self.log)
        queue = self.timing.queue
        if len(set(queue) & set(race.view(0).searching)) != len(queue):
            raise ValueError("only those who are searching can wait for the cards")
        return race
