"""Eyes, noses, mouths and marks. Each keeps to its own part of the face, so any may be combined."""

from sleuthlab.art.faces.heads import Head
from sleuthlab.art.faces.paths import Point, across, arc, path, scalloped, symmetric, through
from sleuthlab.art.faces.shapes import (
    Shape,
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
TOOTH = "#8d8496"
LIPSTICK = "#d6456f"
PUPIL = "#33222a"


def _pupils(size: float, *places: Point) -> Shapes:
    """Dark eyes that catch the light on the same side. A pen fills them in with a spiral."""
    discs = " ".join(f"O{x} {y} {size} {size + 0.5}" for x, y in places)
    spots = (f"{x + size / 3} {y - size / 3}" for x, y in places)
    glints = " ".join(f"M{spot} L{spot}" for spot in spots)
    return (
        tint(discs, PUPIL),
        touch(glints, WHITE, round(size * 0.6)),
        *(_blot(place, size * 0.7) for place in places),
    )


def _blot(centre: Point, radius: float) -> Shape:
    """A pen's way to make a solid dot."""
    turns = [arc(centre, (radius * n / 24,) * 2, 45 * n, 0, 1)[0] for n in range(24)]
    return sketch(through(turns + arc(centre, (radius, radius), 0, 360, 12)))


EYES: dict[str, Shapes] = {
    "wide": (
        *paired(solid("O22 95 12.5 14", WHITE, 2)),
        *_pupils(8.5, (-20, 95), (20, 95)),
        *paired(line("M9.5 94 C10 77 34 77 34.5 94 M14 73 Q23 67 32 73", 3.5)),
    ),
    "sleepy": (
        *paired(solid("M10 96 C11 111 34 111 35 97 Z", WHITE, 2)),
        *_pupils(6.5, (-19, 99), (25, 99)),
        *paired(
            solid("M10 96 C11 83 34 83 35 97 Z", "shade", 2),
            line("M9 96 L37 98 M13 76 Q24 74 34 80", 3.5),
        ),
    ),
    "smiling": paired(line("M12 99 C15 87 31 87 34 99", 4.5), line("M14 78 Q23 72 32 78", 3.5)),
    "winking": (
        solid("O-22 95 11.5 12.5", WHITE, 2),
        *_pupils(7.5, (-20, 94)),
        line("M32 90 Q21 92 13 99 Q24 96 35 100", 4),
        line("M-33.5 94 C-33 79 -11 79 -10.5 94 M-34 76 Q-24 67 -13 74 M12 81 Q22 76 33 80", 3.5),
    ),
    "glasses": (
        *paired(solid("O22 96 16.5 16", "#e3f4fb", 4), line("M13 73 Q22 69 32 73", 3.5)),
        line("M-5 94 Q0 90 5 94 M39 93 L46 90 M-39 93 L-46 90", 4),
        *_pupils(6.5, (-20, 97), (20, 97)),
        *paired(touch("M12 94 Q19 86 29 93", INK, 2.5)),
    ),
    "lashes": (
        *paired(solid("M11 100 C11 84 31 83 35 96 C32 107 17 108 11 100 Z", WHITE, 1.5)),
        *_pupils(8, (-22, 96), (22, 96)),
        *paired(
            line("M11 99 C12 84 31 83 35 96", 4),
            line("M34 95 Q40 95 43 91 M31 90 Q37 88 39 84 M25 87 Q30 84 31 80"),
            line("M12 75 Q21 68 32 72", 2.5),
        ),
    ),
    "bushy": (
        *paired(solid("O22 96 9.5 10", WHITE, 2)),
        *_pupils(6.5, (-24, 95), (20, 95)),
        *paired(
            solid(
                "M7 84 Q4 77 10 73 L12 76 Q15 70 21 69 L22 73 Q27 70 33 72 L32 76 "
                "Q39 78 41 89 Q26 83 7 84 Z",
                "hair",
                2.5,
            )
        ),
    ),
    "stern": (
        *paired(solid("M12 91 L33 86 C40 112 7 113 12 91 Z", WHITE, 2)),
        *_pupils(7, (-24, 96), (20, 96)),
        *paired(line("M10 89 Q22 87 35 80", 7)),
    ),
}

_NOSE_GLINT = touch("M-3 114 L-1 113.5", "glow")

NOSES: dict[str, Shapes] = {
    "button": (solid("O0 117 8.5 8", "nose"), _NOSE_GLINT),
    "triangle": (solid(symmetric("M0 104 L11 121 Q12 124 8 124 L0 124"), "nose"),),
    "long": (solid(across("M0 128 C10 128 8 119 6 112 Q4 104 4 97"), "nose"),),
    "wide": (
        solid(across("M0 125 Q5 125 8 122 C18 125 19 113 10 112"), "nose"),
        _NOSE_GLINT,
    ),
    "pointy": (solid("M0 102 Q5 112 17 118 Q13 125 -2 124", "nose"),),
    "tiny": (
        touch("M-2 112 L2 112", "glow", 4),
        tint("O-5 119 2.5 3 O5 119 2.5 3", INK),
        _blot((-5, 119), 2),
        _blot((5, 119), 2),
    ),
}

MOUTHS: dict[str, Shapes] = {
    "smile": (
        line(across("M0 148 Q13 148 21 138"), 4),
        line(path("M18 136 Q22 136 24 139").paired(), 2.5),
        touch("M-5 155 Q0 156 5 155", "shade"),
    ),
    "grin": (
        solid(symmetric("M0 138 Q13 138 23 133 C22 147 12 155 0 155"), WHITE),
        line("M-17 143 Q0 150 17 143 M0 140 L0 146 M-10 139 L-9 145 M10 139 L9 145", 1.5, TOOTH),
    ),
    "surprised": (
        solid("O0 145 8.5 10", THROAT),
        tint("O0 150 5.5 3.5", TONGUE),
    ),
    "frown": (
        line(across("M0 139 Q11 139 17 148"), 4.5),
        line("M-4 150 Q0 148.5 4 150", 2.5, "spot"),
    ),
    "tongue": (
        solid("M-7 144 L-7 150 C-6 163 13 162 12 149 L11 142 Z", TONGUE, 2.5),
        line("M2 145 L2.5 152", 2),
        line(across("M0 144 Q13 144 21 136"), 3.5),
    ),
    "lips": (
        solid(symmetric("M0 138 C5 133 10 139 18 138 C13 149 7 151 0 151"), LIPSTICK, 2),
        line(across("M0 144 Q11 144 20 137"), 2.5),
    ),
    "moustache": (
        line("M-9 150 Q0 157 9 150"),
        solid(
            symmetric("M0 132 C10 124 17 134 25 135 Q31 136 33 130 C37 147 12 150 0 140"),
            "hair",
            2.5,
        ),
    ),
    "beard": (
        sketch(
            scalloped(arc((0, 134), (34, 33), 0, 180, 7), 0.35).then(
                across("M0 130 Q16 127 34 134")
            )
        ),
        solid(symmetric("M0 142 Q8 142 15 139 C13 148 6 152 0 152"), WHITE, 2.5),
        line(path("M24 143 L22 149 M14 155 L12 160").paired() + path("M0 158 L0 162"), 2, "strand"),
    ),
}


def beard(head: Head) -> Shapes:
    """A beard clipped close, so that the jaw keeps its shape."""
    side = head.half_width(124)
    cheeks = across(f"M0 131 C10 126 17 129 23 134 Q{(side + 26) / 2} 136 {side} 124")
    return tint(through(head.jaw(124)).then(cheeks), "hair"), touch(cheeks, INK, 2.5)


_STAR = through(
    [arc((0, 0), (radius, radius), -80 + 36 * n, 0, 1)[0] for n, radius in enumerate((12, 6) * 5)]
).closed()

MARKS: dict[str, Shapes] = {
    "scar": (
        touch("M-40 109 Q-35 120 -25 127", "#f9bdb0", 6.5),
        line("M-40 109 Q-35 120 -25 127", 2.5, "#6e2230"),
        line("M-42 116 L-34 111 M-38 122 L-30 116 M-32 127 L-26 121", 2.5, "#6e2230"),
    ),
    "freckles": paired(
        tint(
            "O23 117 2 2 O31 115 2.5 2.5 O39 114 2 2 O27 124 2.5 2.5 O35 122 2.5 2.5",
            "spot",
            pen=True,
        )
    ),
    "mole": (tint("O-31 119 5.5 5.5", "#2e1512"), _blot((-31, 119), 4)),
    "wrinkles": (
        line("M-19 60 Q0 55 19 60 M-12 66 Q0 63 12 66", 2.5, "spot"),
        *paired(line("M23 114 Q31 115 37 110 M21 121 Q31 124 31 136", 2.5, "spot")),
    ),
    "earrings": (),
    "plaster": mirrored(
        solid(
            "M20 122 L35 111 C41 107 47 116 42 120 L27 131 C21 135 15 126 20 122 Z", "#fff6e3", 2
        ),
        solid("M25 118.5 L31 114 L37.5 123 L31.5 127.5 Z", "#f2a6a0", 1.5),
    ),
    "star": shifted((solid(_STAR, "#38c6e8", 2),), -31, 123),
}


def marks(variant: str, head: Head) -> Shapes:
    """Earrings hang from this head's ears, and a mark on one cheek moves in on a narrow face."""
    if variant == "earrings":
        hoops = head.pin(path("O6 23 8.5 10")).paired()
        return line(hoops, 7), touch(hoops, GOLD, 3.5)
    if variant in ("scar", "plaster", "star"):
        return shifted(MARKS[variant], max(0, 50 - head.half_width(120)), 0)
    return MARKS[variant]
