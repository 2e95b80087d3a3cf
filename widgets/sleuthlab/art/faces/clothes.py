"""Necks, shoulders and what is worn on them."""

from sleuthlab.art.faces.paths import across, path, symmetric
from sleuthlab.art.faces.shapes import Shapes, line, paired, solid, tint, touch
from sleuthlab.art.palette import GOLD, PAPER, RED

_BODY = across("M0 172 L20 170 C46 175 70 180 76 204")
_TOP = solid(_BODY, "cloth")
_SHIRT = solid(_BODY, PAPER)
_NECK = solid(symmetric("M0 150 L19 150 L19 171 Q15 186 0 186"), "shade")
_COLLAR = path("M19 166 L0 185 L14 195 L28 173 Z")

CLOTHES: dict[str, Shapes] = {
    "jumper": (
        _TOP,
        solid(symmetric("M0 168 L27 170 Q23 194 0 194"), "fold", 2.5),
        _NECK,
        *paired(line("M52 191 L50 202", 2.5)),
    ),
    "stripes": (
        _SHIRT,
        touch(across("M0 186 Q30 186 50 181") + across("M0 197 Q40 197 67 193"), "cloth", 5.5),
        line(_BODY),
        _NECK,
    ),
    "shirt": (_TOP, _NECK, *paired(solid(_COLLAR, PAPER, 2.5)), line("M0 186 L0 202", 2.5)),
    "tie": (
        _TOP,
        solid("M-30 173 L-17 204 L17 204 L30 173 Z", PAPER, 2.5),
        _NECK,
        solid("M-6 184 L6 184 L4 192 L8 204 L-8 204 L-4 192 Z", RED, 2.5),
        *paired(solid("M22 168 L36 174 L41 186 L33 189 L35 196 L22 204 Z", "fold", 2.5)),
    ),
    "bow tie": (
        _SHIRT,
        *paired(solid("M34 174 L46 177 L46 204 L34 204 Z", "cloth", 2.5)),
        _NECK,
        *paired(solid("M0 188 L19 179 Q23 188 19 197 Z", "cloth", 2.5)),
        solid("O0 188 4.5 5", "fold", 2.5),
    ),
    "hoodie": (
        _TOP,
        solid(symmetric("M0 156 L30 156 C52 162 48 184 0 194"), "fold"),
        _NECK,
        *paired(touch("M14 190 L15 200", PAPER)),
    ),
    "roll neck": (
        _TOP,
        solid(symmetric("M0 156 L22 156 L25 180 Q14 189 0 189"), "cloth"),
        *paired(touch("M6 170 L6 184 M16 168 L17 181 M50 190 L49 200", "fold", 2.5)),
    ),
    "dungarees": (
        _SHIRT,
        _NECK,
        solid(symmetric("M0 193 L27 193 L27 172 L41 175 L41 204 L0 204"), "cloth", 2.5),
        *paired(solid("O34 192 3.5 3.5", GOLD, 2)),
    ),
    "beads": (
        _TOP,
        solid(symmetric("M0 150 L17 150 L18 169 L30 172 Q26 198 0 198"), "shade"),
        *paired(solid("O21 175 4 4 O16 182 4 4 O8.5 187 4 4", PAPER, 2)),
        solid("O0 189 4.5 4.5", PAPER, 2),
    ),
    "scarf": (
        solid(_BODY, "fold"),
        solid("M10 180 L32 178 L36 204 L14 204 Z", "cloth"),
        solid(symmetric("M0 158 L26 158 Q37 168 32 180 Q18 190 0 190"), "cloth"),
        touch(
            "M-22 172 L-24 181 M-9 176 L-10 186 M6 176 L6 186 M20 172 L22 182 M18 197 L31 195",
            PAPER,
        ),
    ),
    "blouse": (
        _TOP,
        tint(path("O44 186 3 3 O58 194 3 3 O38 198 3 3").paired(), PAPER),
        _NECK,
        *paired(solid("M19 168 Q14 182 0 185 C6 202 40 192 30 171 Z", PAPER, 2.5)),
    ),
}
