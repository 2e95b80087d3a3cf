"""The pictures on the six Parts cards: a blank head, with a patch where the part belongs."""

from sleuthlab.art.faces.heads import STANDARD
from sleuthlab.art.faces.paths import across, path, symmetric
from sleuthlab.art.faces.portraits import check_choice
from sleuthlab.art.faces.shapes import Shapes, line, painted, sheet, solid
from sleuthlab.art.palette import GOLD, INK, PAPER

_HEAD = STANDARD.outline.scaled(1.3, (0, 103))
_EARS = path("O75 104 14 19").paired()
_BLANK = (
    solid(_EARS, PAPER, 7),
    solid(_HEAD, PAPER, 7),
    line("M-28 92 L-28 100 M28 92 L28 100 M0 114 L0 120 M-16 150 L16 150", 8, "#b9b0bd"),
)

_PATCHES: dict[str, Shapes] = {
    "contour": (line(_HEAD, 26, INK), line(_HEAD, 14, GOLD)),
    "eyes": (
        solid("O-29 92 23 23 O29 92 23 23", GOLD, 7),
        line("M-29 91 L-29 94 M29 91 L29 94", 14),
    ),
    "mouth": (solid("O0 151 38 21", GOLD, 7), line("M-18 151 L18 151", 8)),
    "hair": (
        solid(_EARS, GOLD, 7),
        solid(
            across("M0 10 C50 10 78 40 73 84").then(across("M0 58 Q46 58 73 84").backwards()),
            GOLD,
            7,
        ),
    ),
    "nose": (solid(symmetric("M0 90 C14 90 22 116 22 124 Q22 138 0 138"), GOLD, 7),),
    "marks": (solid("O-40 128 13 13 O42 124 10 10 O14 54 11 11 O28 162 7 7", GOLD, 6),),
}


def part_icon(part: str) -> str:
    """A small standalone SVG that shows where a part is, and none of its variants."""
    check_choice("the part", part, _PATCHES)
    return sheet(painted(_BLANK + _PATCHES[part], {}))
