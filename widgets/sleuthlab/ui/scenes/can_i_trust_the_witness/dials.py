"""What her word is worth, as the witness and the crowd change."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.course.lessons.can_i_trust_the_witness import BEA, GRID_CASES
from sleuthlab.course.lessons.can_i_trust_the_witness.alarms import (
    RELIABILITY,
    SCARS,
    chance_of_scar,
    reliability_for_evens,
    split,
)
from sleuthlab.course.lessons.can_i_trust_the_witness.notes import PANEL, PERCENT, Notes
from sleuthlab.painter.suspects import COUNT
from sleuthlab.text import decimal, percent
from sleuthlab.ui.core.parts import choices, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import finding, prose, slider
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.can_i_trust_the_witness import charts
from sleuthlab.ui.scenes.can_i_trust_the_witness.charts import CROWDS, PERCENTS
from sleuthlab.ui.scenes.can_i_trust_the_witness.figures import block
from sleuthlab.ui.scenes.can_i_trust_the_witness.grid import COLUMNS


def reliability(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    at, evens, own = play.percent[0], reliability_for_evens(), play.reliability
    done = max(play.percent) >= 100 * evens

    def move(to: int) -> None:
        play.percent = _moved(play.percent, to)

    chart = charts.by_reliability(lesson.chart, SCARS, 1, at, _tried(play.percent), own)
    yours = None
    if own is not None:
        worth = percent(chance_of_scar(SCARS, own))
        yours = prose(f"You scored {percent(own)}, so **{worth}** of your alarms would be true.")
    task = [
        _percent_slider(at, move),
        finding(
            prose(
                f"It takes **{percent(evens, 2)}**! Her mistakes must be as rare as scars: "
                f"{SCARS} in {COUNT}."
            ),
            yours,
        )
        if done
        else None,
    ]
    lead = prose(
        f"Give {BEA.name} better glasses. How reliable must she be before **half** of her "
        "alarms are true?"
    )
    todo = None if done else "Slide until half of her alarms are true."
    return Page("A better witness", lead, [_grid(SCARS, Fraction(at, 100)), chart], task, todo)


def base_rate(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    at, half = play.scars[0], COUNT // 2
    done = max(play.scars) >= half

    def move(to: int) -> None:
        play.scars = _moved(play.scars, to)

    chart = charts.by_base_rate(lesson.chart, at, _tried(play.scars))
    task = [
        _scars_slider(at, move),
        finding(
            prose(f"Not until **{half} of {COUNT}**: half of the crowd!"),
            prose(
                "How common a thing is to begin with is its **base rate**. It matters in health "
                "tests and face scanners too."
            ),
        )
        if done
        else None,
    ]
    lead = prose(
        f"{BEA.name} is back at {PERCENT}%. How many suspects must have a scar before "
        f"**{PERCENT}%** of her alarms are true?"
    )
    todo = None if done else f"Slide until {PERCENT}% of her alarms are true."
    return Page("A different crowd", lead, [_grid(at, RELIABILITY), chart], task, todo)


def sandbox(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    at, scars, witnesses = play.free_percent, play.free_scars, play.free_witnesses
    chart = charts.by_reliability(lesson.chart, scars, witnesses, at, PERCENTS, play.reliability)
    discovery = _discovery(at)
    task = [
        _percent_slider(at, partial(setattr, play, "free_percent")),
        _scars_slider(scars, partial(setattr, play, "free_scars")),
        choices(
            "witnesses",
            "Independent witnesses who all say “scar”",
            {n: str(n) for n in range(1, PANEL + 1)},
            witnesses,
            partial(setattr, play, "free_witnesses"),
        ),
        h.div(say(discovery))[discovery],
    ]
    lead = [
        prose(
            "Which witness tells you **nothing at all**? And what can you learn from a **liar**?"
        ),
        h.small["Nobody lies in the real game. Here, they can."],
    ]
    return Page(
        "Any witness you like", lead, [_grid(scars, Fraction(at, 100), witnesses), chart], task
    )


def _discovery(at: int) -> Node:
    if 2 * at > 100:
        return None
    words = "**No better than a coin toss.** The chance stays at the base rate."
    if 2 * at < 100:
        words = "**Believe the opposite!** Now “scar” makes a scar less likely."
    return h.div(".ls-reply")[prose(words)]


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
