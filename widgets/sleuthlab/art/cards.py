"""The cards of Breaking Point. Each colour has a symbol, so colour is never the only sign."""

import textwrap
from functools import cache

from sleuthlab.art.die import die
from sleuthlab.art.logo import LOGO
from sleuthlab.art.palette import BLUE, DESK, GOLD, GREEN, INK, MANILA, PAPER, RED
from sleuthlab.art.svg import SLAB, document, inked, place, text

COLOURS = {"red": RED, "blue": BLUE, "green": GREEN, "black": INK}
TINTS = {"red": "#fbdcd3", "blue": "#d8e7f9", "green": "#d8eed8", "black": "#5b516b"}

# A paw print, a key, a leaf and a star, on a 40 by 40 grid.
_SYMBOLS = {
    "red": "M20 18c6 0 12 8 12 13s-5 6-8 5q-4-1.5-8 0c-3 1-8 0-8-5s6-13 12-13z"
    "M14 3a4.6 6.2 0 1 0 .1 0zM26 3a4.6 6.2 0 1 0 .1 0z"
    "M4.8 13a4.2 5.4 0 1 0 .1 0zM35.2 13a4.2 5.4 0 1 0 .1 0z",
    "blue": "M20 1a10.5 10.5 0 0 0-3.5 20.4V37l3.5 3 3.5-3H30v-4.5h-6.5v-2.5H29v-4.5h-5.5v-4.1"
    "A10.5 10.5 0 0 0 20 1zM20 6.5a4 4 0 1 1-.1 0z",
    "green": "M37 3C16 2 3 11 7 29l-5 7 3 2 5-6C29 38 38 22 37 3zM29 11L13 30l-2.5-2.5z",
    "black": "M20 1l5.7 12.5 13.6 1.5-10.1 9.2 2.7 13.4L20 30.9 8.1 37.6l2.7-13.4L.7 15l13.6-1.5z",
}


def symbol(colour: str, fill: str = "currentColor") -> str:
    return document(40, 40, f'<path d="{_SYMBOLS[colour]}" fill="{fill}" fill-rule="evenodd"/>')


@cache
def card(name: str) -> str:
    """The face of a card, by the name that the deck file gives it, such as "red_2"."""
    if name in _COMMANDS:
        return _command(*_COMMANDS[name])
    if name in _SPECIAL_WILDS:
        return _special_wild(*_SPECIAL_WILDS[name])
    colour, points = name.split("_")
    return _numbered(colour, int(points))


def lettered(words: str) -> str:
    """A card that is not the game's. One that is named for a colour has that colour."""
    colour = words.lower()
    lines = textwrap.wrap(words, 9) or [""]
    size = min(60, 118 / max(1, *map(len, lines)))
    top = 70 + size * (0.35 - 0.55 * (len(lines) - 1))
    ink = "#fff" if colour in COLOURS else INK
    return _blank(
        COLOURS.get(colour, MANILA),
        *(text(line, 50, top + 1.1 * size * at, size, ink, SLAB) for at, line in enumerate(lines)),
    )


def _blank(fill: str, *body: str) -> str:
    return document(
        100,
        140,
        f'<rect x="1" y="1" width="98" height="138" rx="9" fill="{PAPER}" stroke="{INK}" '
        'stroke-width="2"/>',
        f'<rect x="5.5" y="5.5" width="89" height="129" rx="5.5" fill="{fill}"/>',
        *body,
    )


def _corner(mark: str, sign: str, fill: str) -> str:
    """The strip that still shows when the next card in a hand covers the rest."""
    return f'<path d="M5.5 11q0-5.5 5.5-5.5h23V66l-14.2-7L5.5 66z" fill="{fill}"/>{mark}{sign}'


def _index(colour: str, points: int) -> str:
    sign = symbol(colour, GOLD if colour == "black" else "#fff")
    number = text(str(points), 20, 32, 27, "#fff")
    return _corner(number, place(sign, 11, 37, 18, 18), COLOURS[colour])


_PIPS = {
    1: ((33, 52, 52),),
    2: ((48, 22, 40), (30, 68, 40)),
    3: ((52, 15, 34), (52, 60, 34), (14, 74, 34)),
}


def _numbered(colour: str, points: int) -> str:
    wild = colour == "black"
    pip = symbol(colour, GOLD if wild else COLOURS[colour])
    return _blank(
        TINTS[colour],
        _index(colour, points),
        *(place(pip, x, y, size, size) for x, y, size in _PIPS[points]),
        f'<path d="M5.5 114h89v15q0 5.5-5.5 5.5H11q-5.5 0-5.5-5.5z" fill="{COLOURS[colour]}"/>',
        text("WILD" if wild else colour.upper(), 50, 129, 13, "#fff"),
    )


def _caption(lines: tuple[str, ...], fill: str, ink: str) -> str:
    return f'<path d="M5.5 100h89v29q0 5.5-5.5 5.5H11q-5.5 0-5.5-5.5z" fill="{fill}"/>' + "".join(
        text(line, 50, 114.5 + 15 * row, 14, ink) for row, line in enumerate(lines)
    )


def _special_wild(points: int, lines: tuple[str, ...], art: str) -> str:
    return _blank(
        TINTS["black"],
        place(art, 31, 30, 64, 64),
        _index("black", points),
        _caption(lines, INK, "#fff"),
    )


def _command(lines: tuple[str, ...], art: str) -> str:
    return _blank(
        MANILA,
        place(art, 32, 32, 62, 62),
        _corner(text("!", 20, 33, 28, INK, SLAB), place(art, 8, 35, 23, 23), GOLD),
        _caption(lines, GOLD, INK),
    )


def _art(*shapes: str) -> str:
    return document(64, 64, inked(*shapes, width=2.5))


def _cap(x: int, y: int) -> str:
    return (
        f'<g transform="translate({x} {y})"><path d="M-15-5l-3-9q18-11 36 0l-3 9z" fill="{BLUE}"/>'
        f'<path d="M-15-5q15 7 30 0z" fill="{INK}"/><circle cy="-12" r="2.5" fill="{GOLD}" stroke="none"/></g>'
    )


_SPECIAL_WILDS = {
    "re_roll": (
        2,
        ("Re-Roll", "or wild"),
        document(
            64,
            64,
            f'<path d="M55 22A25 25 0 1 0 56 39" fill="none" stroke="{GOLD}" stroke-width="5" '
            f'stroke-linecap="round"/><path d="M46 24l16-8 -2 17z" fill="{GOLD}"/>',
            f'<g transform="rotate(-12 31 32)">{place(die(6), 15, 16, 32, 32)}</g>',
        ),
    ),
    "keep_meld": (
        3,
        ("Keep 1 Meld", "or wild"),
        _art(
            *(
                f'<rect x="21" y="6" width="22" height="32" rx="3" fill="{PAPER}" '
                f'transform="rotate({turn} 32 52)"/>'
                for turn in (-24, 0, 24)
            ),
            '<path d="M24 38v-6a8 8 0 0 1 16 0v6" fill="none" stroke-width="4"/>',
            f'<rect x="17" y="37" width="30" height="23" rx="4" fill="{GOLD}"/>',
            '<path d="M32 45v7" stroke-width="4"/>',
        ),
    ),
}

_COMMANDS = {
    "dumpster_dive": (
        ("Dumpster", "Dive"),
        _art(
            f'<rect x="30" y="10" width="17" height="24" rx="2" fill="{PAPER}" transform="rotate(16 38 22)"/>',
            f'<path d="M37 18l4 1.2-1.5 5-4-1.2z" fill="{RED}" stroke="{RED}"/>',
            '<path d="M13 31h38l-4 30H17z" fill="#8fa6ad"/>',
            '<rect x="10" y="27" width="44" height="7" rx="3" fill="#c4d3d6"/>',
            '<path d="M23 40l1 15M32 40v15M41 40l-1 15"/>',
            '<path d="M6 24L27 3q-16 0-21 21z" fill="#c4d3d6"/>',
        ),
    ),
    "evidence_tampering": (
        ("Evidence", "Tampering"),
        _art(
            f'<rect x="5" y="34" width="19" height="27" rx="2" fill="{PAPER}"/>',
            f'<rect x="41" y="34" width="19" height="27" rx="2" fill="{PAPER}"/>',
            f'<rect x="23" y="21" width="19" height="27" rx="2" fill="{RED}" transform="rotate(9 32 34)"/>',
            '<path d="M27 9q-8 5-8 15 3 3 6-1l2-4 1 10q3 3 5 0 3 3 5-1 4 2 5-2 4-10-1-17z" fill="#8a5fb8"/>',
            f'<rect x="25" y="2" width="19" height="8" rx="2" fill="{PAPER}"/>',
        ),
    ),
    "friendly_persuasion": (
        ("Friendly", "Persuasion"),
        _art(
            '<path d="M22 20q-5-5 0-9t0-8M33 20q-5-5 0-9t0-8" fill="none"/>',
            '<path d="M44 30h5a7 7 0 0 1 0 15h-8" fill="none" stroke-width="4"/>',
            f'<path d="M4 54h50q-4 7-13 7H17q-9 0-13-7z" fill="{PAPER}"/>',
            f'<path d="M9 26h38v10q0 18-19 18T9 36z" fill="{BLUE}"/>',
            f'<path d="M28 47q-10-7-7-12 4-4 7 1 3-5 7-1 3 5-7 12z" fill="{PAPER}" stroke="none"/>',
        ),
    ),
    "good_cop": (
        ("Good Cop", "Bad Cop"),
        _art(
            '<circle cx="21" cy="27" r="14" fill="#ffd978"/>',
            _cap(21, 23),
            '<path d="M16 28v1M25 28v1M15 33q6 6 11 0" fill="none"/>',
            '<circle cx="44" cy="47" r="14" fill="#f08f7a"/>',
            _cap(44, 42),
            '<path d="M36 45l5 3M52 45l-5 3M39 56q5-5 10 0" fill="none"/>',
        ),
    ),
}

BACK = _blank(
    RED,
    f'<path d="M12 12h76v116H12z" fill="none" stroke="{GOLD}" stroke-width="1.5" stroke-dasharray="5 3"/>',
    f'<path d="M50 22l36 48-36 48-36-48z" fill="{DESK}"/>',
    place(LOGO, 27, 47, 48, 48),
)
