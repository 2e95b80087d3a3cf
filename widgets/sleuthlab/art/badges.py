"""A player's badge, and the prizes of Painter Detective."""

from sleuthlab.art.palette import BLUE, GOLD, GREEN, INK, MANILA, PAPER, RED
from sleuthlab.art.svg import SLAB, document, inked, text

# A coat and a backdrop for each seat. The initial tells them apart without colour.
COATS = (
    (RED, "#f8cfc6"),
    (BLUE, "#c9e0f8"),
    (GREEN, "#cdebcf"),
    ("#7a45b0", "#e3d3f5"),
    ("#c8650f", "#fde0b4"),
    ("#0f7f86", "#c5eeec"),
    ("#b8377f", "#f9d3e6"),
)


def detective(initial: str, coat: int) -> str:
    """A hat and a turned-up collar, with an initial for a face."""
    cloth, backdrop = COATS[coat % len(COATS)]
    return document(
        100,
        100,
        f'<rect width="100" height="100" fill="{backdrop}"/>',
        inked(
            f'<path d="M10 104q2-22 26-26h28q24 4 26 26z" fill="{cloth}"/>',
            f'<circle cx="50" cy="56" r="24" fill="{PAPER}"/>',
            f'<path d="M20 68l30 20-14 12zM80 68L50 88l14 12z" fill="{cloth}"/>',
            f'<path d="M29 35l5-22q8-4 16 2 8-6 16-2l5 22z" fill="{cloth}"/>',
            f'<path d="M31 27h38l2 8H29z" fill="{INK}"/>',
            f'<path d="M14 38q36-10 72 0-36 9-72 0z" fill="{cloth}"/>',
            width=2.5,
        ),
        text(initial, 50, 72, 29, INK, SLAB) if len(initial) == 1 else text(initial, 50, 68, 22),
    )


POSTER = document(
    30,
    40,
    inked(
        f'<rect x="1.5" y="1.5" width="27" height="37" rx="2" fill="{MANILA}"/>',
        '<rect x="6" y="13" width="18" height="20" fill="#fff"/>',
        '<path d="M12 20v1M18 20v1M11 26q4 4 8 0" fill="none"/>',
        width=1.8,
    ),
    f'<path d="M7 7.5h16" stroke="{RED}" stroke-width="4"/>',
)
CARD = document(
    30,
    40,
    inked(
        '<rect x="1.5" y="1.5" width="27" height="37" rx="5" fill="#c9e0f8"/>',
        f'<path d="M6 38q1-11 9-11t9 11z" fill="{BLUE}"/>',
        f'<circle cx="15" cy="18" r="8" fill="{GOLD}"/>',
        f'<path d="M7.5 15h15v4h-15z" fill="{INK}"/>',
        width=1.8,
    ),
)
CUP = document(
    60,
    60,
    inked(
        '<path d="M15 12H5q0 17 14 18M45 12h10q0 17-14 18" fill="none"/>',
        f'<path d="M14 5h32q1 29-12 33v9H26v-9Q13 34 14 5z" fill="{GOLD}"/>',
        '<path d="M17 47h26v9H17z" fill="#a9672f"/>',
        f'<path d="M30 12l2.5 6 6 .5-4.5 4 1.5 6-5.5-3-5.5 3 1.5-6-4.5-4 6-.5z" fill="{PAPER}" stroke="none"/>',
        width=2.5,
    ),
)
