"""Eyes, noses, mouths and marks. Each keeps to its own part of the face, so any may be combined."""

from sleuthlab.art.faces.heads import Head
from sleuthlab.art.faces.paths import across, arc, path, scalloped, symmetric, through
from sleuthlab.art.faces.shapes import (
    Shapes,
    line,
    mirrored,
    paired,
    shifted,
    sketch,
    solid,
    tint,
    touch,
)
from sleuthlab.art.palette import GOLD, INK

WHITE = "#fff"
THROAT = "#5c1f2e"
TONGUE = "#f47c8a"


def _pupils(x: float, y: float, size: float, sides: tuple[int, ...] = (-1, 1)) -> Shapes:
    """Both catch the light on the same side."""
    pupils = " ".join(f"O{side * x} {y} {size} {size + 0.5}" for side in sides)
    spots = (f"{side * x - size / 3} {y - size / 2.5}" for side in sides)
    glints = " ".join(f"M{spot} L{spot}" for spot in spots)
    return tint(pupils, INK, pen=True), touch(glints, WHITE, round(size * 0.65))


EYES: dict[str, Shapes] = {
    "wide": (
        *paired(solid("O22 95 13 14", WHITE, 2.5), line("M13 74 Q23 67 33 74", 3.5)),
        *_pupils(21, 96, 6.5),
    ),
    "sleepy": (
        *paired(solid("M10 96 C11 110 34 110 35 96 Z", WHITE, 2.5)),
        *_pupils(22, 99, 5.5),
        *paired(
            solid("M10 97 C10 82 35 82 35 97 Z", "shade", 2.5),
            line("M9 97 L37 97 M13 77 Q24 75 34 79", 3.5),
        ),
    ),
    "smiling": paired(line("M12 99 C15 86 31 86 34 99", 5), line("M14 78 Q23 72 32 78", 3.5)),
    "winking": (
        solid("O-22 95 11.5 12.5", WHITE, 2.5),
        *_pupils(21, 96, 6.5, (-1,)),
        line("M33 90 L13 97 L34 101", 4.5),
        line("M-34 76 Q-24 67 -13 74 M12 82 Q22 77 33 80", 3.5),
    ),
    "glasses": (
        *paired(solid("O22 95 16 15", "#eef9ff", 4.5), line("M13 73 Q22 69 32 73", 3.5)),
        line("M-6 93 Q0 89 6 93 M38 93 L46 90 M-38 93 L-46 90", 4),
        *_pupils(21, 96, 5.5),
    ),
    "lashes": (
        *paired(solid("M10 100 C11 84 31 83 36 96 C32 107 16 108 10 100 Z", WHITE, 2)),
        *_pupils(22, 96, 6.5),
        *paired(
            line("M10 99 C12 84 31 83 36 96", 4),
            line("M35 94 L42 90 M31 89 L37 83 M25 87 L28 80 M18 88 L19 81"),
            line("M12 74 Q22 68 33 73", 2.5),
        ),
    ),
    "bushy": (
        *paired(solid("O22 98 8 8.5", WHITE, 2)),
        *_pupils(21, 98, 5),
        *paired(
            solid(
                "M7 85 Q4 77 10 73 L12 76 Q15 70 21 69 L22 73 Q27 69 33 71 L32 75 "
                "Q39 76 42 86 Q26 82 7 85 Z",
                "hair",
                2.5,
            )
        ),
    ),
    "stern": (
        *paired(solid("M11 94 L34 87 C39 109 11 112 11 94 Z", WHITE, 2.5)),
        *_pupils(22, 97, 5.5),
        *paired(line("M9 89 L36 78", 6.5)),
    ),
}

_NOSE_GLINT = touch("M-3 114 L-1 113.5", "glow")

NOSES: dict[str, Shapes] = {
    "button": (solid("O0 117 9 8.5", "nose"), _NOSE_GLINT),
    "triangle": (solid("M0 103 L12 124 L-12 124 Z", "nose"),),
    "long": (solid(across("M0 128 C9 128 8 119 6 112 Q4 104 4 95"), "nose"),),
    "wide": (
        solid(across("M0 125 Q5 125 8 122 C20 126 21 112 10 112 Q8 108 5 107"), "nose"),
        _NOSE_GLINT,
    ),
    "pointy": (solid("M-2 101 Q5 112 19 119 Q12 125 -3 124", "nose"),),
    "tiny": (tint("O0 116 10 7", "nose"), tint("O-5 119 3 3.5 O5 119 3 3.5", INK, pen=True)),
}

MOUTHS: dict[str, Shapes] = {
    "smile": (
        line(across("M0 149 Q14 149 22 137"), 4),
        line(path("M19 135 Q23 135 25 138").paired(), 2.5),
        touch("M-5 156 Q0 157 5 156", "shade"),
    ),
    "grin": (
        solid(symmetric("M0 136 Q13 136 24 133 C23 148 13 155 0 155"), WHITE),
        line("M-20 143 Q0 147 20 143 M0 136 L0 155 M-11 136 L-10 153 M11 136 L10 153", 1.5),
    ),
    "surprised": (
        solid("O0 145 9.5 11.5", THROAT),
        tint("O0 151 6 4", TONGUE),
    ),
    "frown": (
        line(across("M0 138 Q11 138 18 149"), 4),
        line("M-5 149 Q0 147 5 149", 2.5),
    ),
    "tongue": (
        solid("M-9 142 L-9 150 C-9 163 11 163 11 150 L11 141 Z", TONGUE, 2.5),
        line("M1 144 L1 152", 2),
        line(across("M0 142 Q13 142 21 135"), 4),
    ),
    "lips": (
        solid(symmetric("M0 136 C6 130 12 137 21 140 C14 151 8 154 0 154"), "#e0384f", 2.5),
        line(across("M0 144 Q10 144 21 140"), 2.5),
        touch("M-6 149 L-1 149.5", "#ff9aa5", 2),
    ),
    "moustache": (
        line("M-9 151 Q0 157 9 151"),
        solid(
            symmetric("M0 132 C10 124 17 134 25 135 Q31 136 33 129 C38 147 12 151 0 140"), "hair"
        ),
    ),
    "beard": (
        sketch(
            scalloped(arc((0, 134), (34, 33), 0, 180, 7), 0.35).then(
                across("M0 130 Q16 127 34 134")
            )
        ),
        solid(symmetric("M0 142 Q7 142 14 139 C12 148 6 151 0 151"), WHITE, 2.5),
        line(path("M22 146 L20 152 M13 155 L11 160").paired() + path("M0 157 L0 161"), 2, "strand"),
    ),
}


def beard(head: Head) -> Shapes:
    """A beard clipped close, so that the jaw keeps its shape."""
    side = head.half_width(124)
    cheeks = across(f"M0 131 C10 126 17 129 23 134 Q{(side + 26) / 2} 136 {side} 124")
    return tint(through(head.jaw(124)).then(cheeks), "hair"), touch(cheeks, INK, 2.5)


_STAR = through(
    [arc((0, 0), (radius, radius), -80 + 36 * n, 0, 1)[0] for n, radius in enumerate((12.5, 6) * 5)]
).closed()

MARKS: dict[str, Shapes] = {
    "scar": (
        touch("M-41 108 Q-35 120 -24 128", "#f7a9a4", 8),
        line(
            "M-41 108 Q-35 120 -24 128 M-43 116 L-33 110 M-38 122 L-29 116 M-32 128 L-25 121", 2.5
        ),
    ),
    "freckles": paired(
        tint("O23 116 2 2 O31 114 2 2 O39 114 2 2 O27 123 2 2 O35 121 2 2", "spot", pen=True)
    ),
    "mole": (tint("O-31 122 7 7", "glow"), tint("O-31 122 5 5", "#3a1d18", pen=True)),
    "wrinkles": (
        line("M-19 59 Q0 54 19 59 M-13 65 Q0 61 13 65", 2.5, "spot"),
        *paired(
            line(
                "M20 114 Q29 116 36 110 M22 120 Q31 123 32 133 M33 119 Q38 122 38 127", 2.5, "spot"
            )
        ),
    ),
    "earrings": (),
    "plaster": mirrored(
        solid(
            "M19 122 L37 108 C43 104 49 113 44 117 L26 131 C20 135 14 126 19 122 Z", "#fff6e3", 2.5
        ),
        solid("M25 117.5 L31.5 112.5 L38 121.5 L31.5 126.5 Z", "#f2a6a0", 2),
    ),
    "star": shifted((solid(_STAR, "#38c6e8", 2.5),), -31, 120),
}


def marks(variant: str, head: Head) -> Shapes:
    """Earrings hang from the ears of this head; the other marks have fixed places."""
    if variant != "earrings":
        return MARKS[variant]
    hoops = head.pin(path("O8 23 9 11")).paired()
    return line(hoops, 8), touch(hoops, GOLD, 4)
