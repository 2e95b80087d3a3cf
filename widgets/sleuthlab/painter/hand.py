"""The computer detective's hand: the parts it was told of, drawn as a person would draw them."""

import math
from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate, groupby, pairwise
from random import Random

from sleuthlab.art import faces
from sleuthlab.art.faces.hair import HAIRSTYLES
from sleuthlab.art.faces.heads import CONTOURS
from sleuthlab.art.faces.paths import Point, Polyline, encloses
from sleuthlab.painter.drawing import Drawing, Pen, Size, Stroke

# Lengths are shares of the sheet's side.
_MARGIN = 0.04
_SMALL = 0.13
_DOT = 0.035

Move = Callable[[Point], Point]


def draw(parts: Mapping[str, str | None], rng: Random, wobble: float = 1) -> Drawing:
    """A poster of the parts in the order given. None is left blank, and a wobble of 0 is neat.

    With the same seed a part comes out the same whatever follows it, except that the outline of
    the head thins to a guide line where hair or a beard covers it.
    """
    seed = rng.getrandbits(64)
    slant = _slant(Random(seed), wobble)
    strokes = []
    for part, variant in parts.items():
        if variant is None:
            continue
        own = Random(f"{seed} {part}")
        lines = list(faces.strokes(part, variant, parts.get("contour")))
        covers = []
        if part == "contour":
            lines = [_from_crown(lines[0])]
            covers = _covers(variant, parts.get("hair"), parts.get("mouth"))
        if variant == "freckles":
            lines = [(_middle([line]),) for line in lines]
        if variant == "beard":
            lines = _whiskery(lines)
        # Whatever is joined to the outline has to stay near it.
        joined = part in ("contour", "hair") or variant in ("earrings", "beard")
        place = _misplaced(_middle(lines), own, wobble * (0.15 if joined else 1))
        for line in _in_order(part, lines):
            for pen, piece in _pressed(_freehand(line, own, wobble), covers):
                points = (_on_sheet(slant(place(point))) for point in piece)
                strokes.append(Stroke(tuple(point for point, _ in groupby(points)), pen, part))
    return Drawing(tuple(strokes))


def _covers(contour: str, hair: str | None, mouth: str | None) -> list[Polyline]:
    """The patches that hide the head's outline."""
    covers = [faces.strokes("mouth", mouth, contour)[0]] if mouth == "beard" else []
    if hair is not None:
        faces.check_variant("hair", hair)
        covers += [
            tuple(((x + 100) / 200, y / 200) for x, y in edge)
            for shape in HAIRSTYLES[hair].top(CONTOURS[contour])
            if shape.fill == "hair"
            for edge in shape.path.traced(6)
        ]
    return covers


def _from_crown(loop: Polyline) -> Polyline:
    """The head's outline, begun at the top and drawn anticlockwise."""
    top = min(range(len(loop)), key=lambda n: (loop[n][1], abs(loop[n][0] - 0.5)))
    loop = (*loop[top:], *loop[1 : top + 1])
    return loop[::-1] if loop[3][0] > loop[0][0] else loop


def _pressed(line: list[Point], covers: list[Polyline]) -> Iterator[tuple[Pen, list[Point]]]:
    """The line in pieces, fine where it is covered. A head with no top would lose its shape."""
    joint: list[Point] = []
    for hidden, run in groupby(line, lambda point: any(encloses(c, point) for c in covers)):
        piece = [*joint, *run]
        yield Pen(Size.FINE if hidden else Size.MEDIUM), piece
        joint = piece[-1:]


def _whiskery(lines: list[Polyline]) -> list[Polyline]:
    """A beard with bristles below it, since its bare outline can pass for a huge mouth."""
    centre_x, centre_y = 0.5, 0.66
    edge = [(x, y) for x, y in lines[0] if y > 0.72]
    bristles = [
        tuple(
            (centre_x + (x - centre_x) * far, centre_y + (y - centre_y) * far)
            for far in (0.92, 1.04, 1.16)
        )
        for x, y in edge[1::3]
    ]
    return [*lines, *bristles]


def _in_order(part: str, lines: list[Polyline]) -> list[Polyline]:
    """Big shapes before their details, and the left of a pair before the right."""

    def turn(line: Polyline) -> tuple[bool, int, float]:
        x, _ = _middle([line])
        side = 0 if x < 0.47 else 1 if x > 0.53 else 2
        if part == "eyes":
            return False, side, -round(_span(line), 2)
        return (False, 0, -_span(line)) if _span(line) > 0.2 else (True, side, -_span(line))

    return sorted(lines, key=turn)


def _freehand(line: Polyline, rng: Random, wobble: float) -> list[Point]:
    """The line with a slow waver, running on a little past its end."""
    size = min(1, _span(line) / _SMALL)
    if _span(line) > _DOT:
        line = _overshot(line, wobble * size * rng.uniform(0.006, 0.024))
    reach = wobble * 0.0048 * size
    across, down = _waver(rng, reach), _waver(rng, reach)
    place = _misplaced(_middle([line]), rng, wobble * (0.3 if _span(line) < 0.25 else 0.06))
    along = accumulate((math.dist(a, b) for a, b in pairwise(line)), initial=0.0)
    return [place((x + across(s), y + down(s))) for (x, y), s in zip(line, along, strict=True)]


def _overshot(line: Polyline, extra: float) -> Polyline:
    """A loop goes on over its own start, and an open line goes straight on."""
    if math.dist(line[0], line[-1]) < 0.002:
        return (*line, *line[1 : 1 + round(extra / 0.004)])
    (x0, y0), (x1, y1) = line[-2:]
    step = extra / max(0.005, math.hypot(x1 - x0, y1 - y0))
    return (*line, (x1 + (x1 - x0) * step, y1 + (y1 - y0) * step))


def _waver(rng: Random, reach: float) -> Callable[[float], float]:
    """A smooth drift along a line: a sway of the arm, and lesser ones of the wrist."""
    waves = [
        (height * reach, math.tau / rng.uniform(length, 1.6 * length), rng.uniform(0, math.tau))
        for height, length in ((1.3, 0.4), (0.8, 0.17), (0.3, 0.075))
    ]
    return lambda s: sum(height * math.sin(rate * s + phase) for height, rate, phase in waves)


def _misplaced(centre: Point, rng: Random, amount: float) -> Move:
    """A little off in place, size and angle."""
    right, down, wider, taller, angle = (
        amount * rng.uniform(-most, most) for most in (0.012, 0.009, 0.09, 0.12, 0.07)
    )
    cos, sin = math.cos(angle), math.sin(angle)

    def move(point: Point) -> Point:
        x, y = (point[0] - centre[0]) * (1 + wider), (point[1] - centre[1]) * (1 + taller)
        return centre[0] + right + x * cos - y * sin, centre[1] + down + x * sin + y * cos

    return move


def _slant(rng: Random, wobble: float) -> Move:
    """The lopsidedness of the whole face, which every part shares so that they still meet."""
    place = _misplaced((0.5, 0.5), rng, wobble * 0.55)
    across, down = (_waver(rng, wobble * 0.012) for _ in range(2))
    scale = 1 - 2 * _MARGIN

    def move(point: Point) -> Point:
        x, y = point
        x, y = place((x + across(y * 0.4), y + down(x * 0.4)))
        return _MARGIN + x * scale, _MARGIN + y * scale

    return move


def _middle(lines: list[Polyline]) -> Point:
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def _span(line: Polyline) -> float:
    xs, ys = [x for x, _ in line], [y for _, y in line]
    return max(max(xs) - min(xs), max(ys) - min(ys))


def _on_sheet(point: Point) -> Point:
    x, y = (round(min(1.0, max(0.0, value)), 3) for value in point)
    return x, y
