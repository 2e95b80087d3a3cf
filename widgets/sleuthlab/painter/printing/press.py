"""Puts the project's art and words on PDF pages. Lengths are millimetres, with y down."""

import io
import unicodedata

from sleuthlab.art.palette import INK
from sleuthlab.art.poster import Box, Line, Picture, Words
from sleuthlab.painter.printing.lettering import Ink, Lettering
from sleuthlab.painter.printing.signs import Sign, placed, spell
from sleuthlab.painter.printing.typefaces import SANS, SLAB, file_of, letter_widths

POINTS_PER_MM = 72 / 25.4


class Press:
    """`lettering` holds the words that the typefaces lack."""

    def __init__(
        self,
        title: str,
        size: tuple[float, float],
        lettering: Lettering,
        faces: tuple[str, ...] = (SLAB, SANS),
    ) -> None:
        from fpdf import FPDF

        self._lettering = lettering
        self._pdf = pdf = FPDF(format=size)
        pdf.set_title(title)
        pdf.set_lang("en-GB")
        pdf.set_auto_page_break(False)
        for face in faces:
            pdf.add_font(face, fname=file_of(face))
        self._inks: dict[Ink, str] = {}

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
        text = " ".join(unicodedata.normalize("NFC", words.text).split())
        face = min(face, SANS, key=lambda face: len(set(text) - letter_widths(face).keys()))
        signs = spell([(text, face)], words.colour, self._lettering)
        if width := sum(sign.width for sign in signs):
            size = min(words.size, room / width)
            for x, sign in placed(signs):
                self.sign(sign, words.x + (x - width / 2) * size, words.y, size, words.colour)

    def sign(
        self, sign: Sign, x: float, y: float, size: float, colour: str, narrowing: float = 1
    ) -> None:
        """Starting at x, standing on y."""
        pdf = self._pdf
        if not sign.drawn:
            pdf.set_font(sign.face, size=size * POINTS_PER_MM)
            pdf.set_text_color(colour)
            pdf.set_stretching(100 * narrowing)
            pdf.text(x, y, sign.text)
        elif ink := sign.ink:
            across = size * narrowing
            x, y = x + ink.left * across, y + ink.top * size
            pdf.image(
                self._image(ink), x, y, ink.width * across, ink.height * size, alt_text=sign.text
            )
        else:
            raise ValueError(f"no browser has drawn {sign.text!r}")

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

    def _image(self, ink: Ink) -> str:
        """Its name in fpdf2's store of decoded pictures. To decode one, fpdf2 would need Pillow."""
        from fpdf.image_datastructures import RasterImageInfo

        images = self._pdf.image_cache.images
        name = self._inks.setdefault(ink, f"ink {len(self._inks)}")
        if name not in images:
            images[name] = RasterImageInfo(
                i=len(images) + 1,
                usages=0,
                w=ink.columns,
                h=ink.rows,
                cs="DeviceRGB",
                bpc=8,
                f="FlateDecode",
                dp=f"/Predictor 15 /Colors 3 /Columns {ink.columns}",
                data=ink.colours,
                smask=ink.opacity,
            )
        return name


class Rehearsal(Press):
    """It prints nothing, so that `lettering` soon learns which words are wanted."""

    def __init__(self, lettering: Lettering) -> None:
        self._lettering = lettering

    def box(self, box: Box, *, radius: float = 0, outline: float = 0) -> None:
        pass

    def sign(
        self, sign: Sign, x: float, y: float, size: float, colour: str, narrowing: float = 1
    ) -> None:
        pass

    def art(self, svg: str, x: float, y: float, side: float) -> None:
        pass

    def picture(self, picture: Picture, left: float, top: float, scale: float) -> None:
        for item in picture.items:
            if isinstance(item, Words):
                self.words(item, picture.width)
