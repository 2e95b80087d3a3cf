"""The die."""

from functools import lru_cache

from sleuthlab.art.palette import INK
from sleuthlab.art.svg import SLAB, document, inked, text

# Each pip's place on a three-by-three grid, counted along the rows.
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


@lru_cache(maxsize=256)
def die(face: int | None, sides: int = 6) -> str:
    """The die with `face` up, or a question mark. With over six sides it has numbers for pips."""
    if face and sides <= len(_PIPS):
        marks = [
            f'<circle cx="{17.5 + pip % 3 * 14}" cy="{17 + pip // 3 * 14}" r="5.4" fill="{INK}"/>'
            for pip in _PIPS[face]
        ]
    else:
        size = 34 if (face or 0) < 100 else 24
        marks = [text(str(face or "?"), 31.5, 31 + size * 0.35, size, font=SLAB)]
    return document(
        64,
        64,
        '<rect x="3" y="3" width="58" height="58" rx="13" fill="#ddd2bd"/>',
        '<rect x="3" y="3" width="55" height="54" rx="13" fill="#fff"/>',
        inked('<rect x="3" y="3" width="58" height="58" rx="13" fill="none"/>'),
        *marks,
    )
