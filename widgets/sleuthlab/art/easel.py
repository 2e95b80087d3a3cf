"""A detective at work, behind the back of an easel."""

from sleuthlab.art.palette import GOLD, INK, MANILA, PAPER, RED
from sleuthlab.art.svg import SLAB, document, inked, place, text

_WOOD = "#b07d48"


def easel(portrait: str) -> str:
    """The pencil has the class "pencil", so that a stylesheet can set it scribbling."""
    pencil = inked(
        f'<path d="M236 214l34-84 15 6-34 84z" fill="{GOLD}"/>',
        '<path d="M270 130l5-12q2-5 7-3l5 2q5 2 3 7l-5 12z" fill="#f08f8f"/>',
        width=2.5,
    )
    return document(
        300,
        400,
        f'<rect x="50" y="6" width="200" height="200" rx="12" fill="{PAPER}"/>',
        place(portrait, 58, 14, 184, 184),
        f'<g class="pencil">{pencil}</g>',
        inked(
            f'<path d="M78 340l-16 56h16l18-56zM222 340l16 56h-16l-18-56z" fill="{_WOOD}"/>',
            f'<rect x="26" y="184" width="248" height="168" rx="10" fill="{_WOOD}"/>',
            '<path d="M26 214h248M26 322h248" fill="none" opacity=".25"/>',
            f'<rect x="14" y="342" width="272" height="16" rx="5" fill="{_WOOD}"/>',
            f'<rect x="68" y="224" width="164" height="88" rx="3" fill="{MANILA}" transform="rotate(-3 150 268)"/>',
            f'<circle cx="148" cy="228" r="6" fill="{RED}"/>',
        ),
        '<g transform="rotate(-3 150 268)">',
        text("NO", 150, 266, 28, INK, SLAB),
        text("PEEKING!", 150, 296, 26, RED, SLAB),
        "</g>",
    )
