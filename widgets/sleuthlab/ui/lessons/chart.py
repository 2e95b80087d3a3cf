"""A lesson's one chart.

Matplotlib draws whatever stands still, once. Whatever moves is a `Plot` laid over that picture,
so following a slider costs no drawing and no image.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from io import BytesIO
from typing import TYPE_CHECKING, TypeVarTuple

import htpy as h
from htpy import Element
from ipywidgets import Image

from sleuthlab.art.palette import EDGE, INK, PAPER
from sleuthlab.ui.core.controls import slot
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lessons.plot import HEIGHT, LETTERING, WIDTH, Plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Values = TypeVarTuple("Values")

# Few inches and many dots: the lettering stays legible on a phone and sharp on a tablet.
DOTS_PER_INCH = 220
_POINTS_PER_INCH = 72
_FRAME = (0.135, 0.165, 0.815, 0.73)


class Chart:
    def __init__(self, moving: Callable[[], bool]) -> None:
        """While it is `moving` by itself, a screen reader is not told of each change."""
        self._moving = moving
        self.image = Image(format="png")
        self._drawn: object = None

    @cached_property
    def _axes(self) -> "Axes":
        # Matplotlib doubles a kernel's start-up time, so it waits for the first chart.
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

        inches = (WIDTH / _POINTS_PER_INCH, HEIGHT / _POINTS_PER_INCH)
        figure = Figure(inches, DOTS_PER_INCH, facecolor=PAPER)
        FigureCanvasAgg(figure)
        return figure.add_axes(_FRAME)

    def plot(self, paint: "Callable[[Axes, *Values], None]", *values: *Values) -> Plot:
        """An empty plot over the axes that `paint` sets up. New `values` make a new picture."""
        if self._drawn != (paint, values):
            axes = self._blank()
            paint(axes, *values)
            for label in (axes.xaxis.label, axes.yaxis.label):
                label.set(size=LETTERING, color=INK)
            axes.title.set(size=LETTERING + 1, color=INK, weight="bold")
            file = BytesIO()
            axes.figure.canvas.print_png(file)  # type: ignore[attr-defined]
            self.image.value, self._drawn = file.getvalue(), (paint, values)
        return Plot(self._place)

    def figure(
        self, plot: Plot, says: str, head: Sequence[str], rows: Iterable[Sequence[object]]
    ) -> Element:
        """The chart, with the same facts in words and in a table."""
        table = h.table[
            h.tr[(h.th(scope="col")[name] for name in head)],
            (h.tr[(h.td[str(cell)] for cell in row)] for row in rows),
        ]
        return h.figure(".ls-chart", say(not self._moving() and says))[
            h.div(role="img", aria_label=says)[
                h.div(aria_hidden="true")[slot(self.image)], plot.svg()
            ],
            h.details[h.summary["Show as a table"], table],
        ]

    def _blank(self) -> "Axes":
        axes = self._axes
        axes.clear()
        axes.set(facecolor=PAPER, axisbelow=True, position=_FRAME)
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.spines["bottom"].set(color=INK, linewidth=1.5)
        axes.grid(axis="y", color=EDGE, linewidth=0.6)
        axes.tick_params(which="both", length=0, pad=5, labelsize=LETTERING, labelcolor=INK)
        return axes

    def _place(self, xs: Sequence[float], ys: Sequence[float]) -> list[tuple[float, float]]:
        import numpy as np

        dots = self._axes.transData.transform(np.array([xs, ys], dtype=float).T)
        return [(x, HEIGHT - y) for x, y in (dots * _POINTS_PER_INCH / DOTS_PER_INCH).tolist()]


def percent_scale(axes: "Axes", top: int = 100, step: int = 25) -> None:
    marks = range(0, top + 1, step)
    axes.set_yticks([mark / 100 for mark in marks], [f"{mark}%" for mark in marks])
