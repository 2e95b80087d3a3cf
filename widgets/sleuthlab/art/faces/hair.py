"""Hairstyles and ears, drawn for the standard head."""

from dataclasses import dataclass

from sleuthlab.art.faces.heads import CENTRE, Head
from sleuthlab.art.faces.paths import Path, across, arc, path, scalloped, symmetric, through
from sleuthlab.art.faces.shapes import Shape, Shapes, line, paired, solid, tint, touch


@dataclass(frozen=True)
class Hair:
    """`behind` goes behind the head and `front` over it. `ears` is their size, or 0 if covered."""

    behind: Shapes = ()
    hairline: Path | None = None
    crown: Path | None = None
    front: Shapes = ()
    ears: float = 1
    shaved: bool = False

    def back(self, head: Head) -> Shapes:
        return tuple(shape.changed(head.fit) for shape in self.behind)

    def ear_shapes(self, head: Head) -> Shapes:
        if not self.ears:
            return ()
        rim, fold = (head.pin(part.scaled(self.ears, (0, 0))) for part in (_EAR, _EAR_FOLD))
        return paired(solid(rim, "skin"), touch(fold, "spot", 2))

    def shadow(self, head: Head) -> Shapes:
        """What the hair casts on the forehead, or the stubble where it is shaved."""
        if self.hairline is None:
            return ()
        if self.shaved:
            scalp = through([point for point in head.edge[::-2] if point[1] < 88])
            return (tint(head.fit(self.hairline).then(scalp), "stubble"),)
        return (touch(head.fit(self.hairline).scaled(0.94, CENTRE), "shade", 5),)

    def top(self, head: Head) -> Shapes:
        cap: Shapes = ()
        if self.hairline and self.crown:
            cap = (solid(self.crown.then(self.hairline.backwards()).closed(), "hair"),)
        elif self.hairline and not self.shaved:
            # The hair behind gives the outline, so the scalp is only filled in.
            cap = tint(_SCALP.then(self.hairline.backwards()), "hair"), line(self.hairline)
        return tuple(shape.changed(head.fit) for shape in cap + self.front)


_EAR = path("M-4 -7 C4 -18 16 -12 14 -1 C13 9 6 15 -4 12")
_EAR_FOLD = path("M4 4 Q4 -4 9 -4")
_SCALP = across("M0 35 C34 35 56 54 59 88")
_SLEEK = across("M0 28 C42 28 68 54 55 90")
_PARTED = across("M0 47 C14 58 30 56 41 64 Q50 72 55 90")
_SWEPT_BACK = across("M0 52 C20 47 36 54 44 66 Q48 80 55 90")


def _shine(course: Path | str) -> Shape:
    return touch(course, "shine", 3.5)


def _strands(course: Path | str) -> Shape:
    return line(course, 2, "strand")


def _cloud(x: float, y: float, rx: float, ry: float, bumps: int) -> Shape:
    return solid(scalloped(arc((x, y), (rx, ry), 90, 450, bumps), 0.42).closed(), "hair")


def _curls(*places: tuple[int, int]) -> Shape:
    curl = path("M-5 2 C-5 -5 5 -5 5 1")
    return touch(sum((curl.shifted(x, y) for x, y in places), Path()), "curl", 2.5)


_BIG_CURLS = [(-44, 122), *arc((0, 76), (76, 64), 143, 397, 11), (44, 122)]
_CURLY_HAIRLINE = scalloped(
    [(-55, 90), (-48, 71), (-36, 56), (-19, 50), (0, 48), (19, 50), (36, 56), (48, 71), (55, 90)],
    -0.3,
)

HAIRSTYLES = {
    "bald": Hair(
        behind=paired(
            solid("M40 58 Q52 52 58 61 Q68 62 65 71 Q72 78 64 86 L46 94 Z", "hair"),
        ),
        front=(touch("M-25 54 Q-18 48 -9 47", "glow", 5),),
        ears=1.35,
    ),
    "spiky": Hair(
        crown=path(
            "M-55 90 Q-64 78 -74 64 L-60 61 Q-66 50 -68 36 L-48 39 Q-47 26 -42 14 L-24 28 "
            "Q-17 15 -6 6 L5 25 Q16 15 30 11 L31 31 Q44 25 58 26 L52 45 Q63 45 74 51 L62 64 "
            "L69 71 Q61 78 55 90"
        ),
        hairline=path(
            "M-55 90 Q-47 76 -44 60 L-35 63 L-30 52 L-20 57 L-13 48 L-2 54 L6 47 L16 56 L23 50 "
            "L34 62 L42 58 Q47 76 55 90"
        ),
        front=(_shine("M-36 42 L-36 33 M-12 36 L-8 26 M15 37 L21 29"),),
    ),
    "curly": Hair(
        behind=(solid(scalloped(_BIG_CURLS, 0.42), "hair"),),
        hairline=_CURLY_HAIRLINE,
        front=(_curls((-54, 48), (-34, 30), (-6, 24), (24, 28), (50, 44), (64, 68), (-65, 72)),),
    ),
    "long": Hair(
        behind=(
            solid(
                across("M0 28 C44 20 70 52 70 96 C70 130 72 156 80 178 Q66 194 40 186"),
                "hair",
            ),
            tint(symmetric("M0 120 L50 120 Q58 160 50 186 L0 186"), "strand"),
            _strands(path("M63 116 Q63 150 68 174").paired()),
        ),
        hairline=across("M0 46 C20 62 54 58 55 102"),
        front=(line("M0 46 L0 29", 2), _shine("M-50 58 Q-40 40 -18 38 M18 38 Q28 39 35 43")),
        ears=0,
    ),
    "bob": Hair(
        behind=(
            solid(across("M0 25 C46 25 68 52 73 96 C80 130 76 154 40 152"), "hair"),
            _strands(path("M65 100 Q69 122 63 138").paired()),
        ),
        hairline=across("M0 62 Q12 62 22 63 L24 56 L27 63 Q38 64 46 67 Q53 80 55 102"),
        front=(_shine("M-50 54 Q-38 37 -14 35 M-2 35 L6 35"),),
        ears=0,
    ),
    "bun": Hair(
        behind=(
            solid("O0 22 23 17", "hair"),
            _strands("M-10 26 Q-12 14 -3 10 M8 26 Q12 18 8 12"),
        ),
        crown=across("M0 32 C42 32 66 56 55 90"),
        hairline=_SWEPT_BACK,
        front=(
            solid("M-15 34 Q-17 27 -12 27 L12 27 Q17 27 15 34 Q0 31 -15 34 Z", "cloth", 2.5),
            _strands(path("M12 48 Q12 42 8 38 M36 55 Q32 46 24 41").paired()),
            _shine("M-51 66 Q-48 55 -41 49"),
        ),
    ),
    "pigtails": Hair(
        behind=paired(
            solid(
                "M50 50 C54 22 85 26 85 62 C85 80 82 90 88 102 C70 102 67 84 66 72 Q66 60 54 60 Z",
                "hair",
            ),
            _strands("M68 43 Q79 52 76 80"),
        ),
        crown=_SLEEK,
        hairline=across("M0 50 Q4 59 15 61 L16 54 Q26 64 38 64 L39 59 Q50 72 55 90"),
        front=(*paired(solid("O53 49 6.5 8", "cloth", 2.5)), _shine("M-36 45 Q-26 37 -12 37")),
    ),
    "plaits": Hair(
        behind=paired(
            solid(
                "M68 174 Q58 186 61 196 L68 191 L73 197 L77 190 L84 193 Q83 182 74 174 Z", "hair"
            ),
            solid("O71 163 9 11", "hair"),
            solid("O70 147 11 11", "hair"),
            solid("O67 130 12 12", "hair"),
            solid("O62 112 13 13", "hair"),
            solid("O71 175 8 4.5", "cloth", 2.5),
            _shine("M66 131 L72 128 M69 149 L74 146"),
        ),
        crown=across("M0 30 C40 24 68 50 68 86 Q68 102 55 110"),
        hairline=across("M0 46 C20 62 52 56 55 110"),
        front=(line("M0 46 L0 30", 2), _shine("M-48 56 Q-38 41 -18 39")),
        ears=0,
    ),
    "mohawk": Hair(
        hairline=across("M0 56 Q18 55 33 60 Q44 68 46 86 L55 88"),
        shaved=True,
        front=(
            solid(
                "M-14 55 Q-19 42 -29 33 L-20 31 Q-22 21 -27 14 L-13 19 Q-12 11 -14 5 Q-4 8 2 16 "
                "Q7 8 16 6 L15 20 L26 17 Q21 24 20 32 L27 34 Q17 42 14 55 L0 63 Z",
                "hair",
            ),
            _strands("M-7 50 Q-8 38 -13 28 M0 55 Q1 36 -3 22 M7 50 Q7 38 11 27"),
        ),
        ears=1.1,
    ),
    "quiff": Hair(
        crown=path(
            "M-55 90 C-63 72 -62 54 -52 44 C-54 20 -26 8 2 11 C24 13 42 16 56 9 "
            "Q61 22 52 29 L63 28 Q63 40 55 47 C63 58 61 76 55 90"
        ),
        hairline=path("M-55 90 L-48 84 Q-48 66 -38 55 C-16 48 14 54 38 53 Q48 66 48 84 L55 90"),
        front=(
            _strands("M-38 54 C-36 30 0 34 30 28 M-12 50 Q8 38 44 40"),
            _shine("M-39 34 Q-28 20 -4 21"),
        ),
    ),
    "parting": Hair(
        crown=path("M-55 90 C-68 64 -58 36 -33 34 C-20 16 26 20 45 37 C64 48 65 72 55 90"),
        hairline=path("M-55 90 C-46 78 -46 58 -29 47 C-10 54 16 46 42 62 Q47 80 55 90"),
        front=(
            line("M-29 47 L-33 34", 2),
            _strands("M-18 42 Q16 38 48 56"),
            _shine("M-14 32 Q4 28 22 33"),
        ),
        ears=1.15,
    ),
    "ponytail": Hair(
        behind=(
            solid(
                "M28 36 C34 4 80 8 85 50 C88 80 79 102 90 126 C66 120 68 90 66 70 Q64 50 42 50 Z",
                "hair",
            ),
            _strands("M52 26 C78 28 75 70 77 96"),
        ),
        crown=_SLEEK,
        hairline=path("M-55 90 C-50 62 -14 66 18 48 C36 54 48 68 55 90"),
        front=(
            solid("M30 31 Q34 23 40 27 L49 35 Q52 41 45 44 Q39 36 30 31 Z", "cloth", 2.5),
            _strands("M-44 60 Q-18 52 12 40"),
            _shine("M-40 48 Q-28 38 -10 36"),
        ),
    ),
}

# The wanted poster needs 16 full heads of hair, but nobody has to name or draw these.
MORE_HAIRSTYLES = {
    "flat top": Hair(
        crown=across("M0 15 Q24 15 44 17 Q54 18 56 28 Q62 62 55 90"),
        hairline=across("M0 53 Q20 53 36 54 Q42 54 43 60 Q46 78 55 90"),
        front=(_shine("M-42 26 L-42 38 M-30 25 L-30 34 M-18 25 L-18 30"),),
    ),
    "mop": Hair(
        crown=path(
            "M-55 92 L-70 94 Q-64 84 -65 74 L-74 72 C-62 60 -62 30 -20 25 L-22 14 Q-8 16 -2 23 "
            "Q6 14 20 14 L15 25 C60 28 62 60 74 70 L65 74 Q64 84 70 94 L55 92"
        ),
        hairline=path(
            "M-55 92 Q-48 76 -44 62 L-34 65 L-26 53 Q-20 62 -8 65 L-6 53 Q4 63 18 64 L17 54 "
            "Q28 64 45 64 Q48 78 55 92"
        ),
        front=(_shine("M-46 50 Q-36 37 -18 35"),),
    ),
    "puffs": Hair(
        behind=paired(_cloud(57, 38, 28, 27, 9), _curls((58, 26), (72, 42))),
        crown=_SLEEK,
        hairline=_SWEPT_BACK,
        front=(line("M0 51 L0 29", 2), _shine("M-38 46 Q-28 38 -14 37")),
    ),
    "waves": Hair(
        behind=(
            solid(
                symmetric(
                    "M0 24 C36 18 62 36 66 64 C82 78 70 96 78 110 C94 128 76 140 84 154 "
                    "C90 176 60 184 40 176 L0 176"
                ),
                "hair",
            ),
            _strands(path("M66 104 C78 124 62 138 71 160").paired()),
        ),
        hairline=path("M-55 102 C-54 76 -38 66 -24 47 C-4 66 54 52 55 102"),
        front=(line("M-24 47 Q-24 34 -18 24", 2), _shine("M-4 38 Q24 34 44 50")),
        ears=0,
    ),
    "beehive": Hair(
        behind=(
            solid(across("M0 5 C30 5 48 22 46 52"), "hair"),
            _strands("M-34 30 Q-20 12 10 14 M-14 27 Q12 17 34 28"),
        ),
        crown=across("M0 36 C30 22 76 50 55 92"),
        hairline=_PARTED,
        front=(
            line("M0 47 L0 36", 2),
            _strands(path("M14 43 Q44 46 53 70").paired()),
            solid("M40 36 L29 24 L25 40 Z M40 36 L56 33 L49 49 Z", "cloth", 2.5),
            solid("O40 36 4 4", "cloth", 2.5),
        ),
    ),
    "crew cut": Hair(
        crown=path(
            "M-55 90 C-64 66 -58 38 -30 30 L-30 22 L-16 26 L-10 17 L0 24 L10 17 "
            "L16 27 L28 24 L30 31 C58 38 64 66 55 90"
        ),
        hairline=across("M0 58 Q20 56 34 52 Q46 60 47 82 L55 90"),
        front=(_shine("M-40 44 Q-30 37 -16 36"),),
    ),
    "short curls": Hair(
        crown=scalloped(arc((0, 72), (61, 48), 158, 382, 10), 0.42),
        hairline=_CURLY_HAIRLINE,
        front=(_curls((-40, 46), (-16, 36), (12, 35), (38, 44)),),
    ),
}
