"""A picture for each app, as on the lid of its box."""

from collections.abc import Iterable, Mapping, Sequence

from sleuthlab.art import badges, cards, faces, line_up, station
from sleuthlab.art.die import die
from sleuthlab.art.palette import BLUE, GOLD, GREEN, INK, MANILA, PAPER, RED
from sleuthlab.art.robot import robot
from sleuthlab.art.svg import SLAB, document, inked, place, text


def _turned(degrees: float, x: float, y: float, *body: str) -> str:
    return f'<g transform="rotate({degrees} {x} {y})">{"".join(body)}</g>'


def _sheet(x: float, y: float, width: float, height: float, fill: str = MANILA) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="5" fill="{fill}" '
        f'stroke="{INK}" stroke-width="2"/>'
    )


def _face(number: int) -> str:
    return line_up.portrait(*(bool(number >> bit & 1) for bit in (3, 2, 1, 0)))


def breaking_point() -> str:
    four = (
        place(_face(number), 204 + 76 * (spot % 2), 56 + 76 * (spot // 2), 72, 72)
        for spot, number in enumerate((2, 8, 15, 5))
    )
    fan = (
        _turned(turn, 128, 290, place(cards.card(name), 80, 62, 100, 140))
        for turn, name in ((-17, "blue_2"), (-4, "red_3"), (10, "re_roll"))
    )
    return document(
        400,
        240,
        _turned(
            5, 278, 115, _sheet(192, 16, 172, 202), text("WANTED", 278, 46, 26, RED, SLAB), *four
        ),
        *fan,
        _turned(-16, 200, 200, place(die(5), 168, 166, 66, 66)),
    )


def _sketch(parts: Mapping[str, str], x: float, y: float, size: float) -> str:
    lines = (
        " ".join(f"{x + size * across:.1f},{y + size * down:.1f}" for across, down in stroke)
        for part, variant in parts.items()
        for stroke in faces.strokes(part, variant, parts["contour"])
    )
    return inked(*(f'<polyline points="{line}" fill="none"/>' for line in lines), width=2.4)


def _pencil(x: float, y: float, degrees: float) -> str:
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


def _wanted(parts: Mapping[str, str], x: float, y: float, degrees: float) -> str:
    return _turned(
        degrees,
        x + 86,
        y + 104,
        _sheet(x, y, 172, 208),
        text("WANTED", x + 86, y + 30, 26, RED, SLAB),
        _sheet(x + 10, y + 42, 152, 154, PAPER),
        _sketch(parts, x + 12, y + 45, 148),
    )


def _photo(portrait: str, x: float, y: float, side: float, degrees: float) -> str:
    frame = _sheet(x, y, side, side, PAPER)
    inside = place(portrait, x + 4, y + 4, side - 8, side - 8)
    return _turned(degrees, x + side / 2, y + side / 2, frame, inside)


def painter_detective(portrait: str, parts: Mapping[str, str]) -> str:
    """A suspect, beside the poster that was drawn of them."""
    return document(
        400,
        240,
        _turned(7, 290, 120, _sheet(214, 42, 152, 152, PAPER), place(portrait, 222, 50, 136, 136)),
        _wanted(parts, 40, 14, -5),
        _pencil(182, 186, 18),
    )


def big_case(parts: Mapping[str, str]) -> str:
    """Four players round a poster."""
    seats = (("A", 20, 22, -8), ("B", 26, 130, 6), ("C", 292, 20, 7), ("D", 288, 130, -6))
    players = (
        _photo(badges.detective(initial, coat), x, y, 88, degrees)
        for coat, (initial, x, y, degrees) in enumerate(seats)
    )
    return document(400, 240, _wanted(parts, 114, 16, 2), *players)


def race(parts: Mapping[str, str], portraits: Sequence[str]) -> str:
    """A poster and four suspects, of whom the second is ringed."""
    four = (
        _photo(portrait, 204 + 90 * (spot % 2), 32 + 90 * (spot // 2), 84, 0)
        for spot, portrait in enumerate(portraits)
    )
    ring = f'<circle cx="336" cy="74" r="52" fill="none" stroke="{RED}" stroke-width="7"/>'
    return document(400, 240, _wanted(parts, 20, 16, -4), *four, ring)


def gallery(left: Mapping[str, str], right: Mapping[str, str]) -> str:
    return document(400, 240, _wanted(left, 30, 16, -6), _wanted(right, 198, 16, 5))


def printables(portraits: Sequence[str]) -> str:
    fan = (
        _photo(portrait, 24 + 104 * spot, 56 - 16 * (spot == 1), 144, 10 * (spot - 1))
        for spot, portrait in enumerate(portraits)
    )
    return document(400, 240, *fan)


def sketchpad(parts: Mapping[str, str]) -> str:
    blots = (
        f'<circle cx="52" cy="{y}" r="{r}" fill="{fill}" stroke="{PAPER}" stroke-width="3"/>'
        for y, r, fill in ((70, 10, RED), (112, 14, BLUE), (162, 19, GREEN))
    )
    return document(
        400,
        240,
        *blots,
        _turned(3, 200, 120, _sheet(98, 18, 204, 204, PAPER), _sketch(parts, 104, 24, 192)),
        _pencil(262, 172, -38),
    )


def bot_workshop(rival: str = "sergeant") -> str:
    """The tin dog squares up to an officer."""
    burst = "M200 66l11 23 24-11-4 26 26 6-20 17 16 21-26 1-1 26-22-14-17 20-8-25-26 4 10-24-23-13 25-9-7-26 25 7z"
    return document(
        400,
        240,
        _photo(robot(5, 3), 18, 26, 164, -7),
        _photo(station.OFFICERS[rival], 220, 50, 164, 6),
        inked(f'<path d="{burst}" fill="{GOLD}"/>', width=2.5),
        _turned(-8, 200, 125, text("VS", 199, 139, 38, INK, SLAB)),
    )


def should_i_roll() -> str:
    bars = (
        _sheet(196 + 27 * gap, 190 - 22 * (6 - gap), 21, 22 * (6 - gap), GOLD if gap == 3 else BLUE)
        for gap in range(6)
    )
    return document(
        400,
        240,
        _turned(4, 275, 120, _sheet(178, 36, 192, 172, PAPER), *bars),
        _turned(-18, 88, 88, place(die(6), 42, 42, 92, 92)),
        _turned(14, 130, 165, place(die(3), 82, 118, 96, 96)),
    )


def how_many_questions() -> str:
    """A tree of two questions, with four suspects for leaves."""
    forks = ((200, 38), (108, 98), (292, 98))
    return document(
        400,
        240,
        f'<path d="M200 38L108 98 62 160M108 98l46 62M200 38l92 60-46 62M292 98l46 62" fill="none" stroke="{PAPER}" stroke-width="5" stroke-linejoin="round"/>',
        *(
            inked(f'<circle cx="{x}" cy="{y}" r="23" fill="{GOLD}"/>', width=2)
            + text("?", x, y + 10, 30, INK, SLAB)
            for x, y in forks
        ),
        *_leaves((0, 7, 9, 14)),
    )


def _leaves(numbers: Iterable[int]) -> Iterable[str]:
    for spot, number in enumerate(numbers):
        yield _sheet(22 + 92 * spot, 142, 80, 80, PAPER)
        yield place(_face(number), 26 + 92 * spot, 146, 72, 72)
