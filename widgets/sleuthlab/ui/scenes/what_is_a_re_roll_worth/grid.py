"""All 36 ways that two rolls can land: painted by hand, and then for every gap."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import product

import htpy as h
from htpy import Element, Node
from msgspec import Struct

from sleuthlab.art.chart import Plot
from sleuthlab.course.lessons.should_i_roll import GAP
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES, Face
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import worth
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import fate
from sleuthlab.maths import push_chance
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import pressed
from sleuthlab.ui.lesson.props import prose, reply, slider
from sleuthlab.ui.lesson.scene import Parts, Scene
from sleuthlab.ui.pieces import squares
from sleuthlab.ui.pieces.figure import figure
from sleuthlab.ui.pieces.sweep import Sweep
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.what_is_a_re_roll_worth import charts
from sleuthlab.ui.scenes.what_is_a_re_roll_worth.table import DICE, SHEETS, stamp

SQUARES = tuple(product(FACES, FACES))
HITS = set(FACES[GAP - 1 :])

Edge = Callable[[str, int], Element]
Square = Callable[[int, int], Element]


class _Paint(Struct):
    rows: set[Face] = set()
    columns: set[Face] = set()
    overlap_found: bool = False


class PaintHits(Scene[_Paint]):
    """Once each row and column that hits is `painted`, a square with two coats is to be found.

    It takes its replies to a wrong tap: `miss` has a {face}, and the others a {first} and {second}.
    """

    sheets = SHEETS

    def __init__(self, miss: str, no_paint: str, one_coat: str) -> None:
        self._miss, self._coats = miss, (no_paint, one_coat, "")
        super().__init__(_Paint())

    @property
    def painted(self) -> bool:
        return self.state.rows >= HITS and self.state.columns >= HITS

    @property
    def todo(self) -> str | None:
        if not self.painted:
            return "Paint every row and every column that is a hit."
        return None if self.state.overlap_found else "Find a square that was counted twice."

    def _brush(self, painted: set[int], face: int) -> None:
        self.remark = None if face in HITS else self._miss.format(face=face)
        painted.update({face} & HITS)

    def _point(self, first: int, second: int, hits: int) -> None:
        self.state.overlap_found = hits == 2
        self.remark = self._coats[hits].format(first=first, second=second)

    def _edge(self, line: str, face: int) -> Element:
        if self.painted:
            return _plain_edge(line, face)
        painted = self.state.rows if line == "row" else self.state.columns
        return h.button(
            on_click(f"{line}-{face}", partial(self._brush, painted, face)),
            aria_label=f"{'First' if line == 'row' else 'Second'} roll {face}",
            aria_pressed=pressed(face in painted),
        )

    def _square(self, first: int, second: int) -> Element:
        hits = (first in HITS) + (second in HITS)
        if self.done:
            return h.span(data_mark=("✗", None, "×2")[hits], aria_hidden="true")
        if not self.painted:
            return _plain_square(first, second)
        control = on_click(f"square-{first}-{second}", partial(self._point, first, second, hits))
        return h.button(control, aria_label=f"{first} then {second}")

    def parts(self) -> Parts:
        rows, columns = self.state.rows, self.state.columns
        counts = count_row(
            (SIDES * len(rows), "squares: first roll hits"),
            (SIDES * len(columns), "squares: second roll hits"),
            colours=("gold", "blue"),
        )
        task = None if self.done else [counts, reply(self.remark)]
        return Parts(_grid(rows, columns, self._edge, self._square), task)


def picture(gap: int) -> Node:
    """For a question: the grid with its hits painted."""
    hits = FACES[gap - 1 :]
    words = f"A grid of two rolls. The rows and columns from {gap} to {SIDES} are painted."
    return h.div(".rr-figure", role="img", aria_label=words)[
        _grid(hits, hits, _plain_edge, _plain_square)
    ]


def _plain_edge(_: str, __: int) -> Element:
    return h.span(aria_hidden="true")


def _plain_square(_: int, __: int) -> Element:
    return h.span(aria_hidden="true")


def _grid(rows: Collection[int], columns: Collection[int], edge: Edge, square: Square) -> Node:
    return [
        DICE,
        squares.drawn(
            squares.Side("First roll", FACES, rows),
            squares.Side("Second roll", FACES, columns),
            lambda line, face: edge(line, int(face))[stamp(face)],
            lambda first, second: square(int(first), int(second))[stamp(first), stamp(second)],
        ),
    ]


class Worth(Sweep):
    """A sweep of what a Re-Roll adds at each gap, against what `adder` gets by adding two rolls.

    `summary(gap)` gives the sentences that go beside a small grid.
    """

    sheets = SHEETS

    def __init__(self, summary: Callable[[int], Iterable[str]], adder: str) -> None:
        self._summary, self._adder = summary, adder
        super().__init__(worth, FACES, GAP + 1)

    def plot(self) -> Plot:
        return charts.worth_by_gap(self.tried, self.value, self._adder)

    def draw(self) -> Node:
        gap = self.value
        added = {n: percent(2 * push_chance(n)) for n in FACES}
        chart = figure(
            self.plot(),
            f"At {gap} short, a Re-Roll lifts the chance from {push_chance(gap)} to "
            f"{push_chance(gap, 1)}. Adding would give {added[gap]}.",
            ("Short by", "No card", "With a Re-Roll", "Squares saved", "Adding says"),
            (
                (n, push_chance(n), push_chance(n, 1), worth(n) * len(SQUARES), added[n])
                for n in self.tried
            ),
        )
        small = h.div(".rr-mini", aria_hidden="true")[
            (h.i(class_=f"rr-fate-{fate(*pair, gap)}") for pair in SQUARES)
        ]
        return [
            [h.div(".rr-caption")[small, h.div[map(prose, self._summary(gap))]], chart],
            slider("gap", h.strong[f"{gap} short"], FACES, gap, partial(setattr, self, "value")),
        ]
