"""The portraits' geometry as pen strokes, in 0..1 with y down on a square sheet."""

from functools import cache
from itertools import groupby

from sleuthlab.art.faces import features
from sleuthlab.art.faces.hair import HAIRSTYLES
from sleuthlab.art.faces.heads import CONTOURS, STANDARD, Head
from sleuthlab.art.faces.paths import Polyline, encloses, path
from sleuthlab.art.faces.portraits import check_variant
from sleuthlab.art.faces.shapes import Shapes, line, tint

_SPACING = 3


@cache
def strokes(part: str, variant: str, contour: str | None = None) -> tuple[Polyline, ...]:
    """One variant in its place on the standard head, or fitted to `contour` if that is known."""
    check_variant(part, variant)
    if contour is not None:
        check_variant("contour", contour)
    shapes = _shapes(part, variant, CONTOURS[contour] if contour else STANDARD)
    return tuple(_on_sheet(stroke) for stroke in _visible(shapes))


def guide() -> tuple[Polyline, ...]:
    """An oval unlike any one contour, its eye line and its centre line."""
    lines = STANDARD.outline + path("M-55 96 L55 96 M0 40 L0 167")
    return tuple(_on_sheet(stroke) for stroke in lines.traced(_SPACING))


def _shapes(part: str, variant: str, head: Head) -> Shapes:
    match part:
        case "contour":
            return (line(CONTOURS[variant].outline),)
        case "hair":
            hair = HAIRSTYLES[variant]
            face = tint(head.outline, "skin")
            return (*hair.back(head), *hair.ear_shapes(head), face, *hair.top(head))
        case "marks":
            return features.marks(variant, head)
    return {"eyes": features.EYES, "mouth": features.MOUTHS, "nose": features.NOSES}[part][variant]


def _visible(shapes: Shapes) -> list[Polyline]:
    """The pen lines, less whatever a later patch of colour would cover."""
    seen: list[Polyline] = []
    covers: list[Polyline] = []
    for shape in reversed(shapes):
        lines = shape.path.traced(_SPACING)
        for whole in reversed(lines if shape.pen else []):
            pieces = _uncovered(whole, covers)
            seen += [piece for piece in reversed(pieces) if len(piece) > 2 or piece == whole]
        if shape.fill in ("skin", "shade", "hair", "cloth"):
            covers += lines
    return seen[::-1]


def _uncovered(stroke: Polyline, covers: list[Polyline]) -> list[Polyline]:
    runs = groupby(stroke, lambda point: any(encloses(cover, point) for cover in covers))
    return [tuple(run) for hidden, run in runs if not hidden]


def _on_sheet(stroke: Polyline) -> Polyline:
    return tuple((round((x + 100) / 200, 4), round(y / 200, 4)) for x, y in stroke)
