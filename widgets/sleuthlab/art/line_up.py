"""The 16 faces of Breaking Point's wanted poster."""

from dataclasses import dataclass
from functools import cache

from sleuthlab.art.faces.features import MOUTHS, NOSES, THROAT, TONGUE, WHITE, beard
from sleuthlab.art.faces.hair import HAIRSTYLES, MORE_HAIRSTYLES
from sleuthlab.art.faces.heads import Head
from sleuthlab.art.faces.paths import across, arc, path, scalloped, symmetric
from sleuthlab.art.faces.portraits import Look, compose
from sleuthlab.art.faces.shapes import Shapes, line, paired, shifted, solid, tint, touch
from sleuthlab.art.palette import INK

BLUE_EYES = "#2b9af3"
BROWN_EYES = "#9a5219"
FRAMES = path(
    "M18 77 L34 77 Q47 77 47 90 L47 97 Q46 115 26 115 Q6 115 5 97 L5 90 Q5 77 18 77"
).paired()


@dataclass(frozen=True)
class Character:
    """Everything about a suspect but the four traits."""

    name: str
    skin: int
    head: str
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
    Character("Astrid", 1, "round", "plaits", "lashes", "snub", "laugh",
              "dungarees", "blue", "sky", 3),
    Character("Bea", 4, "cheeks", "beehive", "aged", "snub", "lips",
              "beads", "purple", "lilac", -2),
    Character("Carlos", 3, "jaw", "quiff", "quizzical", "pointy", "handlebar",
              "shirt", "red", "mint", 2),
    Character("Dev", 5, "oval", "spiky", "arched", "snub", "beard",
              "hoodie", "green", "rose", -3),
    Character("Esme", 2, "heart", "waves", "lashes", "snub", "lips",
              "stripes", "red", "aqua", -3),
    Character("Fern", 6, "heart", "curly", "lashes", "snub", "smile",
              "roll neck", "orange", "sky", 3),
    Character("Gus", 2, "round", "mop", "heavy", "button", "bushy beard",
              "jumper", "navy", "lilac", 0),
    Character("Hugo", 5, "cheeks", "parting", "aged", "button", "walrus",
              "bow tie", "teal", "mint", 2),
    Character("Isla", 5, "round", "puffs", "lashes", "snub", "laugh",
              "blouse", "pink", "lemon", -3),
    Character("Jun", 2, "heart", "bob", "arched", "snub", "smirk",
              "hoodie", "yellow", "rose", 3),
    Character("Kofi", 6, "jaw", "flat top", "arched", "wide", "bushy beard",
              "jumper", "orange", "aqua", -2),
    Character("Luca", 2, "oval", "short curls", "quizzical", "long", "handlebar",
              "scarf", "green", "lemon", 3),
    Character("Mina", 5, "heart", "ponytail", "lashes", "pointy", "smile",
              "shirt", "teal", "rose", 2),
    Character("Nell", 3, "cheeks", "bun", "aged", "button", "laugh",
              "blouse", "red", "lime", -2),
    Character("Omar", 4, "jaw", "crew cut", "heavy", "long", "beard",
              "tie", "blue", "lemon", 2),
    Character("Pavel", 1, "oval", "long", "arched", "button", "goatee",
              "stripes", "purple", "mint", -3),
)  # fmt: skip

NAMES = tuple(character.name for character in CAST)

# Nobody has to describe these heads, so they are gentler than Painter Detective's contours.
_HEADS = {
    "round": Head(symmetric("M0 40 C34 40 60 66 60 104 C60 142 34 165 0 165")),
    "oval": Head(symmetric("M0 38 C34 38 55 60 55 100 C55 144 32 170 0 170")),
    "heart": Head(symmetric("M0 40 C36 40 58 60 58 98 C58 136 26 168 0 168")),
    "jaw": Head(symmetric("M0 40 C36 40 55 56 55 92 L55 128 C55 158 30 170 0 170")),
    "cheeks": Head(symmetric("M0 40 C42 40 54 66 55 94 Q60 112 60 126 C60 156 30 168 0 168")),
}

_BROWS: dict[str, Shapes] = {
    "arched": paired(line("M15 71 Q25 65 35 71", 4)),
    "lashes": paired(
        line("M15 72 Q25 66 35 71", 2.5), line("M38 92 Q43 91 45 87 M35 86 Q40 84 41 80")
    ),
    "heavy": paired(solid("M10 75 Q9 67 16 67 Q32 64 39 76 Q26 72 10 75 Z", "hair", 2.5)),
    "quizzical": (line("M-36 74 Q-24 71 -12 74 M13 70 Q24 62 36 69", 4.5),),
    "aged": paired(
        line("M15 70 Q25 65 35 70", 3), line("M24 124 Q31 127 31 137 M10 61 Q5 60 0 60", 2, "spot")
    ),
}

_NOSES = NOSES | {"snub": (solid("M-8 117 C-9 126 9 126 8 117", "nose", 2.5),)}

_LAUGH = (
    solid(symmetric("M0 137 Q11 137 20 134 C19 148 11 156 0 156"), THROAT),
    tint("O0 151 8 3.5", TONGUE),
    tint(symmetric("M0 138.5 L16 137 L14 142 L0 143"), WHITE),
)
_TEETH = solid(symmetric("M0 143 Q7 143 14 140 C12 149 6 152 0 152"), WHITE, 2.5)
_WHISKERS = solid(symmetric("M0 130 C14 123 30 130 35 146 Q14 148 0 140"), "hair")
_MOUTHS: dict[str, Shapes] = {
    "smile": MOUTHS["smile"],
    "lips": MOUTHS["lips"],
    "laugh": _LAUGH,
    "smirk": (line("M-14 143 Q6 152 20 137", 4), line("M17 134 Q22 135 24 139", 2.5)),
    "beard": MOUTHS["beard"],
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
        solid(symmetric("M0 134 L31 140 C34 164 18 176 0 187"), "hair"),
        *shifted((_TEETH,), 0, 4),
        _WHISKERS,
        touch(path("M10 163 L7 171").paired(), "curl", 2.5),
    ),
    "bushy beard": (*shifted((_TEETH,), 0, 4), _WHISKERS),
}


@cache
def portrait(dark_hair: bool, brown_eyes: bool, facial_hair: bool, glasses: bool) -> str:
    """The suspect with these four traits, as a standalone SVG."""
    who = CAST[8 * dark_hair + 4 * brown_eyes + 2 * facial_hair + glasses]
    head = _HEADS[who.head]
    face = (
        *(_bushy_beard(head) if who.mouth == "bushy beard" else ()),
        *_MOUTHS[who.mouth],
        *shifted(_NOSES[who.nose], 0, 2),
        *_BROWS[who.brows],
        *_eyes(BROWN_EYES if brown_eyes else BLUE_EYES, glasses),
    )
    hair = (HAIRSTYLES | MORE_HAIRSTYLES)[who.hairstyle]
    hair_colour = "dark" if dark_hair else "blonde"
    look = Look(who.skin, hair_colour, who.clothes, who.clothes_colour, who.backdrop, who.tilt)
    return compose(head, hair, beard(head) if who.mouth == "beard" else (), face, look)


def _eyes(iris: str, glasses: bool) -> Shapes:
    """Larger than life, so that their colour can be read on a small poster."""
    lenses = solid(FRAMES, "lens", 5.5), *paired(line("M0 90 L5 91 M47 88 L55 86", 5.5))
    white = path("M9 98 C8 77 40 76 41 97 C40 114 11 115 9 98 Z")
    return (
        *(lenses if glasses else ()),
        *paired(
            tint(white, WHITE) if glasses else solid(white, WHITE, 1.5),
            tint("O24.5 96 12 12.5", iris),
            tint("O24 95.5 5 5.5", INK),
            line("M9 97 C9 78 39 77 41 96", 2.5 if glasses else 4),
        ),
        touch("M-20 91 L-20 91 M28 91 L28 91", WHITE, 5),
    )


def _bushy_beard(head: Head) -> Shapes:
    side = head.half_width(116) + 1
    outline = [(side, 116), *arc((0, 134), (side + 1, 50), 0, 180, 8), (-side, 116)]
    cheeks = across(f"M0 132 L22 132 Q{side - 10} 134 {side} 116")
    tufts = path("M42 146 Q42 154 37 159 M18 162 Q17 169 13 173").paired()
    return solid(scalloped(outline, 0.25).then(cheeks), "hair"), touch(tufts, "curl", 2.5)
