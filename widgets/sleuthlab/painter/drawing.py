"""A drawing is its strokes: points in 0..1 on a square sheet, with y down."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from sleuthlab import saves
from sleuthlab.art import faces, palette, poster
from sleuthlab.art.faces.paths import Polyline
from sleuthlab.painter.suspects import PARTS
from sleuthlab.text import count

if TYPE_CHECKING:
    from sleuthlab.painter.trace import Trace

MAX_STROKES = 1_000
MAX_STROKE_POINTS = 1_000
MAX_POINTS = 40_000
MAX_UNDO = 200


class SheetFull(ValueError):
    """The sheet can hold no more. The message says what to do."""


class Size(StrEnum):
    FINE = "fine"
    MEDIUM = "medium"
    THICK = "thick"


class Ink(StrEnum):
    BLACK = "black"
    RED = "red"
    GOLD = "gold"
    GREEN = "green"
    BLUE = "blue"
    ERASER = "eraser"


_WIDTHS = {Size.FINE: 0.005, Size.MEDIUM: 0.011, Size.THICK: 0.028}
_ERASER_WIDTHS = {Size.FINE: 0.025, Size.MEDIUM: 0.06, Size.THICK: 0.12}
_COLOURS = {
    Ink.BLACK: palette.INK,
    Ink.RED: palette.RED,
    Ink.GOLD: palette.GOLD,
    Ink.GREEN: palette.GREEN,
    Ink.BLUE: palette.BLUE,
    Ink.ERASER: poster.SHEET,
}


class Pen(Struct, frozen=True):
    size: Size = Size.MEDIUM
    ink: Ink = Ink.BLACK

    @property
    def width(self) -> float:
        """As a share of the sheet's side."""
        return (_ERASER_WIDTHS if self.erases else _WIDTHS)[self.size]

    @property
    def erases(self) -> bool:
        return self.ink is Ink.ERASER

    @property
    def colour(self) -> str:
        return _COLOURS[self.ink]


class Stroke(Struct, frozen=True):
    """One point makes a dot. `part` is the part that was being described, if any."""

    points: Polyline
    pen: Pen = Pen()
    part: str | None = None

    def __post_init__(self) -> None:
        if not 1 <= len(self.points) <= MAX_STROKE_POINTS:
            raise ValueError(f"a stroke needs 1 to {MAX_STROKE_POINTS:,} points")
        if not all(0 <= x <= 1 and 0 <= y <= 1 for x, y in self.points):
            raise ValueError("a stroke has a point that is off the sheet")
        if self.part is not None and self.part not in PARTS:
            raise ValueError(f"there is no part called {self.part[:30]!r}")


class Drawing(Struct, frozen=True):
    strokes: tuple[Stroke, ...] = ()

    def __post_init__(self) -> None:
        points = sum(len(stroke.points) for stroke in self.strokes)
        if len(self.strokes) > MAX_STROKES or points > MAX_POINTS:
            raise SheetFull(
                f"The sheet is full: it holds {MAX_STROKES:,} strokes or {MAX_POINTS:,} points. "
                "Undo or clear to make room."
            )

    def plus(self, strokes: Iterable[Stroke]) -> "Drawing":
        return Drawing((*self.strokes, *strokes))

    def visible(self) -> "Trace":
        """The ink that has not been rubbed out, numbered as the strokes are."""
        # numpy is slow to load, and most pages never need it.
        from sleuthlab.painter.trace import uncovered

        rubs = [stroke.pen.width if stroke.pen.erases else 0 for stroke in self.strokes]
        return uncovered([stroke.points for stroke in self.strokes], rubs)

    @property
    def blank(self) -> bool:
        """Whether no ink can be seen, though there may be strokes."""
        if all(stroke.pen.erases for stroke in self.strokes):
            return True
        return self.strokes[-1].pen.erases and _rubbed_out(self)

    def picture(self) -> poster.Picture:
        return _picture(self.strokes)

    @property
    def description(self) -> str:
        """The text alternative."""
        strokes = count(len(self.strokes), "stroke")
        return "A blank sheet" if self.blank else f"A sketch of {strokes}"

    def _repr_svg_(self) -> str:
        return self.picture().svg().replace("<svg ", '<svg width="240" height="240" ', 1)


@lru_cache(maxsize=2)
def _picture(strokes: tuple[Stroke, ...]) -> poster.Picture:
    """A poster is drawn again at each click for as long as it is on show."""
    return poster.sketch(poster.Line(s.points, s.pen.width, s.pen.colour) for s in strokes)


@lru_cache(maxsize=8)
def _rubbed_out(drawing: Drawing) -> bool:
    return not drawing.visible()


FORMAT = saves.Format("sketch", 1, Drawing, max_bytes=1_000_000)


@dataclass(frozen=True)
class History:
    """A drawing, with those that undo and redo lead to."""

    now: Drawing
    past: tuple[Drawing, ...] = ()
    future: tuple[Drawing, ...] = ()

    @classmethod
    def of(cls, drawing: Drawing) -> "History":
        """As if it had been drawn stroke by stroke."""
        lengths = range(len(drawing.strokes))[-MAX_UNDO:]
        return cls(drawing, tuple(Drawing(drawing.strokes[:length]) for length in lengths))

    def then(self, drawing: Drawing) -> "History":
        return History(drawing, (*self.past, self.now)[-MAX_UNDO:])

    def undone(self) -> "History":
        if not self.past:
            return self
        return History(self.past[-1], self.past[:-1], (self.now, *self.future))

    def redone(self) -> "History":
        if not self.future:
            return self
        return History(self.future[0], (*self.past, self.now), self.future[1:])


@dataclass(frozen=True)
class Stamp:
    """A ready-drawn part, fitted to `contour`, then moved and scaled about its own middle."""

    part: str
    variant: str
    contour: str | None = None
    right: float = 0
    down: float = 0
    scale: float = 1

    def lines(self) -> list[Polyline]:
        lines = faces.strokes(self.part, self.variant, self.contour)
        xs, ys = zip(*(point for line in lines for point in line), strict=True)
        mid_x, mid_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        return [
            tuple(
                (
                    round(mid_x + self.right + (x - mid_x) * self.scale, 4),
                    round(mid_y + self.down + (y - mid_y) * self.scale, 4),
                )
                for x, y in line
            )
            for line in lines
        ]

    def strokes(self, pen: Pen) -> list[Stroke]:
        """Whatever would hang over the edge is pressed against it."""
        return [
            Stroke(tuple((_on_sheet(x), _on_sheet(y)) for x, y in line), pen, self.part)
            for line in self.lines()
        ]

    def nudged(self, right: int = 0, down: int = 0, grow: int = 0) -> "Stamp":
        """Moved or resized by so many steps, within bounds that keep it in sight."""
        return replace(
            self,
            right=min(0.3, max(-0.3, self.right + 0.015 * right)),
            down=min(0.3, max(-0.3, self.down + 0.015 * down)),
            scale=min(2, max(0.4, self.scale + 0.1 * grow)),
        )


def _on_sheet(value: float) -> float:
    return min(1.0, max(0.0, value))
