"""Paths that can be mirrored, bent, written as SVG and traced as points.

Faces are drawn on a sheet 200 units square, with x = 0 down its middle and y = 0 at its top.
"""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

Point = tuple[float, float]
Polyline = tuple[Point, ...]
Step = tuple[str, tuple[Point, ...]]


@dataclass(frozen=True)
class Path:
    """Absolute SVG steps (M, L, Q, C and Z), and O for an oval given by its centre and radii."""

    steps: tuple[Step, ...] = ()

    def __add__(self, other: "Path") -> "Path":
        return Path(self.steps + other.steps)

    def then(self, other: "Path") -> "Path":
        """Carry on into `other` without lifting the pen."""
        return Path((*self.steps, ("L", other.steps[0][1]), *other.steps[1:]))

    def closed(self) -> "Path":
        return Path((*self.steps, ("Z", ())))

    def bent(self, move: Callable[[Point], Point]) -> "Path":
        """Move every point. An oval goes with its centre and keeps its size."""
        return Path(
            tuple(
                (verb, (move(points[0]), points[1]) if verb == "O" else tuple(map(move, points)))
                for verb, points in self.steps
            )
        )

    def shifted(self, dx: float, dy: float) -> "Path":
        return self.bent(lambda point: (point[0] + dx, point[1] + dy))

    def scaled(self, factor: float, about: Point) -> "Path":
        x, y = about
        return self.bent(lambda point: (x + (point[0] - x) * factor, y + (point[1] - y) * factor))

    def mirrored(self) -> "Path":
        return self.bent(lambda point: (-point[0], point[1]))

    def paired(self) -> "Path":
        """This and its mirror image."""
        return self + self.mirrored()

    def backwards(self) -> "Path":
        """One open line, from its other end."""
        steps: list[Step] = [
            (verb, (*points[-2::-1], before[-1]))
            for (_, before), (verb, points) in pairwise(self.steps)
        ]
        return Path((("M", self.steps[-1][1][-1:]), *reversed(steps)))

    def halved(self, longest: float) -> "Path":
        """The same line with its long cubics cut in two, so that it bends more truly."""
        steps = [self.steps[0]]
        for (_, before), (verb, points) in pairwise(self.steps):
            if verb == "C" and math.dist(before[-1], points[-1]) > longest:
                a, b, c = _between((before[-1], *points), 0.5)
                d, e = _between((a, b, c), 0.5)
                steps += [("C", (a, d, *_between((d, e), 0.5))), ("C", (e, c, points[-1]))]
            else:
                steps.append((verb, points))
        return Path(tuple(steps))

    def traced(self, spacing: float) -> list[Polyline]:
        """Each separate line as points, roughly `spacing` apart."""
        lines: list[list[Point]] = []
        for verb, points in self.steps:
            if verb == "M":
                lines.append([points[0]])
            elif verb == "O":
                centre, radii = points
                count = max(12, math.ceil(math.tau * max(radii) / spacing))
                lines.append(arc(centre, radii, 0, 360, count))
            else:
                lines[-1] += _curve((lines[-1][-1], *(points or lines[-1][:1])), spacing)
        return [tuple(line) for line in lines]

    def data(self) -> str:
        """The `d` attribute, in relative steps to the nearest half unit to keep it short."""
        text = ""
        x = y = 0.0
        for verb, exact in self.steps:
            points = [(round(px * 2) / 2, round(py * 2) / 2) for px, py in exact]
            if verb == "O":
                (cx, cy), (rx, ry) = points
                halves = (rx, ry, 0, 1, 0, 2 * rx, 0, rx, ry, 0, 1, 0, -2 * rx, 0)
                text += f"M{_numbers(cx - rx, cy)}a{_numbers(*halves)}"
            elif verb == "Z":
                text += "z"
            else:
                offsets = [n for px, py in points for n in (px - x, py - y)]
                x, y = points[-1]
                text += f"M{_numbers(x, y)}" if verb == "M" else verb.lower() + _numbers(*offsets)
        return text


def path(text: str) -> Path:
    """Read steps such as "M0 0 Q5 9 10 0 O20 0 4 4". Every step names its verb."""
    steps = []
    for verb, rest in re.findall(r"([MLQCZO])([^A-Z]*)", text):
        numbers = [float(number) for number in rest.split()]
        steps.append((verb, tuple(zip(numbers[::2], numbers[1::2], strict=True))))
    return Path(tuple(steps))


def across(right_half: str) -> Path:
    """An open line from left to right, given its half from the middle rightwards."""
    half = path(right_half)
    return half.mirrored().backwards() + Path(half.steps[1:])


def symmetric(right_half: str) -> Path:
    """A closed shape, given the half that starts and ends on the middle line."""
    return across(right_half).closed()


def through(points: list[Point]) -> Path:
    """Straight lines from point to point."""
    return Path((("M", (points[0],)), *(("L", (point,)) for point in points[1:])))


def scalloped(points: list[Point], bulge: float) -> Path:
    """A bump between each point and the next, on the left of the way of travel."""
    steps: list[Step] = [("M", (points[0],))]
    for (x0, y0), (x1, y1) in pairwise(points):
        peak = ((x0 + x1) / 2 + (y1 - y0) * bulge, (y0 + y1) / 2 - (x1 - x0) * bulge)
        steps.append(("Q", (peak, (x1, y1))))
    return Path(tuple(steps))


def arc(centre: Point, radii: Point, start: float, end: float, count: int) -> list[Point]:
    """The ends of `count` equal pieces of an oval. Degrees run clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * n / count) for n in range(count + 1))
    return [
        (centre[0] + radii[0] * math.cos(a), centre[1] + radii[1] * math.sin(a)) for a in angles
    ]


def encloses(outline: Polyline, point: Point) -> bool:
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise((*outline, outline[0]))
    )
    return crossings % 2 == 1


def _between(points: Polyline, t: float) -> Polyline:
    return tuple(
        (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for (x0, y0), (x1, y1) in pairwise(points)
    )


def _curve(controls: Polyline, spacing: float) -> Iterator[Point]:
    count = math.ceil(sum(math.dist(a, b) for a, b in pairwise(controls)) / spacing)
    for n in range(1, count + 1):
        points = controls
        while len(points) > 1:
            points = _between(points, n / count)
        yield points[0]


def _numbers(*values: float) -> str:
    text = " ".join(f"{value:g}" for value in values).replace(" -", "-")
    return re.sub(r"\b0\.", ".", text)
