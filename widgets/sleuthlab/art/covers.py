"""A picture for each app, as on the lid of its box."""

from collections.abc import Mapping, Sequence

from sleuthlab.art import badges, cards, station
from sleuthlab.art.collage import face, pencil, photo, sheet, sketch, turned, wanted
from sleuthlab.art.die import die
from sleuthlab.art.palette import BLUE, EDGE, GOLD, GREEN, INK, MANILA, PAPER, RED
from sleuthlab.art.robot import robot
from sleuthlab.art.svg import SLAB, document, inked, place, text


def breaking_point() -> str:
    four = (
        place(face(number), 204 + 76 * (spot % 2), 56 + 76 * (spot // 2), 72, 72)
        for spot, number in enumerate((2, 8, 15, 5))
    )
    fan = (
        turned(turn, 128, 290, place(cards.card(name), 80, 62, 100, 140))
        for turn, name in ((-17, "blue_2"), (-4, "red_3"), (10, "re_roll"))
    )
    return document(
        400,
        240,
        turned(
            5, 278, 115, sheet(192, 16, 172, 202), text("WANTED", 278, 46, 26, RED, SLAB), *four
        ),
        *fan,
        turned(-16, 200, 200, place(die(5), 168, 166, 66, 66)),
    )


def painter_detective(portrait: str, parts: Mapping[str, str]) -> str:
    """A suspect, beside the poster that was drawn of them."""
    return document(
        400,
        240,
        turned(7, 290, 120, sheet(214, 42, 152, 152, PAPER), place(portrait, 222, 50, 136, 136)),
        wanted(parts, 40, 14, -5),
        pencil(182, 186, 18),
    )


def big_case(parts: Mapping[str, str]) -> str:
    """Four players round a poster."""
    seats = (("A", 20, 22, -8), ("B", 26, 130, 6), ("C", 292, 20, 7), ("D", 288, 130, -6))
    players = (
        photo(badges.detective(initial, coat), x, y, 88, degrees)
        for coat, (initial, x, y, degrees) in enumerate(seats)
    )
    return document(400, 240, wanted(parts, 114, 16, 2), *players)


def race(parts: Mapping[str, str], portraits: Sequence[str]) -> str:
    """A poster and four suspects, of whom the second is ringed."""
    four = (
        photo(portrait, 204 + 90 * (spot % 2), 32 + 90 * (spot // 2), 84, 0)
        for spot, portrait in enumerate(portraits)
    )
    ring = f'<circle cx="336" cy="74" r="52" fill="none" stroke="{RED}" stroke-width="7"/>'
    return document(400, 240, wanted(parts, 20, 16, -4), *four, ring)


def gallery(left: Mapping[str, str], right: Mapping[str, str]) -> str:
    return document(400, 240, wanted(left, 30, 16, -6), wanted(right, 198, 16, 5))


def printables(portraits: Sequence[str]) -> str:
    fan = (
        photo(portrait, 24 + 104 * spot, 56 - 16 * (spot == 1), 144, 10 * (spot - 1))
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
        turned(3, 200, 120, sheet(98, 18, 204, 204, PAPER), sketch(parts, 104, 24, 192)),
        pencil(262, 172, -38),
    )


def bot_workshop(rival: str = "sergeant") -> str:
    """The tin dog squares up to an officer."""
    burst = "M200 66l11 23 24-11-4 26 26 6-20 17 16 21-26 1-1 26-22-14-17 20-8-25-26 4 10-24-23-13 25-9-7-26 25 7z"
    return document(
        400,
        240,
        photo(robot(5, 3), 18, 26, 164, -7),
        photo(station.OFFICERS[rival], 220, 50, 164, 6),
        inked(f'<path d="{burst}" fill="{GOLD}"/>', width=2.5),
        turned(-8, 200, 125, text("VS", 199, 139, 38, INK, SLAB)),
    )


def _device(x: float, y: float, width: float, height: float, glass: str = PAPER) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="13" fill="{INK}" stroke="{PAPER}" stroke-width="2.5"/>'
        + sheet(x + 8, y + 8, width - 16, height - 16, glass)
    )


def play_together() -> str:
    """A tablet and a phone, each with its own player and hand, and one die between them."""
    hand = (
        turned(turn, 104, 270, place(cards.card(name), 72, 108, 64, 90))
        for turn, name in ((-11, "red_3"), (0, "blue_2"), (11, "re_roll"))
    )
    waves = "M190 78q18-15 36 0M179 62q29-25 58 0M168 46q40-35 80 0"
    return document(
        400,
        240,
        turned(
            -7,
            104,
            124,
            _device(26, 26, 156, 196, MANILA),
            place(badges.detective("A", 0), 72, 39, 64, 64),
            *hand,
        ),
        turned(
            8,
            304,
            126,
            _device(248, 34, 112, 184, MANILA),
            place(badges.detective("B", 1), 272, 47, 64, 64),
            place(cards.card("red_2"), 273, 116, 62, 87),
        ),
        f'<g transform="translate(8 8)" fill="{GOLD}"><circle cx="208" cy="92" r="6"/><path d="{waves}" fill="none" stroke="{GOLD}" stroke-width="7" stroke-linecap="round"/></g>',
        turned(-14, 216, 176, place(die(6), 184, 144, 64, 64)),
    )


def dashboard() -> str:
    """A screen of learners, each some way along, and a chart of what they found."""
    rows = (
        place(badges.detective(initial, coat), 58, 36 + 48 * coat, 44, 44)
        + inked(
            f'<rect x="108" y="{50 + 48 * coat}" width="96" height="17" rx="8.5" fill="{MANILA}"/>',
            f'<rect x="108" y="{50 + 48 * coat}" width="{length}" height="17" rx="8.5" fill="{GREEN}"/>',
            width=2,
        )
        for coat, (initial, length) in enumerate((("A", 78), ("B", 40), ("C", 96)))
    )
    bars = (
        f'<rect x="{226 + 28 * spot}" y="{170 - height}" width="23" height="{height}" fill="{fill}"/>'
        for spot, (height, fill) in enumerate(((44, BLUE), (84, BLUE), (118, GOLD), (62, BLUE)))
    )
    return document(
        400,
        240,
        inked(
            f'<path d="M178 190h44l6 26h26q8 0 8 10H138q0-10 8-10h26z" fill="{EDGE}"/>', width=2.5
        ),
        _device(42, 20, 316, 174),
        *rows,
        inked(*bars, '<path d="M220 170h120"/>', width=2.5),
    )


def lesson_plans() -> str:
    """A clipboard with a ticked list, on a worksheet."""
    rows = (
        f'<path d="M136 {y}l7 8 13-17" fill="none" stroke="{GREEN}" stroke-width="5"/><path d="M168 {y}h{length}" stroke-width="5"/>'
        for y, length in ((82, 74), (116, 58), (150, 78), (184, 46))
    )
    board = inked(
        '<rect x="110" y="24" width="164" height="202" rx="10" fill="#b9834a"/>',
        sheet(121, 40, 142, 175, PAPER),
        f'<rect x="160" y="14" width="64" height="32" rx="8" fill="{GOLD}"/>',
        *rows,
        width=2.5,
    )
    return document(
        400,
        240,
        turned(12, 270, 125, sheet(206, 40, 132, 172), place(die(5), 278, 58, 46, 46)),
        turned(-5, 192, 120, board),
        pencil(268, 196, -34),
    )
