"""The things to cut out. Each is drawn from its top left corner, in millimetres."""

from dataclasses import replace

from sleuthlab.art import poster
from sleuthlab.art.faces import part_icon
from sleuthlab.art.palette import GOLD, INK, MANILA, MUTED, PAPER, RED
from sleuthlab.art.poster import Box, Line, Picture, Words
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.printing.press import Press
from sleuthlab.painter.printing.typefaces import SANS
from sleuthlab.painter.suspects import PART_TITLES, PARTS, Suspect

CARD = 63, 88
POSTER = 126, 126 * 1580 / 1140

_PROMPTS = {
    "contour": ("Round, square or pointed?", "Where was it widest?"),
    "eyes": ("Open or shut? Any glasses?", "What were the brows doing?"),
    "mouth": ("Happy or glum? Any teeth?", "A beard or a moustache?"),
    "hair": ("Long, short or tied up?", "Could you see the ears?"),
    "nose": ("Big or small?", "Round, wide or pointy?"),
    "marks": ("Spots, scars or wrinkles?", "Anything worn or stuck on?"),
}


def suspect_card(suspect: Suspect, press: Press, x: float, y: float) -> None:
    _card(press, x, y, MANILA)
    press.words(Words("SUSPECT", x + 23, y + 12.6, 5.2, RED), 32)
    press.box(Box(x + 44.5, y + 6.2, 12, 9, INK), radius=1.5)
    press.words(Words(str(suspect.number), x + 50.5, y + 12.9, 6, PAPER), 10)
    press.box(Box(x + 6.5, y + 17.5, 50, 50, PAPER), outline=1.2)
    press.art(suspect.svg(), x + 6.5, y + 17.5, 50)
    press.words(Words(suspect.name, x + 31.5, y + 78.6, 8), 49)


def parts_card(part: str, press: Press, x: float, y: float) -> None:
    middle = x + CARD[0] / 2
    _card(press, x, y, PAPER)
    press.box(Box(x + 6.5, y + 6.5, 50, 10, GOLD), radius=1.5, outline=0.5)
    press.words(Words(PART_TITLES[part], middle, y + 13.3, 5), 46)
    press.art(part_icon(part), middle - 22, y + 18.5, 44)
    for row, prompt in enumerate(_PROMPTS[part]):
        press.words(Words(prompt, middle, y + 68 + 4.8 * row, 3.3), 50, SANS)
    rule = "YOU SPEAK FIRST" if part == "contour" else "WORDS ONLY"
    press.words(Words(rule, middle, y + 80.3, 3.2, RED), 50)


def gallery_poster(kept: Poster, checked: bool, press: Press, x: float, y: float) -> None:
    _poster(kept.picture(checked=checked), press, x, y)


def blank_poster(press: Press, x: float, y: float) -> None:
    _poster(blank(), press, x, y)


def blank() -> Picture:
    """The screen's poster, with a place to sign and a key to the grades."""
    empty = poster.wanted(poster.sketch(()), "", dict.fromkeys(PARTS), None)
    items = [
        *(item for item in empty.items if not (isinstance(item, Words) and item.colour == PAPER)),
        Box(70, 1268, 1000, 72, PAPER),
        Words("drawn by", 175, 1320, 34, MUTED),
        Line([(280, 1324), (1045, 1324)], 2, MUTED),
        Words("No. in pencil", 975, 1414, 21, PAPER),
        Words("Grade each part: ○ good, △ okay, × no", 469, 1372, 25, MUTED),
    ]
    return replace(empty, items=items)


def _card(press: Press, x: float, y: float, colour: str) -> None:
    # The white border forgives a wobbly cut.
    press.box(Box(x + 3, y + 3, CARD[0] - 6, CARD[1] - 6, colour), radius=3, outline=0.7)


def _poster(picture: Picture, press: Press, x: float, y: float) -> None:
    press.picture(picture, x, y, POSTER[0] / picture.width)
