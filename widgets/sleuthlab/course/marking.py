"""Decides whether a typed answer is right, and what to say if it is not."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from sleuthlab.course.answers import bare, either_comma, meanings, restated
from sleuthlab.course.questions import Problem
from sleuthlab.course.reading import MAX_LENGTH, TOO_LONG, NotANumber, Reading

LEAST_DIGITS = 2
CALCULATOR_DIGITS = 4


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
    if len(typed := typed.strip()) > MAX_LENGTH:
        return Mark(Verdict.UNCLEAR, TOO_LONG)
    if not problem.unit and re.fullmatch(r"(?i)\s*(50|fifty)\s*[-–/ ]\s*\1[\s!]*", typed):
        return Mark(Verdict.UNCLEAR, "“Fifty-fifty” is a saying. Type that chance as a number.")
    try:
        readings = meanings(typed, problem)
    except ValueError as error:
        return _unread(problem, typed, error)
    if any(_gives(reading, problem.answer) for reading in readings):
        return Mark(Verdict.RIGHT)
    if doubt := _doubt(problem, typed):
        return Mark(Verdict.UNCLEAR, doubt)
    for reading in readings:
        for value, says in problem.mistakes:
            if _gives(reading, value):
                return Mark(Verdict.WRONG, says)
    return _missed(problem, readings[0])


def _unread(problem: Problem, typed: str, error: ValueError) -> Mark:
    for way in either_comma(bare(typed, problem.unit)):
        with suppress(ValueError):
            if any(_gives(reading, problem.answer) for reading in meanings(way, problem)):
                return Mark(Verdict.RIGHT)
    if problem.unit and isinstance(error, NotANumber):
        example = 12 if problem.answer != 12 else 15
        return Mark(Verdict.UNCLEAR, f"I can’t read that. Type just a number, such as {example}.")
    return Mark(Verdict.UNCLEAR, str(error))


def _doubt(problem: Problem, typed: str) -> str | None:
    """Why an answer that reads as wrong may have been meant rightly."""
    sides = restated(bare(typed, problem.unit), problem.unit)
    if " (" in typed and any(_gives(side, problem.answer) for side in sides):
        return "Those two numbers are not equal. Type just one of them."
    shout = re.fullmatch(r"\s*(\d\d?)!\s*", typed)
    if shout and math.factorial(int(shout[1])) == problem.answer:
        return "In maths, a ! can change a number. Type your answer without it."
    return None


def _missed(problem: Problem, reading: Reading) -> Mark:
    if _coarsely(reading).rounds(problem.answer):
        return Mark(Verdict.UNCLEAR, "Close! Give one more digit, or type it as a fraction.")
    if not problem.unit and not 0 <= reading.value <= 1:
        if reading.last_place and not reading.percent and 1 < reading.value <= 100:
            return Mark(
                Verdict.UNCLEAR,
                "The answer is between 0 and 1. Add a % sign, or say what it is out of.",
            )
        return Mark(Verdict.WRONG, "A chance is never below 0 or above 1.")
    if _cut_short(reading, problem.answer):
        return Mark(
            Verdict.UNCLEAR if reading.significant >= CALCULATOR_DIGITS else Verdict.WRONG,
            "Very close, but you cut it off. The next digit is 5 or more. Round your last one up.",
        )
    return Mark(Verdict.WRONG)


def _coarsely(reading: Reading) -> Reading:
    """70% may be rounded to one digit, just as 0.7 is."""
    tens = reading.percent and reading.value * 10 in range(1, 10)
    whole = reading.last_place == Fraction(1, 100)
    return replace(reading, last_place=Fraction(1, 10)) if tens and whole else reading


def _gives(reading: Reading, value: Fraction) -> bool:
    return reading.value == value or (reading.significant >= LEAST_DIGITS and reading.rounds(value))


def _cut_short(reading: Reading, value: Fraction) -> bool:
    place = reading.last_place
    return place is not None and place < 1 and 0 < value - reading.value < place
