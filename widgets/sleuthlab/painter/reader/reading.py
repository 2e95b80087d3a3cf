"""Reading a part or a poster, and what follows from it: a likeness, a grade, a ranking."""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from types import MappingProxyType

import numpy as np

from sleuthlab.painter.drawing import MAX_POINTS, MAX_STROKES, Drawing, SheetFull
from sleuthlab.painter.reader import networks
from sleuthlab.painter.reader.features import Frame, boxed, part_features
from sleuthlab.painter.reader.sorting import sort_ink
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import COUNT, PARTS, VARIANTS, suspects
from sleuthlab.painter.trace import Floats, Ints, Trace, traced

SURE = 0.7
_RULED_OUT = 0.03
_PLAUSIBLE = 0.25
# The share of parts that are taken to be misremembered, misheard or misread.
_MISTAKES = 0.15
# The turns are taken at their word where that makes the parts this much clearer.
_CLEARER = 0.2
# How far off the sheet a point may stray, as a rounding error or an overshoot does.
_MARGIN = 0.5


@dataclass(frozen=True)
class Reading:
    """`parts` has each variant's probability, and `inked` names the parts that may have ink.

    Some of a `muddled` part's ink could be another's. `owners` has each stroke's likeliest part,
    or None for one that leaves no ink.
    """

    parts: Mapping[str, Mapping[str, float]]
    inked: frozenset[str]
    muddled: frozenset[str] = frozenset()
    owners: tuple[str | None, ...] = ()

    def drawn(self, part: str) -> bool:
        """False only if none of the ink could be this part."""
        _check_part(part)
        return part in self.inked

    def looks_like(self, part: str) -> str | None:
        """None for a blank, a scribble, or a drawing that could be several things."""
        _check_part(part)
        return next((name for name, chance in self.parts[part].items() if chance >= SURE), None)

    def grade(self, part: str, true_variant: str) -> Grade | None:
        """Okay is a drawing halfway between the truth and one other variant. None is not sure."""
        drawn, chances = self.drawn(part), self.parts[part]
        if true_variant not in chances:
            raise ValueError(f"{part} has no variant called {true_variant!r:.40}")
        truth = chances[true_variant]
        rival = max(chance for name, chance in chances.items() if name != true_variant)
        if not drawn or (rival >= SURE and truth < _RULED_OUT and part not in self.muddled):
            return Grade.NO
        if truth >= SURE:
            return Grade.GOOD
        if truth >= _PLAUSIBLE and _PLAUSIBLE <= rival < SURE and truth + rival >= 0.85:
            return Grade.OKAY
        return None

    @cached_property
    def doubt(self) -> float:
        """The chance that the likeliest suspect is the wrong one."""
        return 1 - self.ranking()[0][1]

    def ranking(self, among: Sequence[int] | None = None) -> list[tuple[int, float]]:
        """Suspects' numbers and probabilities, best first, and the lower number first in a tie."""
        numbers = range(1, COUNT + 1)
        for number in among or ():
            if number not in numbers:
                raise ValueError(f"suspects are numbered 1 to {COUNT}, unlike {number!r:.40}")
        fits = {
            suspect.number: math.prod(
                (1 - _MISTAKES) * self.parts[part][variant] + _MISTAKES / len(VARIANTS[part])
                for part, variant in suspect.parts.items()
            )
            for suspect in suspects()
            if among is None or suspect.number in among
        }
        total = sum(fits.values())
        return sorted(((n, fit / total) for n, fit in fits.items()), key=lambda pair: -pair[1])


def read_part(part: str, strokes: Iterable[Iterable[Sequence[float]]]) -> dict[str, float]:
    """The probability of each variant of a part. Strokes are lists of (x, y) in 0..1, y down.

    A blank gives every variant the same probability, and a scribble nearly so.
    """
    _check_part(part)
    return _chances(part, traced(_lines(strokes)), None)


def read_poster(drawing: Drawing) -> Reading:
    """Read all six parts from the ink that can be seen, whenever it was drawn."""
    ink = drawing.visible()
    found = sort_ink(ink, [stroke.part for stroke in drawing.strokes])
    sharings = [found.owners, found.turns] if found.nearly_on_time else [found.owners]
    readings = [_read_parts(ink, sharing) for sharing in sharings]
    best = int(_clearness(readings[-1]) > _clearness(readings[0]) + _CLEARER)
    owners = dict(zip(ink.stroke.tolist(), sharings[best].tolist(), strict=True))
    return Reading(
        MappingProxyType(readings[best]),
        frozenset(compress(PARTS, ~found.blank)),
        frozenset(compress(PARTS, found.muddled)),
        tuple(PARTS[owners[n]] if n in owners else None for n in range(len(drawing.strokes))),
    )


def filled_in(begun: Drawing, sketch: Drawing) -> Drawing:
    """`begun`, with the parts that it lacks taken from the computer's `sketch`, if they fit."""
    present = set(read_poster(begun).owners)
    with suppress(SheetFull):
        return begun.plus(stroke for stroke in sketch.strokes if stroke.part not in present)
    return begun


def _read_parts(ink: Trace, owners: Ints) -> dict[str, Mapping[str, float]]:
    inks = {part: ink.only(owners == n) for n, part in enumerate(PARTS)}
    face = boxed(inks["contour"].at) if inks["contour"] else None
    return {part: MappingProxyType(_chances(part, inks[part], face)) for part in PARTS}


def _clearness(parts: Mapping[str, Mapping[str, float]]) -> float:
    return sum(max(chances.values()) for chances in parts.values())


def _chances(part: str, ink: Trace, face: Frame | None) -> dict[str, float]:
    names = VARIANTS[part]
    if not ink:
        return dict.fromkeys(names, 1 / len(names))
    features = part_features(ink, None if part == "contour" else face)
    *chances, scribble = networks.chances(part, features).tolist()
    return {name: p + scribble / len(names) for name, p in zip(names, chances, strict=True)}


def _check_part(part: str) -> None:
    if not isinstance(part, str) or part not in PARTS:
        raise ValueError(f"there is no part called {part!r:.40}: choose from {', '.join(PARTS)}")


def _lines(strokes: Iterable[Iterable[Sequence[float]]]) -> list[Floats]:
    if isinstance(strokes, str | bytes) or not isinstance(strokes, Iterable):
        raise ValueError("strokes must be a list of strokes, each a list of (x, y) points")
    lines, points = [], 0
    for number, stroke in enumerate(strokes, start=1):
        try:
            line = np.array(stroke if isinstance(stroke, np.ndarray) else list(stroke))
        except (TypeError, ValueError):
            line = np.array(None)
        points += line.size // 2
        if number > MAX_STROKES or points > MAX_POINTS:
            raise ValueError(f"the most is {MAX_STROKES:,} strokes and {MAX_POINTS:,} points")
        if line.shape[:1] == (0,):
            continue
        if line.ndim != 2 or line.shape[1] != 2 or line.dtype.kind not in "iuf":
            raise ValueError(f"stroke {number} is not a list of (x, y) points made of numbers")
        line = line.astype(float)
        if not (near := (np.abs(line - 0.5) <= 0.5 + _MARGIN).all(1)).all():
            x, y = line[~near][0]
            raise ValueError(
                f"stroke {number} has the point ({x:g}, {y:g}): x and y must be 0 to 1"
            )
        lines.append(line)
    return lines
