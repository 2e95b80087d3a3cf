"""The pictures on the six Parts cards: a plain head, with gold where the part belongs."""

from functools import cache

from sleuthlab.art.faces.heads import STANDARD
from sleuthlab.art.faces.paths import across, path
from sleuthlab.art.faces.portraits import check_choice
from sleuthlab.art.faces.shapes import Shapes, line, painted, sheet, solid, tint
from sleuthlab.art.palette import GOLD, PAPER

_HEAD = STANDARD.outline.scaled(1.25, (0, 102))
_EARS = path("O72 104 13 18").paired()
_EYES = "M-27 94 L-27 102 M27 94 L27 102"
_NOSE = "M0 110 L0 122"
_MOUTH = "M-18 149 Q0 153 18 149"
_BLANK = solid(_EARS, PAPER, 6), solid(_HEAD, PAPER, 6)
_FEATURES = line(_EYES + _NOSE + _MOUTH, 9, "#b3a9b5")
_SCALP = across("M0 12 C48 12 76 40 70 86").then(across("M0 56 Q50 56 70 86").backwards())

_ICONS: dict[str, Shapes] = {
    "contour": (tint(_HEAD, PAPER), line(_HEAD, 28, GOLD), line(_HEAD, 9), _FEATURES),
    "eyes": (
        *_BLANK,
        _FEATURES,
        line("M-32 88 L32 88", 52, GOLD),
        line(_EYES, 13),
        line("M-37 76 L-18 76 M18 76 L37 76", 7),
    ),
    "mouth": (*_BLANK, _FEATURES, line("M-22 150 L22 150", 40, GOLD), line(_MOUTH, 10)),
    "hair": (solid(_EARS, GOLD, 6), solid(_HEAD, PAPER, 6), solid(_SCALP, GOLD, 6), _FEATURES),
    "nose": (*_BLANK, _FEATURES, line(_NOSE, 40, GOLD), line(_NOSE, 11)),
    "marks": (
        *_BLANK,
        _FEATURES,
        tint("O-38 128 20 20 O38 128 20 20 O0 58 20 20", GOLD),
        line("M-44 122 L-32 134 M-32 122 L-44 134 M38 128 L38 128 M-8 58 L8 58", 7),
    ),
}


@cache
def part_icon(part: str) -> str:
    """A small standalone SVG that shows where a part is, and none of its variants."""
    check_choice("the part", part, _ICONS)
    return sheet(painted(_ICONS[part], {}))
