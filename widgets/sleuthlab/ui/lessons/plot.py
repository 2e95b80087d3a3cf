"""The moving marks of a chart, as SVG that lies over Matplotlib's picture of the axes."""

from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from typing import Literal

from markupsafe import Markup, escape

from sleuthlab.art.palette import INK, PAPER

# The chart's size in points, which is the unit of every width and size here.
WIDTH, HEIGHT = 374.4, 244.8
LETTERING = 12

Place = Callable[[Sequence[float], Sequence[float]], list[tuple[float, float]]]

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_DROPS = {"bottom": -0.3, "center": 0.35, "top": 1.0}
_FINEST = 0.4


class Plot:
    """Each method adds a mark on top of the last. Positions are in the axes' own units."""

    def __init__(self, place: Place) -> None:
        self._place = place
        self._marks: list[str] = []

    def bars(
        self,
        xs: Iterable[float],
        heights: Iterable[float],
        colours: str | Iterable[str],
        width: float = 0.72,
        bottom: float = 0,
    ) -> None:
        fills = repeat(colours) if isinstance(colours, str) else colours
        for x, height, fill in zip(xs, heights, fills, strict=False):
            self.box(x - width / 2, bottom, x + width / 2, bottom + height, fill)

    def box(
        self,
        left: float,
        bottom: float,
        right: float,
        top: float,
        colour: str,
        edge: str = INK,
        opacity: float = 1,
    ) -> None:
        (x, y), (far_x, far_y) = self._place([left, right], [bottom, top])
        self._marks.append(
            f'<rect x="{min(x, far_x):.1f}" y="{min(y, far_y):.1f}" width="{abs(far_x - x):.1f}" '
            f'height="{abs(far_y - y):.1f}" fill="{colour}" stroke="{edge}" stroke-width=".9" '
            f'opacity="{opacity}"/>'
        )

    def line(
        self,
        xs: Sequence[float],
        ys: Sequence[float],
        colour: str,
        width: float = 2.5,
        dashed: bool = False,
        opacity: float = 1,
    ) -> None:
        dashes = ' stroke-dasharray="7 5"' if dashed else ""
        self._marks.append(
            f'<polyline points="{self._path(xs, ys)}" fill="none" stroke="{colour}" '
            f'stroke-width="{width}" opacity="{opacity}"{dashes}/>'
        )

    def band(
        self,
        xs: Sequence[float],
        lows: Sequence[float],
        highs: Sequence[float],
        colour: str,
        opacity: float = 0.25,
    ) -> None:
        outline = self._path([*xs, *reversed(xs)], [*lows, *reversed(highs)])
        self._marks.append(f'<polygon points="{outline}" fill="{colour}" opacity="{opacity}"/>')

    def dots(
        self,
        xs: Sequence[float],
        ys: Sequence[float],
        colour: str,
        radius: float = 4,
        edge: str = PAPER,
    ) -> None:
        self._marks += (
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{colour}" stroke="{edge}"/>'
            for x, y in self._place(xs, ys)
        )

    def note(
        self,
        words: str,
        x: float,
        y: float,
        colour: str = INK,
        ha: Literal["left", "center", "right"] = "center",
        va: Literal["bottom", "center", "top"] = "bottom",
        size: float = LETTERING,
    ) -> None:
        """Words on the chart itself, which are easier to follow than a legend."""
        ((across, down),) = self._place([x], [y])
        self._words(words, across, down + _DROPS[va] * size, colour, _ANCHORS[ha], size)

    def title(self, words: str) -> None:
        self._words(words, WIDTH * 0.54, 18, INK, "middle", LETTERING + 1)

    def svg(self) -> Markup:
        return Markup(f'<svg viewBox="0 0 {WIDTH} {HEIGHT}">{"".join(self._marks)}</svg>')

    def _words(self, words: str, x: float, y: float, colour: str, anchor: str, size: float) -> None:
        self._marks.append(
            f'<text x="{x:.1f}" y="{y:.1f}" fill="{colour}" font-size="{size}" '
            f'text-anchor="{anchor}">{escape(words)}</text>'
        )

    def _path(self, xs: Sequence[float], ys: Sequence[float]) -> str:
        """Points too close to see apart are left out, so a long line costs little to send."""
        points = self._place(xs, ys)
        kept = points[:1]
        for x, y in points[1:-1]:
            if abs(x - kept[-1][0]) + abs(y - kept[-1][1]) >= _FINEST:
                kept.append((x, y))
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in [*kept, *points[1:][-1:]])
