"""The 16 faces of Breaking Point's wanted poster."""

from dataclasses import dataclass
from functools import cache

from sleuthlab.art.faces.features import MOUTHS, NOSES, THROAT, TONGUE, WHITE, beard
from sleuthlab.art.faces.hair import HAIRSTYLES, MORE_HAIRSTYLES
from sleuthlab.art.faces.heads import CONTOURS, Head
from sleuthlab.art.faces.paths import across, arc, path, scalloped, symmetric
from sleuthlab.art.faces.portraits import Look, compose
from sleuthlab.art.faces.shapes import Shapes, line, paired, shifted, solid, tint, touch
from sleuthlab.art.palette import INK

BLUE_EYES = "#1e9bff"
BROWN_EYES = "#8a4613"


@dataclass(frozen=True)
class Character:
    """Everything about a suspect but the four traits."""

    name: str
    skin: int
    contour: str
    hairstyle: str
    brows: str
    nose: str
    mouth: str
    clothes: str
    clothes_colour: str
    backdrop: str
    tilt: int


# Indexed by 8 * dark_hair + 4 * brown_eyes + 2 * facial_hair + glasses. Suspects n and 15 - n
# are opposite in every trait and share a skin tone, so skin tells nothing about any trait.
CAST = (
    Character("Astrid", 1, "round", "plaits", "lashes", "tiny", "laugh", "dungarees", "blue", "sky", 3),
    Character("Bea", 4, "pear", "beehive", "aged", "button", "lips", "beads", "purple", "lilac", -2),
    Character("Carlos", 3, "square", "quiff", "quizzical", "pointy", "handlebar", "shirt", "red", "mint", 2),
    Character("Dev", 5, "round", "spiky", "arched", "triangle", "goatee", "hoodie", "green", "rose", -3),
    Character("Esme", 2, "pointed", "waves", "lashes", "button", "lips", "stripes", "red", "aqua", -3),
    Character("Fern", 6, "round", "curly", "lashes", "button", "smile", "roll neck", "orange", "sky", 3),
    Character("Gus", 2, "pear", "mop", "heavy", "button", "bushy beard", "jumper", "navy", "lilac", 0),
    Character("Hugo", 5, "square", "parting", "aged", "wide", "walrus", "bow tie", "teal", "mint", 2),
    Character("Isla", 5, "round", "puffs", "lashes", "tiny", "laugh", "blouse", "pink", "lemon", -3),
    Character("Jun", 2, "round", "bob", "arched", "button", "smirk", "hoodie", "yellow", "rose", 3),
    Character("Kofi", 6, "square", "flat top", "arched", "triangle", "beard", "jumper", "orange", "aqua", -2),
    Character("Luca", 2, "long", "short curls", "quizzical", "pointy", "handlebar", "scarf", "green", "lemon", 3),
    Character("Mina", 5, "pointed", "ponytail", "lashes", "triangle", "smile", "shirt", "teal", "rose", 2),
    Character("Nell", 3, "pear", "bun", "aged", "button", "laugh", "blouse", "red", "lime", -2),
    Character("Omar", 4, "diamond", "crew cut", "heavy", "wide", "goatee", "tie", "blue", "lemon", 2),
    Character("Pavel", 1, "square", "long", "heavy", "long", "bushy beard", "stripes", "purple", "mint", -3),
)  # fmt: skip

NAMES = tuple(character.name for character in CAST)

_ARCHED = line("M14 71 Q25 64 36 71", 3.5)
_BROWS: dict[str, Shapes] = {
    "arched": paired(_ARCHED),
    "lashes": paired(line("M14 72 Q25 65 35 71", 2.5), line("M38 88 L44 84 M34 83 L39 78")),
    "heavy": paired(solid("M10 75 Q9 67 16 67 Q32 64 39 76 Q26 72 10 75 Z", "hair", 2.5)),
    "quizzical": (line("M-36 76 L-12 75 M12 71 Q24 62 37 70", 4.5),),
    "aged": paired(_ARCHED, line("M24 122 Q32 126 32 136 M8 61 Q4 60 0 60", 2, "spot")),
}

_LAUGH = (
    solid(symmetric("M0 137 Q11 137 20 134 C19 148 11 156 0 156"), THROAT),
    tint("O0 151 8 3.5", TONGUE),
    tint(symmetric("M0 138.5 L16 137 L14 142 L0 143"), WHITE),
)
_TEETH = solid(symmetric("M0 143 Q7 143 14 140 C12 149 6 152 0 152"), WHITE, 2.5)
_WHISKERS = solid(symmetric("M0 130 C12 124 26 130 30 144 Q12 146 0 139"), "hair")
_MOUTHS: dict[str, Shapes] = {
    "smile": MOUTHS["smile"],
    "lips": MOUTHS["lips"],
    "laugh": _LAUGH,
    "smirk": (line("M-14 143 Q6 152 20 137", 4), line("M17 134 Q22 135 24 139", 2.5)),
    "beard": (_TEETH,),
    "handlebar": (
        *shifted((_TEETH,), 0, 6),
        solid(
            symmetric("M0 130 C14 120 22 134 32 134 Q41 134 42 124 C52 150 16 158 0 143"), "hair"
        ),
    ),
    "walrus": (
        line("M-9 157 Q0 161 9 157"),
        solid(
            symmetric("M0 128 C20 122 38 134 41 156 L30 151 L25 155 L17 149 L10 153 L0 147"), "hair"
        ),
    ),
    "goatee": (
        solid(symmetric("M0 128 C20 124 31 134 30 150 Q28 170 0 182"), "hair"),
        solid(symmetric("M0 139 Q19 135 19 146 Q16 158 0 158"), "skin", 2),
        _TEETH,
    ),
    "bushy beard": (_TEETH, _WHISKERS),
}


@cache
def portrait(dark_hair: bool, brown_eyes: bool, facial_hair: bool, glasses: bool) -> str:
    """The suspect with these four traits, as a standalone SVG."""
    who = CAST[8 * dark_hair + 4 * brown_eyes + 2 * facial_hair + glasses]
    head = CONTOURS[who.contour]
    face = (
        *(_bushy_beard(head) if who.mouth == "bushy beard" else ()),
        *_MOUTHS[who.mouth],
        *shifted(NOSES[who.nose], 0, 2),
        *_BROWS[who.brows],
        *_eyes(BROWN_EYES if brown_eyes else BLUE_EYES, glasses),
    )
    hair = (HAIRSTYLES | MORE_HAIRSTYLES)[who.hairstyle]
    hair_colour = "dark" if dark_hair else "blonde"
    look = Look(who.skin, hair_colour, who.clothes, who.clothes_colour, who.backdrop, who.tilt)
    return compose(head, hair, beard(head) if who.mouth == "beard" else (), face, look)


def _eyes(iris: str, glasses: bool) -> Shapes:
    frame = symmetric("M0 76 L10 76 Q21 76 21 87 L21 98 Q20 114 5 114 L0 114").shifted(26, 0)
    lenses = paired(solid(frame, "#e6f5fb", 6), line("M0 89 L5 90 M47 86 L55 85", 6))
    return (
        *(lenses if glasses else ()),
        *paired(
            solid("O25 95 15 15", WHITE, 1.5 if glasses else 2.5),
            tint("O24 96 11 11.5", iris),
            tint("O24 96 4.5 4.5", INK),
        ),
        touch("M-28 91 L-28 91 M20 91 L20 91", WHITE, 4.5),
    )


def _bushy_beard(head: Head) -> Shapes:
    side = head.half_width(118) + 2
    edge = scalloped(arc((0, 118), (side, 66), 0, 180, 9), 0.3)
    cheeks = across(f"M0 132 L22 132 Q{side - 14} 132 {side} 118")
    tufts = path("M38 146 Q38 154 33 159 M16 162 Q15 169 11 173").paired()
    return solid(edge.then(cheeks).closed(), "hair"), touch(tufts, "strand", 2.5)
