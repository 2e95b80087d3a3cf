"""Painted paths. A paint is a colour, or a role such as "skin" that each portrait fills in."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from sleuthlab.art.faces.paths import Path, path
from sleuthlab.art.palette import INK

OUTLINE = 3


@dataclass(frozen=True)
class Shape:
    """`pen` says whether a pen drawing of the face has this line too."""

    path: Path
    fill: str = "none"
    stroke: str = INK
    width: float = OUTLINE
    pen: bool = True

    def changed(self, change: Callable[[Path], Path]) -> "Shape":
        return replace(self, path=change(self.path))


Shapes = tuple[Shape, ...]


def solid(outline: Path | str, fill: str, width: float = OUTLINE, *, pen: bool = True) -> Shape:
    """A colour with ink round it."""
    return Shape(_path(outline), fill, INK, width, pen)


def line(course: Path | str, width: float = OUTLINE, stroke: str = INK) -> Shape:
    return Shape(_path(course), "none", stroke, width)


def tint(outline: Path | str, fill: str, *, pen: bool = False) -> Shape:
    """A colour with no ink round it."""
    return Shape(_path(outline), fill, "none", OUTLINE, pen)


def touch(course: Path | str, stroke: str, width: float = OUTLINE) -> Shape:
    """A line of light or shade, which a pen drawing leaves out."""
    return Shape(_path(course), "none", stroke, width, pen=False)


def sketch(course: Path | str) -> Shape:
    """A line that only the pen drawing has, standing in for colour."""
    return Shape(_path(course), "none", "none")


def paired(*shapes: Shape) -> Shapes:
    """Each shape on both sides of the face."""
    return tuple(shape.changed(Path.paired) for shape in shapes)


def mirrored(*shapes: Shape) -> Shapes:
    return tuple(shape.changed(Path.mirrored) for shape in shapes)


def shifted(shapes: Shapes, dx: float, dy: float) -> Shapes:
    return tuple(replace(shape, path=shape.path.shifted(dx, dy)) for shape in shapes)


def painted(shapes: Iterable[Shape], paints: Mapping[str, str]) -> str:
    """SVG elements for `sheet`, with only the attributes that differ from its own."""
    elements = []
    for shape in shapes:
        if shape.fill == shape.stroke == "none":
            continue
        element = f'<path d="{shape.path.data()}"'
        if shape.fill != "none":
            element += f' fill="{paints.get(shape.fill, shape.fill)}"'
        if shape.stroke != INK:
            element += f' stroke="{paints.get(shape.stroke, shape.stroke)}"'
        if shape.width != OUTLINE:
            element += f' stroke-width="{shape.width:g}"'
        elements.append(element + "/>")
    return "".join(elements)


def sheet(elements: str) -> str:
    """A standalone SVG of painted shapes."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">'
        f'<g transform="translate(100)" fill="none" stroke="{INK}" stroke-width="{OUTLINE}" '
        f'stroke-linecap="round" stroke-linejoin="round">{elements}</g></svg>'
    )


def _path(source: Path | str) -> Path:
    return path(source) if isinstance(source, str) else source
