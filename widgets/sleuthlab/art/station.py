"""Who is at the police station: the nervous witnesses, and the dogs who play for the computer."""

from functools import cache

from sleuthlab.art.cards import COLOURS
from sleuthlab.art.palette import BLUE, GOLD, INK, PAPER
from sleuthlab.art.svg import document, inked

_SHADOW = "#3b3347"
_HATS = {
    "red": f'<path d="M62 43q2-20 18-20t18 20z" fill="{COLOURS["red"]}"/>'
    f'<circle cx="80" cy="21" r="4.5" fill="{PAPER}"/><rect x="59" y="39" width="42" height="8" rx="4" fill="{PAPER}"/>',
    "blue": f'<path d="M61 44q0-19 19-19t19 19z" fill="{COLOURS["blue"]}"/>'
    f'<path d="M61 44h38q13 0 14 5-26 1-52-5z" fill="{PAPER}"/>',
    "green": f'<path d="M64 42q0-18 16-18t16 18z" fill="{COLOURS["green"]}"/>'
    f'<path d="M50 46q30-13 60 0-30 4-60 0z" fill="{COLOURS["green"]}"/><circle cx="92" cy="35" r="5" fill="{GOLD}"/>',
    "black": f'<path d="M66 43l-2-24h32l-2 24z" fill="#625873"/><path d="M65.5 35h29v7h-29z" fill="{GOLD}"/>'
    '<rect x="55" y="41" width="50" height="6" rx="3" fill="#625873"/>',
}
_DROPS = ((106, 55), (52, 59), (113, 69), (45, 73))


@cache
def witness(room: str, sweat: int, talking: bool) -> str:
    """A figure under the lamp, who sweats more as the marker falls and smiles once it is told."""
    mouth = (
        f'<path d="M73 68q7 2 14 0-1 8-7 8t-7-8z" fill="{PAPER}"/>'
        if talking
        else f'<path d="M72 72l4-2 4 2 4-2 4 2" fill="none" stroke="{PAPER}" stroke-width="2"/>'
    )
    return document(
        160,
        104,
        '<path d="M70 11h20l46 93H24z" fill="#fff6cf" opacity=".9"/>',
        inked(
            f'<path d="M80 0v3M66 12q3-9 14-9t14 9z" fill="{GOLD}"/>',
            f'<path d="M48 106q1-26 32-26t32 26z" fill="{COLOURS[room]}"/>',
            f'<path d="M68 80l12 14 12-14z" fill="{PAPER}"/>',
            f'<circle cx="80" cy="60" r="22" fill="{_SHADOW}"/>',
            _HATS[room],
            *(
                f'<path d="M{x} {y}q-5 7 0 9 5-2 0-9z" fill="#9bd8f5" stroke-width="1.5"/>'
                for x, y in _DROPS[: 0 if talking else sweat]
            ),
            width=2,
        ),
        *(
            f'<ellipse cx="{x}" cy="57" rx="6" ry="6.5" fill="#fff"/>'
            f'<circle cx="{x if talking else x + 2.5}" cy="57.5" r="2.8" fill="{INK}"/>'
            for x in (72, 88)
        ),
        mouth,
    )


def _dog(backdrop: str, *features: str, tilt: int) -> str:
    return document(
        100,
        100,
        f'<circle cx="50" cy="50" r="48" fill="{backdrop}"/>',
        inked(
            f'<path d="M20 87q8-13 30-13t30 13a48 48 0 0 1-60 0z" fill="{BLUE}"/>',
            '<circle cx="50" cy="50" r="48" fill="none"/>',
            *features,
            f'<g transform="rotate({tilt} 50 50)"><path d="M29 31l-5-13q26-17 52 0l-5 13z" fill="{BLUE}"/>'
            f'<path d="M28 31h44q-22 13-44 0z" fill="{INK}"/>'
            f'<path d="M45 17h10v6l-5 4-5-4z" fill="{GOLD}" stroke-width="1.5"/></g>',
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
}
