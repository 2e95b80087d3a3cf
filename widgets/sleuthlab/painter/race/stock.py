"""The ten posters of a race: the gallery's, topped up with the computer's own.

A save holds no drawing. It names the gallery's posters, and says how the others were drawn.
"""

from collections.abc import Sequence
from operator import eq
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from sleuthlab.painter import hand
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.gallery import Gallery
from sleuthlab.painter.memory import similar
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.race.rules import POSTERS
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import PARTS, VARIANTS, Suspect, suspects
from sleuthlab.painter.testimony import script

_ARTIST = "the computer"
_FLAWS = (0, 1, 1, 2)


class Recipe(Struct, frozen=True):
    """What the computer drew for each of PARTS, with None for a part that it left out."""

    drawn: tuple[str | None, ...]
    wobble: Annotated[float, Meta(ge=0, le=2)]
    seed: int

    def __post_init__(self) -> None:
        for part, variant in zip(PARTS, self.drawn, strict=True):
            if variant is not None and variant not in VARIANTS[part]:
                raise ValueError(f"{part} has no variant called {variant[:30]!r}")

    def drawing(self) -> Drawing:
        return hand.draw(dict(zip(PARTS, self.drawn, strict=True)), Random(self.seed), self.wobble)


class Entry(Struct, frozen=True):
    """A poster with its sheet left `blank`, and its recipe or its id in the gallery."""

    blank: Poster
    source: Recipe | str


def gather(gallery: Gallery, rng: Random) -> tuple[Entry, ...]:
    used = gallery.for_race(POSTERS, rng)
    return topped_up([Entry(replace(poster, drawing=Drawing()), poster.id) for poster in used], rng)


def topped_up(entries: Sequence[Entry], rng: Random) -> tuple[Entry, ...]:
    """Ten, shuffled. Each top-up is of a suspect that no other poster shows."""
    more = [_top_up(each, rng) for each in rng.sample(_unused(entries), POSTERS - len(entries))]
    return tuple(rng.sample([*entries, *more], POSTERS))


def borrowed(entries: Sequence[Entry]) -> frozenset[str]:
    """The ids of those that the computer did not draw for this race."""
    return frozenset(entry.source for entry in entries if isinstance(entry.source, str))


def another(entries: Sequence[Entry], rng: Random) -> Entry:
    """In place of one that is withdrawn. Its suspect is new, so what was seen is no help."""
    return _top_up(rng.choice(_unused(entries)), rng)


def _unused(entries: Sequence[Entry]) -> list[Suspect]:
    return [s for s in suspects() if all(s.number != e.blank.offender for e in entries)]


def _top_up(suspect: Suspect, rng: Random) -> Entry:
    drawn = _flawed(suspect, rng)
    grades = tuple(
        Grade.GOOD if variant == true else Grade.OKAY if variant else Grade.NO
        for variant, true in zip(drawn, suspect.variants, strict=True)
    )
    charge = rng.choice(script().crime).charge
    blank = Poster(Drawing(), _ARTIST, True, charge, suspect.number, suspect.variants, grades)
    return Entry(blank, Recipe(drawn, round(rng.uniform(0.7, 1.6), 2), rng.getrandbits(32)))


def _flawed(suspect: Suspect, rng: Random) -> tuple[str | None, ...]:
    """A part or two left out or taken for a look-alike, but never so that another face fits."""
    drawn: dict[str, str | None] = dict(suspect.parts)
    for part in rng.sample(PARTS, rng.choice(_FLAWS)):
        true = suspect.parts[part]
        if rng.random() < 0.6:
            drawn[part] = rng.choice(similar(part, true))
        elif part != "contour":
            drawn[part] = None
        fits = {s.number: sum(map(eq, s.variants, drawn.values())) for s in suspects()}
        if fits.pop(suspect.number) <= max(fits.values()):
            drawn[part] = true
    return tuple(drawn.values())
