"""A lesson's one chart: a Matplotlib figure, drawn again and again into one picture."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from io import BytesIO
from typing import TYPE_CHECKING, TypeVarTuple

import htpy as h
from htpy import Element
from ipywidgets import Image

from sleuthlab.art.palette import EDGE, INK, PAPER
from sleuthlab.ui.core.controls import slot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Values = TypeVarTuple("Values")

# Few inches and many dots: the lettering stays legible on a phone and sharp on a tablet.
INCHES = (5.2, 3.4)
DOTS_PER_INCH = 220
POINTS = 12


class Chart:
    def __init__(self) -> None:
        self.image = Image(format="png")
        self._drawn: object = None

    @cached_property
    def _axes(self) -> "Axes":
        # Matplotlib doubles a kernel's start-up time, so it waits for the first chart.
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

        figure = Figure(INCHES, DOTS_PER_INCH, facecolor=PAPER)
        FigureCanvasAgg(figure)
        return figure.add_axes((0.135, 0.165, 0.815, 0.73))

    def draw(self, paint: "Callable[[Axes, *Values], None]", *values: *Values) -> None:
        """Have `paint` draw `values`, unless that is what the picture already shows."""
        if self._drawn == (paint, values):
            return
        axes = self._axes
        axes.clear()
        axes.set(facecolor=PAPER, axisbelow=True)
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.spines["bottom"].set(color=INK, linewidth=1.5)
        axes.grid(axis="y", color=EDGE, linewidth=0.6)
        axes.tick_params(which="both", length=0, pad=5, labelsize=POINTS, labelcolor=INK)
        paint(axes, *values)
        axes.xaxis.label.set(size=POINTS, color=INK)
        axes.title.set(size=POINTS + 1, color=INK, weight="bold")
        self.image.value = self._png()
        self._drawn = (paint, values)

    def figure(self, says: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> Element:
        """The picture, with the same facts in words and in a table."""
        table = h.table[
            h.tr[(h.th(scope="col")[name] for name in head)],
            (h.tr[(h.td[str(cell)] for cell in row)] for row in rows),
        ]
        return h.figure(".ls-chart")[
            h.div(role="img", aria_label=says)[slot(self.image)],
            h.details[h.summary["Show as a table"], table],
        ]

    def _png(self) -> bytes:
        file = BytesIO()
        self._axes.figure.canvas.print_png(file, pil_kwargs={"compress_level": 1})  # type: ignore[attr-defined]
        return file.getvalue()


def note(axes: "Axes", words: str, x: float, y: float, colour: str = INK, **place: str) -> None:
    """Words on the chart itself, which are easier to follow than a legend."""
    backing = {"facecolor": PAPER, "edgecolor": "none", "alpha": 0.85, "pad": 1}
    style = {"ha": "center", "va": "bottom", "size": POINTS, "weight": "bold", **place}
    axes.text(x, y, words, style, color=colour, bbox=backing)


def percent_scale(axes: "Axes", top: int = 100, step: int = 25) -> None:
    marks = range(0, top + 1, step)
    axes.set_yticks([mark / 100 for mark in marks], [f"{mark}%" for mark in marks])
