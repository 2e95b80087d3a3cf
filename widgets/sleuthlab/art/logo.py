"""The Sleuth Lab mark: a die under a magnifying glass."""

from sleuthlab.art.die import die
from sleuthlab.art.palette import GOLD, RED
from sleuthlab.art.svg import document, inked, place

LOGO = document(
    64,
    64,
    inked(
        f'<path d="M41 47l6-6 13 13a4.2 4.2 0 0 1-6 6z" fill="{RED}"/>',
        f'<circle cx="27" cy="27" r="24" fill="{GOLD}"/>',
        '<circle cx="27" cy="27" r="18.5" fill="#cfeaf0"/>',
        width=2.5,
    ),
    f'<g transform="rotate(-14 27 27)">{place(die(5), 14.5, 14.5, 25, 25)}</g>',
)
