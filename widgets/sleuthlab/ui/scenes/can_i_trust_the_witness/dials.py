"""What her word is worth, as the witness and the crowd change."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Annotated

import htpy as h
from htpy import Element, Node
from msgspec import Meta, Struct

from sleuthlab.course.lessons.can_i_trust_the_witness.alarms import (
    GRID_CASES,
    PANEL,
    RELIABILITY,
    SCARS,
    chance_of_scar,
    reliability_for_evens,
    split,
)
from sleuthlab.course.lessons.can_i_trust_the_witness.statement import Statement
from sleuthlab.painter.suspects import COUNT
from sleuthlab.text import decimal
from sleuthlab.ui.core.parts import choices
from sleuthlab.ui.lesson.props import slider
from sleuthlab.ui.lesson.scene import Parts, Scene
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.can_i_trust_the_witness import charts
from sleuthlab.ui.scenes.can_i_trust_the_witness.charts import CROWDS, PERCENTS
from sleuthlab.ui.scenes.can_i_trust_the_witness.figures import SHEETS, block
from sleuthlab.ui.scenes.can_i_trust_the_witness.grid import COLUMNS

PERCENT = int(100 * RELIABILITY)

Percent = Annotated[int, Meta(ge=0, le=100)]
Scars = Annotated[int, Meta(ge=1, lt=COUNT)]


class _Glasses(Struct):
    # The slider's place, then the lowest and highest that it has been.
    percent: tuple[Percent, Percent, Percent] = (PERCENT, PERCENT, PERCENT)


class Glasses(Scene[_Glasses]):
    """Slide her reliability until half of her alarms are true. The learner's own is marked."""

    sheets = SHEETS
    label = "A better witness"

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        super().__init__(_Glasses())

    @property
    def todo(self) -> str | None:
        reached = max(self.state.percent) >= 100 * reliability_for_evens()
        return None if reached else "Slide until half of her alarms are true."

    def _move(self, to: int) -> None:
        self.state.percent = _moved(self.state.percent, to)

    def parts(self) -> Parts:
        at, tried = self.state.percent[0], _tried(self.state.percent)
        chart = charts.by_reliability(SCARS, 1, at, tried, self._statement.reliability)
        return Parts([_grid(SCARS, Fraction(at, 100)), chart], _percent_slider(at, self._move))


class _Crowd(Struct):
    scars: tuple[Scars, Scars, Scars] = (SCARS, SCARS, SCARS)


class AnyCrowd(Scene[_Crowd]):
    """Slide the number of scars until her alarms are as good as she is."""

    sheets = SHEETS
    label = "A different crowd"

    def __init__(self) -> None:
        super().__init__(_Crowd())

    @property
    def todo(self) -> str | None:
        reached = max(self.state.scars) >= COUNT // 2
        return None if reached else f"Slide until {PERCENT}% of her alarms are true."

    def _move(self, to: int) -> None:
        self.state.scars = _moved(self.state.scars, to)

    def parts(self) -> Parts:
        at = self.state.scars[0]
        chart = charts.by_base_rate(at, _tried(self.state.scars))
        return Parts([_grid(at, RELIABILITY), chart], _scars_slider(at, self._move))


class _Free(Struct):
    percent: Percent = PERCENT
    scars: Scars = SCARS
    witnesses: Annotated[int, Meta(ge=1, le=PANEL)] = 1


class AnyWitness(Scene[_Free]):
    """Witnesses who are right `percent` of the time, in any crowd."""

    sheets = SHEETS
    label = "Any witness"

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        super().__init__(_Free())

    def parts(self) -> Parts:
        at, scars, witnesses = self.state.percent, self.state.scars, self.state.witnesses
        chart = charts.by_reliability(scars, witnesses, at, PERCENTS, self._statement.reliability)
        task = [
            _percent_slider(at, partial(setattr, self.state, "percent")),
            _scars_slider(scars, partial(setattr, self.state, "scars")),
            choices(
                "witnesses",
                "Independent witnesses who all say “scar”",
                {n: str(n) for n in range(1, PANEL + 1)},
                witnesses,
                partial(setattr, self.state, "witnesses"),
            ),
        ]
        return Parts([_grid(scars, Fraction(at, 100), witnesses), chart], task)


def _moved(dial: tuple[int, int, int], to: int) -> tuple[int, int, int]:
    return to, min(*dial, to), max(*dial, to)


def _tried(dial: tuple[int, int, int]) -> range:
    return range(min(dial), max(dial) + 1)


def _percent_slider(at: int, move: Callable[[int], object]) -> Element:
    return slider("percent", (h.strong[f"{at}%"], " reliable"), PERCENTS, at, move)


def _scars_slider(at: int, move: Callable[[int], object]) -> Element:
    return slider("scars", (h.strong[f"{at} of {COUNT}"], " with a scar"), CROWDS, at, move)


def _grid(scars: int, reliable: Fraction, witnesses: int = 1) -> Node:
    """The grid of cases in small, with its alarms in gold."""
    counts = split(GRID_CASES, scars, reliable, witnesses)

    def band(scar: bool, cases: Fraction, alarms: Fraction) -> Element:
        return h.span(style=f"--share:{float(alarms / cases):.4f}")[
            block(scar, COLUMNS, cases / COLUMNS)
        ]

    def figure(value: Fraction) -> str:
        return "<0.1" if 0 < 10 * value < 1 else decimal(value, int(value.denominator > 1))

    return h.div(".tw-readout")[
        h.div(".tw-mini", aria_hidden="true")[
            band(True, counts.scarred, counts.true_alarms),
            band(False, GRID_CASES - counts.scarred, counts.false_alarms),
        ],
        h.div[
            h.p(".ls-caption")[f"On average, in {GRID_CASES} cases"],
            count_row(
                (figure(counts.true_alarms), "true alarms"),
                (figure(counts.false_alarms), "false alarms"),
                (charts.share(chance_of_scar(scars, reliable, witnesses)), "are true"),
            ),
        ],
    ]
