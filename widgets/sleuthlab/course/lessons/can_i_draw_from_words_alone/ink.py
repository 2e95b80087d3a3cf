"""A drawing made small enough to live in a hand-in file."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.art.faces.paths import Point, Polyline
from sleuthlab.painter.drawing import MAX_STROKE_POINTS, Drawing, Ink, Pen, SheetFull, Size, Stroke
from sleuthlab.painter.suspects import PARTS

MAX_LINES = 500
MAX_POINTS = 8_000

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_BASE = len(_DIGITS)
_FAR_EDGE = _BASE**2 - 1
_A_POINT = 4
_UNSEEN = 0.0012  # About half a pixel.


class Line(Struct, frozen=True, array_like=True):
    """A stroke. Each point of `course` is two digits of base 32 for x, then two for y."""

    part: str | None
    size: Size
    ink: Ink
    course: Annotated[str, Meta(pattern=rf"\A(?:[0-9a-v]{{4}}){{1,{MAX_STROKE_POINTS}}}\Z")]

    def __post_init__(self) -> None:
        if self.part is not None and self.part not in PARTS:
            raise ValueError(f"there is no part called {self.part[:30]!r}")


Sketch = tuple[Line, ...]


def check_room(sketch: Sketch) -> None:
    points = sum(len(line.course) for line in sketch) // _A_POINT
    if len(sketch) > MAX_LINES or points > MAX_POINTS:
        raise SheetFull("The sheet is full. Undo or clear to make room.")


def pack(drawing: Drawing) -> Sketch:
    """Raises SheetFull for a drawing that is too big."""
    sketch = tuple(map(_line, drawing.strokes))
    check_room(sketch)
    return sketch


def unpack(sketch: Sketch) -> Drawing:
    return Drawing(tuple(map(_stroke, sketch)))


@lru_cache(maxsize=2 * MAX_LINES)
def _line(stroke: Stroke) -> Line:
    steps = (round(value * _FAR_EDGE) for point in _corners(stroke.points) for value in point)
    course = "".join(_DIGITS[step // _BASE] + _DIGITS[step % _BASE] for step in steps)
    return Line(stroke.part, stroke.pen.size, stroke.pen.ink, course)


@lru_cache(maxsize=2 * MAX_LINES)
def _stroke(line: Line) -> Stroke:
    pairs = range(0, len(line.course), 2)
    values = [int(line.course[at : at + 2], _BASE) / _FAR_EDGE for at in pairs]
    points = tuple(zip(values[::2], values[1::2], strict=True))
    return Stroke(points, Pen(line.size, line.ink), line.part)


def _corners(points: Polyline) -> Sequence[Point]:
    """The points that give the line its shape, by Douglas and Peucker's method."""
    kept, spans = {0, len(points) - 1}, [(0, len(points) - 1)]
    while spans:
        start, end = spans.pop()
        strays = (
            (_off(points[at], points[start], points[end]), at) for at in range(start + 1, end)
        )
        far, at = max(strays, default=(0, start))
        if far > _UNSEEN:
            kept.add(at)
            spans += (start, at), (at, end)
    return [points[at] for at in sorted(kept)]


def _off(point: Point, start: Point, end: Point) -> float:
    """How far `point` is from the segment."""
    x, y = point[0] - start[0], point[1] - start[1]
    across, down = end[0] - start[0], end[1] - start[1]
    along = min(1, max(0, (x * across + y * down) / (across**2 + down**2 or 1)))
    return math.hypot(x - along * across, y - along * down)
