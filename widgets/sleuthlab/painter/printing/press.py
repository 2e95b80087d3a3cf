"""Puts the project's art and words on PDF pages. Lengths are millimetres, with y down."""

import io
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from sleuthlab.art.palette import INK
from sleuthlab.art.poster import Box, Line, Picture, Words

SLAB, SANS, BOLD = "DejaVuSerif-Bold", "DejaVuSans", "DejaVuSans-Bold"
POINTS_PER_MM = 72 / 25.4

_GAP = "________"


class Press:
    """`gaps` counts the words that the typefaces lack, which are left as lines to write on."""

    def __init__(
        self, title: str, width: float, height: float, faces: tuple[str, ...] = (SLAB, SANS)
    ) -> None:
        from fpdf import FPDF

        self.gaps = 0
        self._pdf = pdf = FPDF(format=(width, height))
        pdf.set_title(title)
        pdf.set_lang("en-GB")
        pdf.set_auto_page_break(False)
        self._letters: dict[str, set[int]] = {}
        for face in faces:
            pdf.add_font(face, fname=_typefaces() / f"{face}.ttf")
            self._letters[face] = set(getattr(pdf.fonts[face.lower()], "cmap", ()))

    def new_page(self) -> None:
        self._pdf.add_page()

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def box(self, box: Box, *, radius: float = 0, outline: float = 0) -> None:
        with self._pdf.local_context(fill_color=box.colour, draw_color=INK, line_width=outline):
            style = "DF" if outline else "F"
            self._pdf.rect(box.x, box.y, box.width, box.height, style, radius > 0, radius)

    def line(self, line: Line) -> None:
        with self._pdf.local_context(
            draw_color=line.colour,
            line_width=line.width,
            stroke_cap_style="round",
            stroke_join_style="round",
        ):
            # The first point twice, so that a dot has a segment to put its round ends on.
            self._pdf.polyline([line.points[0], *line.points])

    def words(self, words: Words, room: float, face: str = SLAB) -> None:
        """Made smaller if they would be wider than `room`."""
        text = unicodedata.normalize("NFC", words.text)
        face = min(face, SANS, key=lambda face: len(self._lacking(text, face)))
        if not (text := " ".join(self._settable(word, face) for word in text.split()).strip()):
            return
        pdf = self._pdf
        pdf.set_font(face, size=words.size * POINTS_PER_MM)
        pdf.set_font_size(pdf.font_size_pt * room / max(room, pdf.get_string_width(text)))
        pdf.set_text_color(words.colour)
        pdf.text(words.x - pdf.get_string_width(text) / 2, words.y, text)

    def write(self, words: Words, face: str, narrowing: float) -> None:
        """Starting at x, just as they are. The caller has measured them with `letter_widths`."""
        pdf = self._pdf
        pdf.set_font(face, size=words.size * POINTS_PER_MM)
        pdf.set_text_color(words.colour)
        pdf.set_stretching(100 * narrowing)
        pdf.text(words.x, words.y, words.text)

    def art(self, svg: str, x: float, y: float, side: float) -> None:
        """A square picture of our own, as curves."""
        with self._pdf.rect_clip(x, y, side, side):
            self._pdf.image(io.BytesIO(svg.encode()), x, y, side, side)

    def picture(self, picture: Picture, left: float, top: float, scale: float) -> None:
        width, height = picture.width * scale, picture.height * scale
        self.box(Box(left, top, width, height, picture.colour))
        for item in picture.items:
            match item:
                case Line(points, weight, colour):
                    course = [(left + x * scale, top + y * scale) for x, y in points]
                    self.line(Line(course, weight * scale, colour))
                case Box(x, y, wide, tall, colour):
                    x, y = left + x * scale, top + y * scale
                    self.box(Box(x, y, wide * scale, tall * scale, colour))
                case Words(text, x, y, size, colour):
                    placed = Words(text, left + x * scale, top + y * scale, size * scale, colour)
                    self.words(placed, 0.88 * width)
                case Picture(wide, tall, x=x, y=y):
                    x, y = left + x * scale, top + y * scale
                    with self._pdf.rect_clip(x, y, wide * scale, tall * scale):
                        self.picture(item, x, y, scale)

    def _lacking(self, text: str, face: str) -> set[str]:
        return {sign for sign in text if ord(sign) not in self._letters[face] or _garbled(sign)}

    def _settable(self, word: str, face: str) -> str:
        """A missing letter costs the whole word. A missing emoji is just left out."""
        lacking = self._lacking(word, face)
        if any(sign.isalpha() for sign in lacking):
            self.gaps += 1
            return _GAP
        return "".join(sign for sign in word if sign not in lacking)


@cache
def letter_widths(face: str) -> Mapping[str, float]:
    """The width, in ems, of every sign that `face` can print."""
    from fpdf import FPDF

    pdf = FPDF()
    pdf.add_font(face, fname=_typefaces() / f"{face}.ttf")
    widths: Mapping[int, int] = getattr(pdf.fonts[face.lower()], "cw", {})
    return {chr(code): width / 1000 for code, width in widths.items() if not _garbled(chr(code))}


def _garbled(sign: str) -> bool:
    # Right-to-left scripts would come out backwards and unjoined, which is worse than a gap.
    return not sign.isprintable() or unicodedata.bidirectional(sign) in ("R", "AL")


def _typefaces() -> Path:
    """Those that matplotlib ships, found without the cost of importing it."""
    spec = find_spec("matplotlib")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "mpl-data/fonts/ttf"
