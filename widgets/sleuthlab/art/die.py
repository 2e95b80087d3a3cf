"""The die."""

from functools import cache

from sleuthlab.art.palette import INK
from sleuthlab.art.svg import document, inked

# Each pip's place on a three-by-three grid, counted along the rows.
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


@cache
def die(face: int) -> str:
    """The die with `face` up."""
    return document(
        64,
        64,
        '<rect x="3" y="3" width="58" height="58" rx="13" fill="#ddd2bd"/>',
        '<rect x="3" y="3" width="55" height="54" rx="13" fill="#fff"/>',
        inked('<rect x="3" y="3" width="58" height="58" rx="13" fill="none"/>'),
        *(
            f'<circle cx="{17.5 + pip % 3 * 14}" cy="{17 + pip // 3 * 14}" r="5.4" fill="{INK}"/>'
            for pip in _PIPS[face]
        ),
    )
