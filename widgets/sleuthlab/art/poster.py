"""A sketch and the wanted poster round it, laid out once for the screen and for paper."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sleuthlab.art import svg
from sleuthlab.art.faces.paths import Point, arc
from sleuthlab.art.palette import INK, MANILA, MUTED, PAPER, RED
from sleuthlab.text import isolated

SHEET = "#ffffff"
SIDE = 1000

_CUE = 'pathLength="1" style="--starts:{:.3f}s;--lasts:{:.3f}s" '
# A name from a pack may hold these, and no XML file may.
_UNPRINTABLE = dict.fromkeys([*range(32), 0xFFFE, 0xFFFF], " ")
_PAST_THE_ALPHABETS = "\u0900"  # Latin, Greek, Cyrillic, Hebrew and Arabic come before it.

# Drawn rather than typed, because few fonts have all three. Each fits a square from -1 to 1.
_GRADE_MARKS: Mapping[str, Sequence[Sequence[Point]]] = {
    "good": [arc((0, 0), (1, 1), 0, 360, 32)],
    "okay": [[(0, -1), (1.1, 0.9), (-1.1, 0.9), (0, -1)]],
    "no": [[(-0.9, -0.9), (0.9, 0.9)], [(0.9, -0.9), (-0.9, 0.9)]],
}


@dataclass(frozen=True)
class Line:
    """A line with round ends. One point makes a dot.

    `timing` is for a replay: the second at which it starts to be drawn, and how long that lasts.
    """

    points: Sequence[Point]
    width: float
    colour: str
    timing: tuple[float, float] | None = None

    @cached_property
    def course(self) -> str:
        # The first point twice, so that a dot has a segment to put its round ends on.
        return " ".join(f"{x:.5g},{y:.5g}" for x, y in (self.points[0], *self.points))


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    colour: str


@dataclass(frozen=True)
class Words:
    """Centred on x, standing on y."""

    text: str
    x: float
    y: float
    size: float
    colour: str = INK


@dataclass(frozen=True)
class Picture:
    """Inside another picture it sits at (x, y), and nothing spills over its edge."""

    width: int
    height: int
    colour: str
    items: Sequence["Line | Box | Words | Picture"]
    x: int = 0
    y: int = 0

    def svg(self) -> str:
        ground = Box(0, 0, self.width, self.height, self.colour)
        return svg.document(self.width, self.height, *map(_element, [ground, *self.items]))


def sketch(lines: Iterable[Line]) -> Picture:
    """A square sheet of lines whose points and widths are in 0..1."""
    scaled = [
        Line([(x * SIDE, y * SIDE) for x, y in line.points], line.width * SIDE, line.colour)
        for line in lines
    ]
    return Picture(SIDE, SIDE, SHEET, scaled)


def wanted(
    face: Picture,
    charge: str,
    grades: Mapping[str, str | None],
    number: int | None,
    artist: str = "",
) -> Picture:
    """The poster. `grades` are "good", "okay" or "no" by part, and `number` is the offender's."""
    items: list[Line | Box | Words | Picture] = [
        _rule(22, 22, 1096, 1536, 10),
        Words("WANTED", 570, 205, 180, RED),
        Picture(SIDE, SIDE, face.colour, face.items, 70, 250),
        _rule(70, 250, SIDE, SIDE, 8),
        Words(isolated(charge), 570, 1318, _fitting(charge, 56)),
        Words(artist and f"drawn by {isolated(artist)}", 570, 1367, 34, MUTED),
        Box(880, 1385, 190, 135, INK),
        Words("No. ?" if number is None else f"No. {number}", 975, 1468, 44, PAPER),
    ]
    for index, (part, grade) in enumerate(grades.items()):
        left = 70 + 135 * index
        items += [
            Box(left, 1385, 123, 135, PAPER),
            Words("shape" if part == "contour" else part, left + 61, 1506, 25, MUTED),
            *(_grade_lines(grade, (left + 61, 1434), 30, RED) if grade else ()),
        ]
    return Picture(1140, 1580, MANILA, items)


def grade_mark(grade: str) -> str:
    """○, △ or × as an icon in the colour of the text beside it."""
    return svg.document(24, 24, *map(_element, _grade_lines(grade, (12, 12), 9, "currentColor")))


def _fitting(text: str, largest: float) -> float:
    """A size of type that keeps it inside the poster, whichever font the browser has."""

    def letters(sign: str) -> float:
        if unicodedata.category(sign) in ("Mn", "Cf"):
            return 0
        if unicodedata.east_asian_width(sign) in ("W", "F"):
            return 1.7 if sign.isalpha() else 2
        return 1 if sign < _PAST_THE_ALPHABETS else 1.25

    return min(largest, 1650 / max(1, sum(map(letters, text))))


def _grade_lines(grade: str, centre: Point, radius: float, colour: str) -> list[Line]:
    across, down = centre
    return [
        Line([(across + x * radius, down + y * radius) for x, y in points], radius / 3, colour)
        for points in _GRADE_MARKS[grade]
    ]


def _rule(x: float, y: float, width: float, height: float, weight: float) -> Line:
    right, foot = x + width, y + height
    return Line([(x, y), (right, y), (right, foot), (x, foot), (x, y)], weight, INK)


def _element(item: Line | Box | Words | Picture) -> str:
    match item:
        case Line(_, width, colour):
            cue = _CUE.format(*item.timing) if item.timing else ""
            return (
                f'<polyline points="{item.course}" fill="none" stroke="{colour}" {cue}'
                f'stroke-width="{width:.3g}" stroke-linecap="round" stroke-linejoin="round"/>'
            )
        case Box(x, y, width, height, colour):
            return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'
        case Words(text, x, y, size, colour):
            return svg.text(text.translate(_UNPRINTABLE), x, y, size, colour, svg.SLAB)
        case Picture():
            return svg.place(item.svg(), item.x, item.y, item.width, item.height)
