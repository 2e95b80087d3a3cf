"""The one renderer of charts: a title, two axes, and marks on top of them."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise, repeat
from typing import Literal, NamedTuple

from sleuthlab.art.chart.axis import Axis
from sleuthlab.art.palette import EDGE, INK, MUTED, PAPER
from sleuthlab.art.svg import document, sheet

LETTERING = 12
LETTER, BOLD_LETTER = 0.64, 0.7  # About how wide a letter is, for its size.

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_DROPS = {"bottom": -0.3, "center": 0.35, "top": 1.0}
_FINEST = 0.4
_LEAST = 7  # The smallest lettering.


class Frame(NamedTuple):
    """The picture's size, where the axes lie in it, and their lettering.

    Its unit is that of every width and size here. Few units make words legible on a phone.
    """

    width: float = 374.4
    height: float = 244.8
    left: float = 50.5
    right: float = 355.7
    top: float = 25.7
    foot: float = 204.4
    font: str = "'DejaVu Sans',Verdana,sans-serif"
    weight: int = 400
    labels: str = INK  # The colour of the axes' own names.


USUAL = Frame()


class Plot:
    """Each method adds a mark on top of the last. Positions are in the axes' own units."""

    def __init__(self, across: Axis, up: Axis, title: str = "", frame: Frame = USUAL) -> None:
        widest = max((_longest(words) for words in up.marks.values()), default=0)
        self.frame = frame._replace(left=max(frame.left, 8 + widest * LETTER * LETTERING))
        self.across, self.up, self.title = across, up, title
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

    def counters(
        self, xs: Sequence[float], ys: Sequence[float], side: float, colour: str, pips: str | None
    ) -> None:
        """Little dice with pips of that colour, or with None, round counters."""
        places, half = self._place(xs, ys), side / 2
        corner = side / 5 if pips else half
        bodies = "".join(
            f'<rect x="{x - half:.1f}" y="{y - half:.1f}" width="{side:.1f}" height="{side:.1f}" '
            f'rx="{corner:.1f}"/>'
            for x, y in places
        )
        self._marks.append(f'<g fill="{colour}" stroke="{INK}" stroke-width=".8">{bodies}</g>')
        if pips and places:
            step = side / 4.4
            onward = f"h0m{step:.1f} {step:.1f}" * 2
            spots = "".join(f"M{x - step:.1f} {y - step:.1f}{onward}h0" for x, y in places)
            self._marks.append(f'<path d="{spots}" stroke="{pips}" stroke-width="{side / 5:.1f}"/>')

    def note(
        self,
        words: str,
        x: float,
        y: float,
        colour: str = INK,
        ha: Literal["left", "center", "right"] = "center",
        va: Literal["bottom", "center", "top"] = "bottom",
        size: float = LETTERING,
        halo: str = PAPER,
    ) -> None:
        """Words on the chart itself, which are easier to follow than a legend."""
        ((across, down),) = self._place([x], [y])
        if ha == "center":
            half = len(words) * BOLD_LETTER * size / 2
            across = max(half, min(across, self.frame.width - half))
        style = f'fill="{colour}" font-size="{size:g}" text-anchor="{_ANCHORS[ha]}" stroke="{halo}" stroke-width="3" paint-order="stroke"'
        self._marks.append(_text(words, across, down + _DROPS[va] * size, style))

    def level(self, y: float, colour: str, width: float = 1.8, dashed: bool = True) -> None:
        """A line right across the chart."""
        self.line((self.across.low, self.across.high), (y, y), colour, width, dashed)

    def unknown(self, xs: Iterable[float], y: float) -> None:
        """A question mark for each bar that is still to come."""
        for x in xs:
            self.note("?", x, y, MUTED)

    def svg(self) -> str:
        return document(self.frame.width, self.frame.height, self._body())

    def on_paper(self) -> str:
        """For a picture that is shown by itself."""
        width, height = self.frame.width, self.frame.height
        return sheet(width + 8, height + 10, f'<g transform="translate(4 5)">{self._body()}</g>')

    def _body(self) -> str:
        return (
            f'<g font-family="{self.frame.font}" font-size="{LETTERING}" font-weight="700" '
            f'stroke-linecap="round" stroke-linejoin="round">{self._axes()}{"".join(self._marks)}</g>'
        )

    def _axes(self) -> str:
        frame, up = self.frame, self.up
        left, right = f"M{frame.left:.1f} ", f"H{frame.right:.1f}"
        levels = up.along(up.marks, frame.foot, frame.top)
        grid = "".join(f"{left}{y:.1f}{right}" for y in levels)
        beside = (
            _lines(words, frame.left - 5, y + 4.3 - 6.5 * words.count("\n"))
            for y, words in zip(levels, up.marks.values(), strict=True)
        )
        middle = (frame.left + frame.right) / 2
        room = 2 * (frame.width - middle) - 8
        title_size, label_size = _fit(self.title, room, 13), _fit(self.across.label, room + 30)
        return "".join(
            [
                f'<g fill="{INK}" text-anchor="middle">',
                f'<path d="{grid}" stroke="{EDGE}" stroke-width=".6"/>',
                f'<path d="{left}{frame.foot:.1f}{right}" stroke="{INK}" stroke-width="1.5"/>',
                _text(self.title, middle, frame.top - 6.5, f'font-size="{title_size:g}"'),
                f'<g font-weight="{frame.weight}">{self._under()}',
                f'<g text-anchor="end">{"".join(beside)}</g><g fill="{frame.labels}">',
                _text(self.across.label, middle, frame.foot + 31, f'font-size="{label_size:g}"'),
                f"{self._upright_label()}</g></g></g>",
            ]
        )

    def _under(self) -> str:
        """The marks along the foot, as small as keeps neighbours apart."""
        frame, across = self.frame, self.across
        xs = across.along(across.marks, frame.left, frame.right)
        marks = list(zip(xs, across.marks.values(), strict=True))
        fitting = (
            2 * abs(far - x) / (LETTER * max(_longest(words) + _longest(after), 1))
            for (x, words), (far, after) in pairwise(marks)
        )
        size = max(_LEAST, min([LETTERING, *fitting]))
        return f'<g font-size="{size:.3g}">{"".join(_lines(words, x, frame.foot + 14.5) for x, words in marks)}</g>'

    def _upright_label(self) -> str:
        """With no title there is room over the scale, where words are easier to read."""
        if not self.title:
            return _text(self.up.label, 2, self.frame.top - 8.6, 'text-anchor="start"')
        x, y = self.frame.left - 28, (self.frame.top + self.frame.foot) / 2
        return _text(self.up.label, x, y, f'transform="rotate(-90 {x:.1f} {y:.1f})"')

    def _place(self, xs: Iterable[float], ys: Iterable[float]) -> list[tuple[float, float]]:
        frame = self.frame
        across = self.across.along(xs, frame.left, frame.right)
        return list(zip(across, self.up.along(ys, frame.foot, frame.top), strict=True))

    def _path(self, xs: Sequence[float], ys: Sequence[float]) -> str:
        """Points too close to see apart are left out, so a long line costs little to send."""
        points = self._place(xs, ys)
        kept = points[:1]
        for x, y in points[1:-1]:
            if abs(x - kept[-1][0]) + abs(y - kept[-1][1]) >= _FINEST:
                kept.append((x, y))
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in [*kept, *points[1:][-1:]])


def _fit(words: str, room: float, size: float = LETTERING) -> float:
    """`size`, or as much less as gets `words` into `room`."""
    return min(size, round(room / (LETTER * max(_longest(words), 1)), 1))


def _longest(words: str) -> int:
    return max(map(len, words.split("\n")))


def _lines(words: str, x: float, y: float) -> str:
    return "".join(_text(line, x, y + 14 * n) for n, line in enumerate(words.split("\n")))


def _text(words: str, x: float, y: float, style: str = "") -> str:
    return words and f'<text x="{x:.1f}" y="{y:.1f}"{style and " "}{style}>{escape(words)}</text>'
