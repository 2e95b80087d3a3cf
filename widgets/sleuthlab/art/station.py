"""Who is at the police station: the nervous witnesses, and the dogs who play for the computer."""

from functools import cache

from sleuthlab.art.cards import COLOURS
from sleuthlab.art.palette import BLUE, GOLD, INK, PAPER, RED
from sleuthlab.art.svg import document, inked

_PINK = "#f5b5b5"
# Each room's witness: a cat, a mouse, a frog and a rabbit. Their eyes and mouths are shared.
_HEADS = {
    "red": '<path d="M58 52l-1-27 19 12zM102 52l1-27-19 12z" fill="#f0a04b"/>'
    '<ellipse cx="80" cy="59" rx="26" ry="23" fill="#f0a04b"/>'
    '<path d="M80 37v7M73 38l1 5M87 38l-1 5M62 66l-13-1M62 70l-12 4M98 66l13-1M98 70l12 4"/>'
    f'<path d="M77 63h6l-3 3z" fill="{_PINK}"/>',
    "blue": '<circle cx="58" cy="38" r="14" fill="#c3c7d4"/>'
    '<circle cx="102" cy="38" r="14" fill="#c3c7d4"/>'
    f'<path d="M58 30a8 8 0 1 0 .1 0M102 30a8 8 0 1 0 .1 0" fill="{_PINK}" stroke="none"/>'
    '<ellipse cx="80" cy="60" rx="23" ry="22" fill="#c3c7d4"/>'
    f'<circle cx="80" cy="65" r="3" fill="{_PINK}"/>',
    "green": '<path d="M57 52c-4-22 20-24 23-9 3-15 27-13 23 9 17 14 2 30-23 30S40 66 57 52z" '
    'fill="#93cf66"/><path d="M77 62v1M83 62v1"/>'
    f'<path d="M58 63a4 4 0 1 0 .1 0M102 63a4 4 0 1 0 .1 0" fill="{_PINK}" stroke="none"/>',
    "black": '<path d="M67 45Q48 24 59 16q13 0 18 24zM84 40q4-22 18-20 14 6 15 18-9 2-15-7l-8 14z" '
    f'fill="{PAPER}"/><path d="M69 37l-7-14" stroke="{_PINK}" stroke-width="4"/>'
    f'<ellipse cx="80" cy="60" rx="24" ry="22" fill="{PAPER}"/>'
    f'<path d="M77 63h6l-3 3z" fill="{_PINK}"/>',
}
_DROPS = ((116, 48), (43, 52), (123, 64), (36, 68))


@cache
def witness(room: str, sweat: int, talking: bool) -> str:
    """A witness under the lamp, who sweats more as the marker falls, and smiles once it is told."""
    eye_line = 49 if room == "green" else 55
    mouth = (
        f'<path d="M73 69q7 2 14 0-1 8-7 8t-7-8z" fill="{RED}"/>'
        if talking
        else '<path d="M72 74l4-2 4 2 4-2 4 2" fill="none"/>'
    )
    return document(
        160,
        104,
        '<path d="M70 11h20l46 93H24z" fill="#fff6cf"/>',
        inked(
            f'<path d="M80 0v3M66 12q3-9 14-9t14 9z" fill="{GOLD}"/>',
            f'<path d="M48 106q1-26 32-26t32 26z" fill="{COLOURS[room]}"/>',
            f'<path d="M68 80l12 14 12-14z" fill="{PAPER}"/>',
            _HEADS[room],
            *(
                f'<circle cx="{x}" cy="{eye_line}" r="6.5" fill="#fff" stroke-width="1.5"/>'
                f'<circle cx="{x if talking else x + 2.5}" cy="{eye_line}" r="2" fill="{INK}"/>'
                for x in (70, 90)
            ),
            mouth,
            *(
                f'<path d="M{x} {y}q-6 9 0 10 6-1 0-10z" fill="#9bd8f5" stroke-width="1.5"/>'
                for x, y in _DROPS[: 0 if talking else sweat]
            ),
            width=2,
        ),
    )


def _dog(backdrop: str, *features: str, tilt: int, uniform: str = BLUE, braid: str = "") -> str:
    return document(
        100,
        100,
        f'<circle cx="50" cy="50" r="48" fill="{backdrop}"/>',
        inked(
            f'<path d="M20 87q8-13 30-13t30 13a48 48 0 0 1-60 0z" fill="{uniform}"/>',
            '<circle cx="50" cy="50" r="48" fill="none"/>',
            *features,
            f'<g transform="rotate({tilt} 50 50)"><path d="M29 31l-5-13q26-17 52 0l-5 13z" fill="{uniform}"/>'
            f'<path d="M28 31h44q-22 13-44 0z" fill="{INK}"/>'
            f'<path d="M45 17h10v6l-5 4-5-4z" fill="{GOLD}" stroke-width="1.5"/>{braid}</g>',
            width=2.5,
        ),
    )


def _eyes(y: int, size: float) -> str:
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{size}" fill="{INK}" stroke="none"/>'
        f'<circle cx="{x - 1.2}" cy="{y - 1.4}" r="1.4" fill="#fff" stroke="none"/>'
        for x in (39, 61)
    )


OFFICERS = {
    "rookie": _dog(
        "#cfeaf0",
        '<ellipse cx="50" cy="55" rx="25" ry="26" fill="#eeb868"/>',
        '<path d="M30 33Q12 36 12 62q10 12 17-4zM70 33q18 3 18 29-10 12-17-4z" fill="#a9672f"/>',
        f'<ellipse cx="50" cy="67" rx="15" ry="12" fill="{PAPER}" stroke="none"/>',
        '<path d="M45 71v6a5 5 0 0 0 10 0v-6z" fill="#f08f8f"/>',
        f'<path d="M40 68q5 6 10 0 5 6 10 0M50 62v6" fill="{PAPER}"/>',
        f'<path d="M45 59h10l-5 5z" fill="{INK}"/>',
        _eyes(50, 4.4),
        tilt=-10,
    ),
    "sergeant": _dog(
        "#ffe3a3",
        '<path d="M28 32L11 37l7 16 9-6zM72 32l17 5-7 16-9-6z" fill="#6f6570"/>',
        '<rect x="22" y="29" width="56" height="52" rx="22" fill="#b3a9ab"/>',
        f'<ellipse cx="50" cy="75" rx="14" ry="9" fill="{PAPER}"/>',
        f'<path d="M50 54q-22 0-24 20 5 9 13 0 4-6 11-7 7 1 11 7 8 9 13 0-2-20-24-20z" fill="{PAPER}"/>',
        '<path d="M40 74l2-7 3 5zM60 74l-2-7-3 5z" fill="#fff" stroke-width="1.5"/>',
        f'<path d="M50 60v7M44 56h12l-6 5z" fill="{INK}"/>',
        _eyes(48, 3.6),
        '<path d="M32 41l11 3M68 41l-11 3"/>',
        tilt=0,
    ),
    "chief": _dog(
        "#e3d5f2",
        '<path d="M31 31Q15 33 13 56q-4 30 9 30 11 0 11-24zM69 31q16 2 18 25 4 30-9 30-11 0-11-24z" '
        'fill="#6b3b22"/>',
        '<path d="M30 30h40q4 22 1 38-3 17-21 18-18-1-21-18-3-16 1-38z" fill="#c9834a"/>',
        '<path d="M34 49q0 9 6 9t6-9zM54 49q0 9 6 9t6-9z" fill="#fff" stroke-width="1.5"/>',
        f'<path d="M37.5 50a2.6 3.4 0 0 0 5.2 0zM57.3 50a2.6 3.4 0 0 0 5.2 0z" fill="{INK}" '
        'stroke-width="1.5"/>',
        '<path d="M31 47q5-9 15-4-6 5-15 4zM69 47q-5-9-15-4 6 5 15 4z" fill="#fff" stroke-width="1.5"/>',
        f'<path d="M50 62q-15 0-18 15-1 10 8 9 8-1 10-10 2 9 10 10 9 1 8-9-3-15-18-15z" fill="{PAPER}"/>',
        f'<path d="M50 69v7M43 62q7-4 14 0-1 7-7 7t-7-7z" fill="{INK}"/>',
        f'<path d="M60 44a8.5 8.5 0 1 0 .1 0M68 56q8 12 6 26" fill="none" stroke="{GOLD}" stroke-width="2"/>',
        tilt=0,
        uniform="#3b3466",
        braid=f'<path d="M31 30h38M39 34q11 4 22 0" fill="none" stroke="{GOLD}" stroke-width="2"/>',
    ),
}
