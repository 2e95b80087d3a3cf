"""The contours, and how whatever is drawn for the standard head is fitted to each."""

import math
from bisect import bisect
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from sleuthlab.art.faces.paths import Path, Point, Polyline, symmetric

CENTRE = (0.0, 100.0)


@dataclass(frozen=True)
class Head:
    outline: Path

    @cached_property
    def edge(self) -> Polyline:
        return self.outline.traced(4)[0]

    def half_width(self, y: float) -> float:
        return max(
            x0 + (x1 - x0) * (y - y0) / (y1 - y0)
            for (x0, y0), (x1, y1) in pairwise(self.edge)
            if (y0 > y) != (y1 > y)
        )

    def jaw(self, top: float) -> list[Point]:
        """The edge below a height, from right to left."""
        right = [(x, y) for x, y in self.edge if x > 0 and y > top]
        right = [(self.half_width(top), top), *right[:-1:2], right[-1]]
        return right + [(-x, y) for x, y in reversed(right)]

    def fit(self, hair: Path) -> Path:
        """Bend hair so that what lay on the standard head's edge lies on this one's."""
        return hair.halved(50).bent(self._fit_point)

    def pin(self, ear: Path) -> Path:
        """Set on the right of the head, unbent, a path drawn about (0, 0)."""
        x, y = self.half_width(99), 99
        lean = 0.7 * math.atan2(self.half_width(88) - self.half_width(110), 22)
        cos, sin = math.cos(lean), math.sin(lean)
        return ear.bent(lambda p: (x + p[0] * cos - p[1] * sin, y + p[0] * sin + p[1] * cos))

    @cached_property
    def _crown(self) -> list[Point]:
        """The right of the edge, as (angle from upright, distance from the centre)."""
        return sorted(_polar(point) for point in self.edge if point[0] >= 0)

    def _reach(self, angle: float) -> float:
        after = bisect(self._crown, (angle, math.inf))
        (a0, r0), (a1, r1) = self._crown[after - 1 : after + 1]
        return r0 + (r1 - r0) * (angle - a0) / (a1 - a0)

    def _fit_point(self, point: Point) -> Point:
        x, y = point
        angle, distance = _polar((x, min(y, CENTRE[1])))
        standard = STANDARD._reach(angle)
        # Away from the scalp, hair smooths over the skull's corners.
        spread = 0.45 * _ramp(abs(distance - standard), 1, 9)
        near = [abs(angle + spread * step) for step in (-1, -0.5, 0, 0.5, 1)]
        gaps = [self._reach(a) - STANDARD._reach(a) for a in near]
        push = max(sum(gaps) / len(gaps), gaps[2] - 3) * min(1, distance / standard) ** 2
        if distance > standard and push < 0:
            push *= 1 - 0.5 * _ramp(distance - standard, 1, 9)
        # Big hair keeps most of its own outline, and long hair hangs free of the jaw.
        push *= 1 - 0.85 * _ramp(distance - standard, 6, 28)
        push *= 1 - 0.7 * _ramp(y, 104, 150)
        return x + math.copysign(1, x) * push * math.sin(angle), y - push * math.cos(angle)


def _polar(point: Point) -> Point:
    x, up = abs(point[0]), CENTRE[1] - point[1]
    return math.atan2(x, up), math.hypot(x, up)


def _ramp(value: float, low: float, high: float) -> float:
    return min(1, max(0, (value - low) / (high - low)))


def _head(right_half: str) -> Head:
    return Head(symmetric(right_half))


STANDARD = _head("M0 40 C34 40 55 62 55 100 C55 140 32 167 0 167")

CONTOURS = {
    "round": _head("M0 40 C34 40 62 68 62 102 C62 136 34 164 0 164"),
    "square": _head("M0 41 Q18 41 32 42 Q54 44 55 66 L56 146 Q56 164 38 165 Q18 166 0 166"),
    "pointed": _head("M0 40 C34 40 61 46 61 76 C61 108 38 148 11 170 Q5 175 0 175"),
    "long": _head("M0 33 C28 33 46 48 46 80 L46 126 C46 160 27 179 0 179"),
    "pear": _head("M0 39 C28 39 44 54 46 82 C47 102 65 110 65 133 C65 159 34 170 0 170"),
    "diamond": _head(
        "M0 38 C18 38 31 45 39 60 L62 106 Q67 116 60 125 L25 164 Q19 171 9 171 L0 171"
    ),
}
