"""The scraps that covers are pasted together from."""

from collections.abc import Mapping

from sleuthlab.art import faces, line_up
from sleuthlab.art.palette import GOLD, INK, MANILA, PAPER, RED
from sleuthlab.art.svg import SLAB, inked, place, text


def turned(degrees: float, x: float, y: float, *body: str) -> str:
    return f'<g transform="rotate({degrees} {x} {y})">{"".join(body)}</g>'


def sheet(x: float, y: float, width: float, height: float, fill: str = MANILA) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="5" fill="{fill}" '
        f'stroke="{INK}" stroke-width="2"/>'
    )


def face(number: int) -> str:
    return line_up.portrait(*(bool(number >> bit & 1) for bit in (3, 2, 1, 0)))


def sketch(parts: Mapping[str, str], x: float, y: float, size: float) -> str:
    lines = (
        " ".join(f"{x + size * across:.1f},{y + size * down:.1f}" for across, down in stroke)
        for part, variant in parts.items()
        for stroke in faces.strokes(part, variant, parts["contour"])
    )
    return inked(*(f'<polyline points="{line}" fill="none"/>' for line in lines), width=2.4)


def pencil(x: float, y: float, degrees: float) -> str:
    """With its point at x, y."""
    return (
        f'<g transform="translate({x} {y}) rotate({degrees})">'
        + inked(
            '<path d="M0 0l22-9v18z" fill="#f1cfa0"/>',
            f'<path d="M0 0l8-3v6z" fill="{INK}"/>',
            f'<path d="M22-9h78v18H22zM22 0h78" fill="{GOLD}"/>',
            '<path d="M100-9h10q6 0 6 6v6q0 6-6 6h-10z" fill="#f08f8f"/>',
            width=2,
        )
        + "</g>"
    )


def wanted(parts: Mapping[str, str], x: float, y: float, degrees: float) -> str:
    return turned(
        degrees,
        x + 86,
        y + 104,
        sheet(x, y, 172, 208),
        text("WANTED", x + 86, y + 30, 26, RED, SLAB),
        sheet(x + 10, y + 42, 152, 154, PAPER),
        sketch(parts, x + 12, y + 45, 148),
    )


def photo(portrait: str, x: float, y: float, side: float, degrees: float) -> str:
    frame = sheet(x, y, side, side, PAPER)
    inside = place(portrait, x + 4, y + 4, side - 8, side - 8)
    return turned(degrees, x + side / 2, y + side / 2, frame, inside)
