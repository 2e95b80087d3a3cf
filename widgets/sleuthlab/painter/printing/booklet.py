"""A printable: its pieces laid edge to edge on landscape pages, with marks to cut along."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial
from math import ceil

from sleuthlab.art.palette import INK, MUTED
from sleuthlab.art.poster import Line, Words
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.printing import pieces
from sleuthlab.painter.printing.lettering import Lettering
from sleuthlab.painter.printing.press import Press, Rehearsal
from sleuthlab.painter.printing.typefaces import SANS
from sleuthlab.painter.suspects import PARTS, suspects

# One for each detective in the longest game.
BLANKS = 4


class Paper(StrEnum):
    A4 = "A4"
    LETTER = "Letter"


LANDSCAPE = {Paper.A4: (297, 210), Paper.LETTER: (279.4, 215.9)}


@dataclass(frozen=True)
class Printable:
    title: str
    pieces: Sequence[Callable[[Press, float, float], None]]
    size: tuple[float, float]
    columns: int
    rows: int

    @property
    def pages(self) -> int:
        return ceil(len(self.pieces) / (self.columns * self.rows))


def suspect_cards() -> Printable:
    cards = [partial(pieces.suspect_card, suspect) for suspect in suspects()]
    return Printable("Suspect cards", cards, pieces.CARD, 4, 2)


def parts_cards() -> Printable:
    cards = [partial(pieces.parts_card, part) for part in PARTS]
    return Printable("Parts cards", cards, pieces.CARD, 3, 2)


def blank_posters() -> Printable:
    return Printable("Blank posters", [pieces.blank_poster] * BLANKS, pieces.POSTER, 2, 1)


def gallery(posters: Sequence[Poster], puzzles: Container[int] = ()) -> Printable:
    """Those at the places in `puzzles` have no number and no grades."""
    drawn = [partial(pieces.gallery_poster, p, at not in puzzles) for at, p in enumerate(posters)]
    return Printable("Gallery posters", drawn, pieces.POSTER, 2, 1)


class Booklet:
    """A PDF in the making. A screen adds a page at a time, so that it can answer in between.

    As soon as it is made, `lettering` knows every word that is wanted.
    """

    def __init__(self, printable: Printable, paper: Paper, lettering: Lettering) -> None:
        if not printable.pieces:
            raise ValueError(f"there are no {printable.title.lower()} to print")
        self.printable, self.paper = printable, paper
        self.pages_made = 0
        self._lettering = lettering
        for draw in printable.pieces:
            draw(Rehearsal(lettering), 0, 0)

    @cached_property
    def _press(self) -> Press:
        title = f"Painter Detective: {self.printable.title}"
        return Press(title, LANDSCAPE[self.paper], self._lettering)

    @property
    def file_name(self) -> str:
        return f"{self.printable.title} {self.paper}.pdf".lower().replace(" ", "-")

    @property
    def complete(self) -> bool:
        return self.pages_made == self.printable.pages

    def add_page(self) -> None:
        printable, press = self.printable, self._press
        (page_width, page_height), (width, height) = LANDSCAPE[self.paper], printable.size
        columns, rows = printable.columns, printable.rows
        xs = [page_width / 2 + (column - columns / 2) * width for column in range(columns + 1)]
        ys = [page_height / 2 + (row - rows / 2) * height for row in range(rows + 1)]
        corners = [(x, y) for y in ys[:-1] for x in xs[:-1]]
        press.new_page()
        waiting = printable.pieces[self.pages_made * len(corners) :]
        for draw, corner in zip(waiting, corners, strict=False):
            draw(press, *corner)
        _crop_marks(press, xs, ys)
        self.pages_made += 1
        footer = (
            f"Sleuth Lab · Painter Detective · {printable.title}, page {self.pages_made} of "
            f"{printable.pages} · Print at actual size and cut from mark to mark"
        )
        press.words(Words(footer, page_width / 2, ys[-1] + 9.6, 2.5, MUTED), 200, SANS)

    def pdf(self) -> bytes:
        """The file, after adding any pages that are left. Ask for it once."""
        while not self.complete:
            self.add_page()
        return self._press.finish()


def _crop_marks(press: Press, xs: Sequence[float], ys: Sequence[float]) -> None:
    for near, far, side in ((-1.5, -6, 0), (1.5, 6, -1)):
        for x in xs:
            press.line(Line([(x, ys[side] + near), (x, ys[side] + far)], 0.15, INK))
        for y in ys:
            press.line(Line([(xs[side] + near, y), (xs[side] + far, y)], 0.15, INK))
