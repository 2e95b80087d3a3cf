"""Lesson 5: Can I trust the witness?"""

from fractions import Fraction

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.can_i_trust_the_witness.alarms import (
    RELIABILITY,
    SCARS,
    chance_of_scar,
    split,
)
from sleuthlab.course.lessons.can_i_trust_the_witness.notes import PANEL, PERCENT, Notes
from sleuthlab.course.outline import Prediction
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.painter.suspects import COUNT
from sleuthlab.text import percent, whole_percent

BEA, GUS, NELL, KOFI = WITNESSES = tuple(LINE_UP[place] for place in (1, 6, 13, 10))
GRID_CASES = COUNT * RELIABILITY.denominator  # The fewest that split into whole numbers.
GRID = split(GRID_CASES)

_PERCENTAGES = {n: f"{n}%" for n in range(101)}

SCAR = Prediction(
    "scar",
    f"{BEA.name} says “scar”",
    f"A thief is any one of **{COUNT}** suspects, and **{SCARS}** of them have a scar. {BEA.name}, "
    f"a witness, is right **{PERCENT}%** of the time, scar or no scar. She says “scar”. "
    "How likely is it that the thief has one?",
    _PERCENTAGES,
    whole_percent(chance_of_scar()),
    why=f"In {GRID_CASES} cases she says “scar” {GRID.alarms} times, and only "
    f"{GRID.true_alarms} of those have one. That is **{chance_of_scar()}**.",
    near=5,
)
SECOND = Prediction(
    "second",
    "Two say “scar”",
    f"**{SCARS}** of **{COUNT}** suspects have a scar. {BEA.name} and {GUS.name} are each right "
    f"**{PERCENT}%** of the time, and have not talked to each other. **Both** say “scar”. "
    "How likely is it that the thief has one?",
    _PERCENTAGES,
    whole_percent(chance_of_scar(witnesses=2)),
    near=5,
    why="Each independent witness keeps most of the scars, and few of the false alarms. "
    f"Two leave {chance_of_scar(witnesses=2)}.",
)
ALL_RIGHT = Prediction(
    "all-right",
    f"{PANEL} witnesses, one poster",
    f"{PANEL} witnesses each describe a **different part** of a face, without talking to each "
    f"other. Each is right **{PERCENT}%** of the time. How often are **all {PANEL}** right?",
    _PERCENTAGES,
    whole_percent(RELIABILITY**PANEL),
    near=5,
    why=f"Multiply: {percent(RELIABILITY)} of {percent(RELIABILITY)} and so on, {PANEL} times, "
    f"is {percent(RELIABILITY**PANEL, 2)}.",
)


def _scar_after_all(base_rate: Fraction, reliability: Fraction) -> Fraction:
    missed = base_rate * (1 - reliability)
    return missed / (missed + (1 - base_rate) * reliability)


PLAY = Notes
LEARNT = (
    "When a thing is **rare**, even a good witness can give mostly **false alarms**.",
    "“Says scar, **given** a scar” is not “a scar, **given** she says so”.",
    "Imagine many cases. **Keep only those that fit** what you heard, then count.",
    "An **independent** second witness adds a lot. One who repeats the first adds nothing.",
)
OUTLINE = LESSONS[5].outline
