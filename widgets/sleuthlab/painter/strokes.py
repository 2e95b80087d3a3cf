"""A drawing as a notebook has it: lists of (x, y), with no pens and no eraser."""

import reprlib
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from numbers import Real
from typing import Any

from sleuthlab.art.faces.paths import Polyline
from sleuthlab.painter.drawing import (
    MAX_POINTS,
    MAX_STROKE_POINTS,
    MAX_STROKES,
    Drawing,
    SheetFull,
    Stroke,
)

Strokes = tuple[Polyline, ...]

_TOO_MANY = f"A sheet holds at most {MAX_STROKES:,} strokes and {MAX_POINTS:,} points."


def visible_strokes(drawing: Drawing) -> Strokes:
    """The ink that can be seen. A line that the eraser has cut gives each piece that is left."""
    return tuple(stroke.points for stroke in _visible(drawing))


def checked_strokes(strokes: object) -> Strokes:
    """From lists, tuples or arrays. A ValueError names what is wrong."""
    lines, room = [], MAX_POINTS
    for number, stroke in enumerate(_some("strokes", strokes, MAX_STROKES), 1):
        which = f"Stroke {number} of strokes"
        line = tuple(_point(which, point) for point in _some(which, stroke, room))
        room -= len(line)
        lines.append(line)
    return tuple(filter(None, lines))


def drawing_of(strokes: Strokes, before: Drawing) -> Drawing:
    """A stroke that could be seen `before` keeps its pen."""
    known = {stroke.points: stroke for stroke in _visible(before)}
    lines = (line for stroke in strokes for line in _in_lengths(_rounded(stroke)))
    try:
        return Drawing(tuple(known.get(line) or Stroke(line) for line in lines))
    except SheetFull:
        raise ValueError(_TOO_MANY) from None


def _some(name: str, items: object, most: int) -> list[Any]:
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise ValueError(f"{name} must be a list, not {reprlib.repr(items)}.")
    if len(taken := list(islice(items, most + 1))) > most:
        raise ValueError(_TOO_MANY)
    return taken


def _point(which: str, point: Any) -> tuple[float, float]:
    pair = list(islice(point, 3)) if isinstance(point, Iterable) else []
    if len(pair) != 2 or not all(isinstance(each, Real) and 0 <= float(each) <= 1 for each in pair):
        raise ValueError(
            f"{which} has {reprlib.repr(point)}, which is not a point (x, y) with both from 0 to 1."
        )
    return float(pair[0]), float(pair[1])


def _rounded(points: Iterable[Iterable[float]]) -> Polyline:
    """As the browser rounds them, so that a full sheet still fits a saved file."""
    return tuple((round(abs(x), 4), round(abs(y), 4)) for x, y in points)


def _in_lengths(line: Polyline) -> Iterator[Polyline]:
    for start in range(0, max(1, len(line) - 1), MAX_STROKE_POINTS - 1):
        yield line[start : start + MAX_STROKE_POINTS]


def _visible(drawing: Drawing) -> list[Stroke]:
    ink = [stroke for stroke in drawing.strokes if not stroke.pen.erases]
    if len(ink) in (0, len(drawing.strokes)):
        return ink
    # numpy is slow to load, and is needed only once the eraser has been used.
    import numpy as np

    left, whole = drawing.visible(), iter(np.bincount(Drawing(tuple(ink)).visible().stroke))
    pieces = []
    for number, stroke in enumerate(drawing.strokes):
        if stroke.pen.erases:
            continue
        steps = left.only(left.stroke == number)
        if len(steps) == next(whole):
            pieces.append(stroke)
        elif steps:
            tails, heads = steps.at - steps.run / 2, steps.at + steps.run / 2
            cuts = np.flatnonzero(np.abs(tails[1:] - heads[:-1]).max(1) > 1e-9) + 1
            for starts, ends in zip(np.split(tails, cuts), np.split(heads, cuts), strict=True):
                line = _rounded([*starts.tolist(), ends[-1].tolist()])
                pieces += [Stroke(each, stroke.pen, stroke.part) for each in _in_lengths(line)]
    return _fitting(pieces)


def _fitting(pieces: list[Stroke]) -> list[Stroke]:
    """Cutting up a full sheet can leave more than one holds. The smallest crumbs are left out."""
    largest = sorted(range(len(pieces)), key=lambda at: -len(pieces[at].points))[:MAX_STROKES]
    totals = accumulate(len(pieces[at].points) for at in largest)
    return [pieces[at] for at in sorted(largest[: sum(total <= MAX_POINTS for total in totals)])]
