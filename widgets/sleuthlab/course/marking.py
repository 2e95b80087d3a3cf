"""Decides whether a typed answer is right, and what to say if it is not."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from sleuthlab.course.questions import Problem
from sleuthlab.course.reading import Reading, read

LEAST_DIGITS = 2


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    UNCLEAR = auto()  # It costs no attempt.


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    says: str = ""


def mark(problem: Problem, typed: str) -> Mark:
    """Equal values are equally right, and so is the answer rounded to two digits or more."""
    try:
        reading = read(_without_unit(typed, problem.unit))
    except ValueError as error:
        return Mark(Verdict.UNCLEAR, str(error))
    if _gives(reading, problem.answer):
        return Mark(Verdict.RIGHT)
    if not problem.unit and re.fullmatch(r"\s*50\s*[-–/]\s*50\s*", typed):
        return Mark(Verdict.UNCLEAR, "“Fifty-fifty” is a saying. Type that chance as a number.")
    for value, says in problem.mistakes:
        if _gives(reading, value):
            return Mark(Verdict.WRONG, says)
    if reading.rounds(problem.answer):
        return Mark(Verdict.UNCLEAR, "Close! Give one more digit, or type it as a fraction.")
    if not problem.unit and not 0 <= reading.value <= 1:
        if reading.last_place and not reading.percent and 1 < reading.value <= 100:
            return Mark(
                Verdict.UNCLEAR,
                "A chance is between 0 and 1. Add a % sign, or say what it is out of.",
            )
        return Mark(Verdict.WRONG, "A chance is never below 0 or above 1.")
    if _cut_short(reading, problem.answer):
        return Mark(Verdict.WRONG, "Very close. Round the last digit: don’t just cut it off.")
    return Mark(Verdict.WRONG)


def _without_unit(typed: str, unit: str) -> str:
    if not unit:
        return typed
    return re.sub(rf"(?i)(?<=[\d\s]){re.escape(unit.removesuffix('s'))}s?\.?\s*$", "", typed)


def _gives(reading: Reading, value: Fraction) -> bool:
    return reading.value == value or (reading.significant >= LEAST_DIGITS and reading.rounds(value))


def _cut_short(reading: Reading, value: Fraction) -> bool:
    place = reading.last_place
    return place is not None and place < 1 and 0 < value - reading.value < place
