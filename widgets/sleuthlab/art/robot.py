"""The learner's own bot: a tin dog, whose face shows its settings."""

from functools import cache

from sleuthlab.art.palette import GOLD, GREEN, INK, PAPER, RED
from sleuthlab.art.svg import document, inked

_TIN, _DARK_TIN = "#c9d6de", "#7f95a5"


@cache
def robot(daring: int, lamps: int) -> str:
    """Its ears rise with `daring`, from 0 to 6, and `lamps` of the four in its mouth are lit."""
    lift, frown = 4 + 19 * daring, daring - 3
    ear = f'<rect x="18" y="36" width="13" height="27" rx="6" fill="{_DARK_TIN}" transform="rotate({lift} 26 41)"/>'
    return document(
        100,
        100,
        '<circle cx="50" cy="50" r="48" fill="#d8efc9"/>',
        inked(
            f'<path d="M20 87q8-11 30-11t30 11a48 48 0 0 1-60 0z" fill="{RED}"/>',
            '<circle cx="50" cy="50" r="48" fill="none"/>',
            f'<path d="M50 29V18"/><circle cx="50" cy="15" r="5" fill="{RED}"/>',
            f'{ear}<g transform="matrix(-1 0 0 1 100 0)">{ear}</g>',
            f'<rect x="26" y="28" width="48" height="46" rx="11" fill="{_TIN}"/>',
            *(
                f'<circle cx="{x}" cy="47" r="6.5" fill="{GOLD}" stroke-width="2"/>'
                f'<circle cx="{x}" cy="47" r="2.6" fill="{INK}" stroke="none"/>'
                for x in (39, 61)
            ),
            f'<path d="M33 {36 - frown * 0.6:g}l11 {frown * 1.2:g}M67 {36 - frown * 0.6:g}l-11 {frown * 1.2:g}"/>',
            f'<rect x="30" y="59" width="40" height="22" rx="8" fill="{PAPER}"/>',
            f'<path d="M44 57h12l-6 7z" fill="{INK}"/>',
            *(
                f'<circle cx="{38 + 8 * lamp}" cy="72" r="3" fill="{GREEN if lamp < lamps else "#fff"}" stroke-width="1.3"/>'
                for lamp in range(4)
            ),
            width=2.5,
        ),
    )
