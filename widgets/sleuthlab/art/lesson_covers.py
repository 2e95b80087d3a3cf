"""A picture for each lesson's cover, and for its place on the home page."""

from collections.abc import Callable, Iterable

from sleuthlab.art import cards, faces, station
from sleuthlab.art.collage import face, pencil, photo, sheet, turned, wanted
from sleuthlab.art.die import die
from sleuthlab.art.palette import BLUE, EDGE, GOLD, GREEN, INK, MANILA, PAPER, RED
from sleuthlab.art.robot import robot
from sleuthlab.art.svg import SLAB, document, inked, place, text

# Covers do not depend on a teacher's deck, so these faces are made up here.
_CURLY = {
    "contour": "round",
    "eyes": "glasses",
    "mouth": "smile",
    "hair": "spiky",
    "nose": "button",
    "marks": "freckles",
}
_SCARRED = {
    "contour": "square",
    "eyes": "stern",
    "mouth": "moustache",
    "hair": "quiff",
    "nose": "wide",
    "marks": "scar",
}


def cover(number: int) -> str:
    return _COVERS[number - 1]() if 0 < number <= len(_COVERS) else _plain(number)


def lid(number: int) -> str:
    """The colour to set behind it."""
    return _LIDS[(number - 1) % len(_LIDS)]


def _plain(number: int) -> str:
    """For a teacher's own lesson: a case file, whose suspect and die go by its number."""
    lines = "".join(f"M72 {y}h{width}" for y, width in ((142, 124), (162, 104), (182, 116)))
    return document(
        400,
        240,
        turned(
            -5,
            150,
            120,
            sheet(48, 26, 84, 40),
            sheet(48, 44, 200, 166),
            sheet(68, 64, 132, 54, PAPER),
            text(f"No. {number}", 134, 101, 28, RED, SLAB),
            f'<path d="{lines}" stroke="{EDGE}" stroke-width="6" stroke-linecap="round"/>',
        ),
        photo(face(number * 7 % 16), 222, 30, 132, 7),
        turned(-14, 262, 184, place(die(number % 6 + 1), 226, 148, 72, 72)),
    )


def _should_i_roll() -> str:
    bars = (
        sheet(196 + 27 * gap, 190 - 22 * (6 - gap), 21, 22 * (6 - gap), GOLD if gap == 3 else BLUE)
        for gap in range(6)
    )
    return document(
        400,
        240,
        turned(4, 275, 120, sheet(178, 36, 192, 172, PAPER), *bars),
        turned(-18, 88, 88, place(die(6), 42, 42, 92, 92)),
        turned(14, 130, 165, place(die(3), 82, 118, 96, 96)),
    )


def _how_many_questions() -> str:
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
        yield sheet(22 + 92 * spot, 142, 80, 80, PAPER)
        yield place(face(number), 26 + 92 * spot, 146, 72, 72)


def _re_roll() -> str:
    squares = (
        f'<rect x="{204 + 26 * across}" y="{42 + 26 * down}" width="23" height="23" rx="4" fill="{GOLD if down == 4 else BLUE if across == 3 else MANILA}" stroke="{INK}" stroke-width="1.5"/>'
        for across in range(6)
        for down in range(6)
    )
    return document(
        400,
        240,
        turned(4, 280, 120, sheet(192, 30, 177, 177, PAPER), *squares),
        turned(-11, 100, 115, place(cards.card("re_roll"), 38, 24, 125, 175)),
        turned(16, 200, 190, place(die(2), 166, 156, 68, 68)),
    )


def _from_words() -> str:
    twin = faces.portrait(_CURLY, faces.Look(4, "dark", "hoodie", "yellow", "sky"))
    return document(
        400,
        240,
        wanted(_CURLY, 30, 14, -5),
        photo(twin, 222, 20, 108, 7),
        photo(twin, 266, 112, 108, -6),
        pencil(160, 190, 8),
    )


def _bubble(words: str, x: float, y: float, width: float) -> str:
    tail = f"M{x + 30} {y + 52}l-20 26 46-26"
    return inked(
        f'<rect x="{x}" y="{y}" width="{width}" height="54" rx="16" fill="#fff"/>',
        f'<path d="{tail}" fill="#fff"/><path d="M{x + 32} {y + 52}h21" stroke="#fff" stroke-width="5"/>',
        width=2.5,
    ) + text(words, x + width / 2, y + 37, 28, INK, SLAB)


def _witness_photo(room: str, sweat: int, talking: bool, x: float, y: float, degrees: float) -> str:
    close_up = station.witness(room, sweat, talking).replace("0 0 160 104", "28 0 104 104", 1)
    return photo(
        document(104, 104, f'<path d="M0 0h104v104H0z" fill="{INK}"/>', close_up),
        x,
        y,
        140,
        degrees,
    )


def _trust() -> str:
    accused = faces.portrait(_SCARRED, faces.Look(2, "ginger", "roll neck", "blue", "lemon"))
    return document(
        400,
        240,
        photo(accused, 226, 58, 150, 6),
        _witness_photo("green", 1, True, 26, 84, -6),
        _bubble("A scar!", 92, 16, 146),
        inked(f'<circle cx="362" cy="62" r="25" fill="{GOLD}"/>', width=2),
        text("?", 362, 73, 32, INK, SLAB),
    )


def _push_or_wait() -> str:
    signs = inked(
        '<path d="M292 24h16v200h-16z" fill="#b9834a"/>',
        f'<path d="M232 46h118l26 27-26 27H232z" fill="{GOLD}" transform="rotate(-5 300 73)"/>',
        f'<path d="M364 118H246l-26 27 26 27h118z" fill="{PAPER}" transform="rotate(4 300 145)"/>',
        width=2.5,
    )
    return document(
        400,
        240,
        _witness_photo("blue", 4, False, 30, 28, -6),
        signs,
        turned(-5, 300, 73, text("PUSH", 298, 84, 30, INK, SLAB)),
        turned(4, 300, 145, text("WAIT", 298, 156, 30, INK, SLAB)),
        turned(15, 150, 180, place(die(4), 110, 138, 82, 82)),
    )


def _accuse_now() -> str:
    stamp = (
        f'<rect x="104" y="168" width="192" height="50" rx="8" fill="{PAPER}" stroke="{RED}" stroke-width="5"/>',
        text("GUILTY?", 200, 204, 32, RED, SLAB),
    )
    return document(
        400,
        240,
        photo(face(12), 36, 26, 156, -7),
        photo(face(13), 208, 26, 156, 6),
        turned(-5, 200, 193, *stamp),
    )


def _better() -> str:
    funnel = (
        f'<path d="M196 52Q222 102 358 110v20Q222 140 196 190z" fill="{BLUE}" opacity=".3"/>',
        f'<path d="M196 148h162" stroke="{INK}" stroke-width="2" stroke-dasharray="6 5"/>',
        f'<path d="M196 128l12-42 12 56 14-34 16 20 20-14 24 9 28-4 36 1" fill="none" stroke="{RED}" stroke-width="4.5" stroke-linejoin="round" stroke-linecap="round"/>',
    )
    return document(
        400,
        240,
        turned(4, 275, 120, sheet(178, 36, 196, 172, PAPER), *funnel),
        photo(robot(5, 3), 28, 46, 152, -7),
    )


def _glasses_or_a_beard() -> str:
    rings = [f'<circle cx="{x}" cy="120" r="102"' for x in (142, 258)]
    return document(
        400,
        240,
        f'{rings[0]} fill="#fbdcd3"/>{rings[1]} fill="#d8e7f9"/>',
        f'<path d="M200 36a102 102 0 0 0 0 168a102 102 0 0 0 0-168" fill="{GOLD}"/>',
        inked(*(f'{ring} fill="none"/>' for ring in rings), width=3.5),
        photo(face(9), 60, 76, 86, -7),
        photo(face(6), 254, 76, 86, 7),
        photo(face(15), 163, 83, 74, 0),
    )


def _what_is_left() -> str:
    pile = (place(cards.BACK, 44 - 5 * n, 50 - 5 * n, 110, 154) for n in range(4))
    return document(
        400,
        240,
        turned(-7, 95, 120, *pile),
        turned(3, 215, 120, place(cards.card("re_roll"), 158, 30, 115, 161)),
        turned(13, 310, 130, place(cards.lettered("?"), 256, 52, 115, 161)),
    )


def _loaded() -> str:
    stacks = (
        place(die(6), 196 + 27 * column, 170 - 25 * row, 26, 26)
        for column, tall in enumerate((2, 4, 5, 3, 1))
        for row in range(tall)
    )
    return document(
        400,
        240,
        turned(
            4,
            275,
            120,
            sheet(182, 36, 192, 172, PAPER),
            *stacks,
            inked(f'<circle cx="348" cy="178" r="17" fill="{GOLD}"/>', width=2),
            text("?", 348, 186, 23, INK, SLAB),
        ),
        photo(face(14), 26, 24, 136, -7),
        turned(16, 134, 178, place(die(6), 92, 136, 84, 84)),
    )


_COVERS: tuple[Callable[[], str], ...] = (
    _should_i_roll,
    _re_roll,
    _how_many_questions,
    _from_words,
    _trust,
    _push_or_wait,
    _accuse_now,
    _better,
    _glasses_or_a_beard,
    _what_is_left,
    _loaded,
)
_LIDS = (
    RED,
    "#1f5a5f",
    BLUE,
    "#d9803a",
    "#6b4a9b",
    GREEN,
    "#a8325e",
    "#3b4a6b",
    "#2b7f8c",
    "#8a4b2a",
    "#5b2f6e",
)
