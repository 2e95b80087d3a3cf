"""Judges what a typed answer may mean: whether it is right, and what to say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from sleuthlab.course.answers import meanings
from sleuthlab.course.questions import Problem
from sleuthlab.course.reading import Meaning, Trust
from sleuthlab.course.sums import NotANumber, Number
from sleuthlab.text import decimal, percent

ROUNDED_DIGITS = 2
CUT_OFF_DIGITS = 3


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    UNCLEAR = auto()  # It costs no attempt, and is not stored.


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    says: str = ""  # For a right answer, a tip.
    value: Fraction | None = None  # What a wrong answer was taken to be.
    once_right: bool = False  # It is unclear today, but an earlier release took it as right.


def mark(problem: Problem, typed: str) -> Mark:
    """Being right never depends on `problem.mistakes`, which finished work does not keep."""
    try:
        meant = meanings(typed, problem)
    except ValueError as error:
        if problem.unit and isinstance(error, NotANumber):
            example = 12 if problem.answer != 12 else 15
            return _ask(f"I can’t read that. Type just a number, such as {example}.")
        return _ask(str(error))
    return _right(meant, problem.answer) or _not_right(meant, problem)


def mark_stored(problem: Problem, tries: Sequence[str], closed: bool) -> list[Mark]:
    """The marks of stored tries, which are never lower than those that the learner was shown.

    An unclear try is not stored. So one that closed its question was taken as right at the time,
    and stays right if it has a meaning that was once enough.
    """
    marks = [mark(problem, typed) for typed in tries]
    if closed and marks and marks[-1].once_right:
        marks[-1] = Mark(Verdict.RIGHT)
    return marks


def _ask(query: str) -> Mark:
    return Mark(Verdict.UNCLEAR, query)


def _right(meant: Sequence[Meaning], answer: Fraction) -> Mark | None:
    trusted = (meaning for meaning in meant if meaning.trust in (Trust.FAIR, Trust.GUESS))
    cuts = [_cut_off(meaning, answer) for meaning in trusted if _gives(meaning, answer)]
    if None in cuts:
        return Mark(Verdict.RIGHT)
    cut = next((cut for cut in cuts if cut and cut.significant >= CUT_OFF_DIGITS), None)
    return Mark(Verdict.RIGHT, _tip(cut, answer)) if cut else None


def _not_right(meant: Sequence[Meaning], problem: Problem) -> Mark:
    answer, first = problem.answer, meant[0]
    hits = [meaning for meaning in meant if _gives(meaning, answer)]
    if retired := [m for m in hits if m.trust is Trust.RETIRED and not _cut_off(m, answer)]:
        return Mark(Verdict.UNCLEAR, retired[0].query, once_right=True)
    if first.trust is not Trust.FAIR:
        return _ask((hits or meant)[0].query)
    if hits and hits[0].trust in (Trust.DOUBTFUL, Trust.RETIRED):
        return _ask(hits[0].query)
    if hits and hits[0].cut:
        return _ask("Those two are not equal, as you cut one off. Round its last digit up.")
    if slip := _slip(first, problem, exactly=True):
        return Mark(Verdict.WRONG, slip, first.value)
    fair = [meaning.number for meaning in meant if meaning.trust is Trust.FAIR]
    if any(number.starts(answer) and not number.rounds(answer) for number in fair):
        return _ask(
            "Very close, but you cut it off. The next digit is 5 or more. Round your last one up."
        )
    if slip := _slip(first, problem, exactly=False):
        return Mark(Verdict.WRONG, slip, first.value)
    return _missed(first.number, problem)


def _missed(number: Number, problem: Problem) -> Mark:
    if _coarsely(number).rounds(problem.answer) and number.value != problem.answer:
        return _ask("Close! Give one more digit, or type it as a fraction.")
    if problem.unit or 0 <= number.value <= 1:
        return Mark(Verdict.WRONG, value=number.value)
    as_percent = number.value / 100 == problem.answer
    if (number.last_place or as_percent) and not number.percent and 1 < number.value <= 100:
        return _ask("The answer is between 0 and 1. Add a % sign, or say what it is out of.")
    return Mark(Verdict.WRONG, "A chance is never below 0 or above 1.", number.value)


def _slip(meaning: Meaning, problem: Problem, exactly: bool) -> str | None:
    """The mistake that `meaning` is, unless it could as well be another."""
    named: dict[Fraction, str] = {}
    for value, says in problem.mistakes:
        if meaning.value == value if exactly else _gives(meaning, value):
            named.setdefault(value, says)
    return named.popitem()[1] if len(named) == 1 else None


def _gives(meaning: Meaning, value: Fraction) -> bool:
    """Whether it is `value` exactly, rounded to enough digits, or cut off after enough."""
    number = meaning.number
    if number.value == value:
        return not meaning.goes_on
    if number.significant >= ROUNDED_DIGITS and number.rounds(value):
        return True
    return number.significant >= CUT_OFF_DIGITS and number.starts(value)


def _cut_off(meaning: Meaning, value: Fraction) -> Number | None:
    """Of a meaning that gives `value`, the form that should have been rounded up."""
    number = meaning.number
    if number.value == value or number.rounds(value) or meaning.goes_on:
        return meaning.cut
    return number


def _tip(cut: Number, answer: Fraction) -> str:
    place = (cut.last_place or Fraction(1)) * (100 if cut.percent else 1)
    write = percent if cut.percent else decimal
    places = len(str(place.denominator)) - 1
    if not cut.starts(answer):
        return "When the next digit is 5 or more, round your last one up."
    return (
        f"The next digit is 5 or more, so round up: {write(answer, places)} is closer "
        f"than {write(cut.value, places)}."
    )


def _coarsely(number: Number) -> Number:
    """70% may be rounded to one digit, just as 0.7 is."""
    tens = number.percent and number.value * 10 in range(1, 10)
    whole = number.last_place == Fraction(1, 100)
    return replace(number, last_place=Fraction(1, 10)) if tens and whole else number
