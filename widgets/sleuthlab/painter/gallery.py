"""The gallery of finished posters, and the packs in which they travel."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from sleuthlab import saves
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import PARTS, suspects
from sleuthlab.text import count, file_size

MAX_POSTERS = 200
# A whole gallery fits one pack, and a pack fits Jupyter's 10 MB websocket message.
MAX_BYTES = 8_000_000
_LIMIT = f"{MAX_POSTERS} posters or {file_size(MAX_BYTES)} of drawing"


class GalleryFull(ValueError):
    """There is no room. The message says what to do."""


class Entry(Struct, frozen=True, dict=True):
    """A poster in this gallery: when it was `added`, in milliseconds, and how often `seen` here."""

    poster: Poster
    added: int
    seen: int

    @cached_property
    def id(self) -> str:
        return self.poster.id

    @cached_property
    def digest(self) -> str:
        return self.poster.digest

    @cached_property
    def size(self) -> int:
        """Its bytes in a pack with the longest grades, so that grading never needs more room."""
        return len(msgspec.json.encode(replace(self.poster, grades=(Grade.OKAY,) * len(PARTS))))

    @cached_property
    def raceable(self) -> bool:
        return raceable(self.poster)


class Pack(Struct, frozen=True):
    """Newest first. It does not say what was seen, since that differs from class to class."""

    posters: tuple[Poster, ...]

    def __post_init__(self) -> None:
        if len(self.posters) > MAX_POSTERS:
            raise ValueError(f"a pack holds at most {MAX_POSTERS} posters")


RECORD = saves.Format("gallery poster", 1, Entry, max_bytes=2_500_000)
PACK = saves.Format("poster pack", 1, Pack, max_bytes=9_000_000)


def matches_deck(poster: Poster) -> bool:
    """Whether its number still belongs to the face that was drawn."""
    return suspects()[poster.offender - 1].variants == poster.features


def raceable(poster: Poster) -> bool:
    return matches_deck(poster) and not poster.drawing.blank


@dataclass(frozen=True)
class Gallery:
    """`entries` are newest first. Each change gives a new gallery."""

    entries: tuple[Entry, ...] = ()

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Gallery":
        """As many of `entries` as fit, the oldest taking their places first."""
        hung: list[Entry] = []
        size = 0
        for entry in sorted(entries, key=lambda entry: (entry.added, entry.id)):
            if len(hung) < MAX_POSTERS and size + entry.size <= MAX_BYTES:
                hung.append(entry)
                size += entry.size
        return cls(tuple(reversed(hung)))

    @property
    def posters(self) -> tuple[Poster, ...]:
        return tuple(entry.poster for entry in self.entries)

    @property
    def share_used(self) -> float:
        """From 0 to 1, by whichever limit is nearer."""
        size = sum(entry.size for entry in self.entries)
        return max(len(self.entries) / MAX_POSTERS, size / MAX_BYTES)

    def find(self, poster_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == poster_id), None)

    def for_race(self, count: int, rng: Random) -> list[Poster]:
        """Up to `count` posters that can be solved, the least seen first."""
        shuffled = rng.sample(self.entries, len(self.entries))
        in_turn = sorted(shuffled, key=lambda entry: entry.seen)
        return list(islice((entry.poster for entry in in_turn if entry.raceable), count))

    def keeping(self, poster: Poster, now: int) -> "Gallery":
        """With `poster` added as seen once, or with its new grades."""
        # What could not be read back is refused now, and a point's 1 becomes the 1.0 it will be.
        poster = msgspec.json.decode(msgspec.json.encode(poster), type=Poster)
        if held := self.find(poster.id):
            regraded = replace(held.poster, grades=poster.grades)
            return self._swapping(held, replace(held, poster=regraded))
        grown = Gallery((Entry(poster, self._next(now), seen=1), *self.entries))
        if grown.share_used > 1:
            raise GalleryFull(
                f"The gallery is full, so this poster was not kept. It holds {_LIMIT}. "
                "Export a pack, then delete some posters."
            )
        return grown

    def having_seen(self, poster: Poster) -> "Gallery":
        held = self.find(poster.id)
        return self._swapping(held, replace(held, seen=held.seen + 1)) if held else self

    def without(self, poster_id: str) -> "Gallery":
        return Gallery(tuple(entry for entry in self.entries if entry.id != poster_id))

    def pack(self) -> bytes:
        return PACK.dump(Pack(self.posters)).encode()

    def with_pack(self, raw: bytes | str, now: int) -> "Gallery":
        """With every poster of the pack that it lacks, unseen. It takes all of them or none."""
        known, new = {entry.id for entry in self.entries}, []
        for added, poster in enumerate(reversed(PACK.load(raw).posters), start=self._next(now)):
            entry = Entry(poster, added, seen=0)
            if entry.id not in known:
                known.add(entry.id)
                new.append(entry)
        grown = Gallery((*reversed(new), *self.entries))
        if grown.share_used > 1:
            raise GalleryFull(
                f"There is no room for this pack's {count(len(new), 'new poster')}, so nothing was "
                f"added. The gallery holds {_LIMIT}. Export a pack, then delete some posters."
            )
        return grown

    def _next(self, now: int) -> int:
        """Later than every entry, even if the computer's clock has been put back."""
        return max(now, self.entries[0].added + 1) if self.entries else now

    def _swapping(self, old: Entry, new: Entry) -> "Gallery":
        return Gallery(tuple(new if entry is old else entry for entry in self.entries))
