"""Reads a number as a learner types it. The text is parsed, never run."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from sleuthlab.course.arithmetic import bounded, divide, power
from sleuthlab.course.spelling import plain

MAX_LENGTH = 200
MAX_NESTING = 30
TOO_LONG = f"That is too long: an answer has at most {MAX_LENGTH} characters."

_NOT_A_NUMBER = "That is not a number I can read. For example, type 3/8, 0.375 or 37.5%."
_SPACED = r"[1-9]\d{0,2}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?"
_NUMERAL = rf"(?:{_SPACED}|[.,]?\d+(?:[.,]\d+)*)(?:e[-+]?\d+)?"
_MIXED = r"(\d+) ([1-9]\d*) ?/ ?(\d+)(?![\d.,])"
_TOKEN = re.compile(rf"{_MIXED}|{_NUMERAL}|in|\S")
EQUALS = r"(?<=[\d%)]) ?= ?(?=[-\d(.])"
_REFUSED = (
    (r"^$", "Nothing was typed. Type a number first."),
    (
        r"\d ?(?::|to) ?\d",
        "That looks like odds or a ratio. Give a chance instead, such as 3/8 or 3 in 8.",
    ),
    (
        r"\d ?(?:\.\.|recurring|repeating|r$)|\d[\u0305\u0307]|[.,]\d*\(\d+\)",
        "Type a recurring decimal as a fraction, or round it to two or more digits.",
    ),
    (r"^-?\d+·\d+ ?%?$", "That dot could be a decimal point or a times sign. Type . or * instead."),
)


class NotANumber(ValueError):
    """The text is no kind of number, so there is no closer cause to name."""


@dataclass(frozen=True)
class Reading:
    """A value, and how finely it was typed if it was one plain decimal or percentage."""

    value: Fraction
    last_place: Fraction | None = None
    significant: int = 0
    percent: bool = False

    def rounds(self, value: Fraction) -> bool:
        """Whether `value` rounds to what was typed, with a half going either way."""
        place = self.last_place
        # A bare 0 or 1 claims "impossible" or "certain". It is not a rounded chance.
        if place is None or (place >= 1 and abs(value) < 1):
            return False
        return abs(self.value - value) <= place / 2


def read_number(text: str) -> Fraction:
    """The exact value of a decimal, fraction, percentage, "3 in 5" or small sum.

    Anything else raises a ValueError whose message names the cause, in a learner's words.
    """
    if not isinstance(text, str):
        raise TypeError(f"read_number reads text, not {type(text).__name__}")
    return read(text.strip()).value


@lru_cache(maxsize=4096)
def read(typed: str) -> Reading:
    if len(typed) > MAX_LENGTH:
        raise ValueError(TOO_LONG)
    return agreed([_side(side) for side in re.split(EQUALS, plain(typed.strip()))])


def agreed(sides: list[Reading]) -> Reading:
    """In working such as 2/6 = 1/3 = 0.33, the finest side counts, and the rest must agree."""
    finest = min(sides, key=lambda side: side.last_place or 0)
    if not all(side.value == finest.value or side.rounds(finest.value) for side in sides):
        raise ValueError("The two sides of the = sign are not equal. Type just your answer.")
    return finest


def _side(text: str) -> Reading:
    for pattern, reason in _REFUSED:
        if re.search(pattern, text):
            raise ValueError(reason)
    value = _Sum(text.replace("·", "*")).value()
    if lone := re.fullmatch(rf"[-+]? ?({_NUMERAL}) ?(%?)", text):
        digits, place = _numeral(lone[1])
        percent = bool(lone[2])
        return Reading(value, place / 100 if percent else place, len(digits.lstrip("0")), percent)
    return Reading(value)


def _numeral(numeral: str) -> tuple[str, Fraction]:
    """Its digits, and what the last of them is worth."""
    body, _, exponent = numeral.partition("e")
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", body):
        small = body.replace(",", ".").rstrip("0").rstrip(".")
        guess = "one or a thousand" if body == "1,000" else "a decimal or thousands"
        raise ValueError(f"{body} could be {guess}. Type {small} or {body.replace(',', '')}.")
    parts = re.fullmatch(r"(\d*)()(?:[.,](\d+))?", body) or re.fullmatch(
        r"([1-9]\d{0,2}([ ',.])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", body
    )
    if not parts:
        raise ValueError(f"The points and commas in {body} do not make one number.")
    decimals = parts[3] or ""
    place = power(Fraction(10), Fraction(int(exponent or 0) - len(decimals)))
    return re.sub(r"\D", "", parts[1]) + decimals, place


class _Sum:
    """A recursive-descent parser. Each method reads something that binds tighter than the last."""

    def __init__(self, text: str) -> None:
        self.tokens = [found[0] for found in _TOKEN.finditer(text)][::-1]
        self.depth = 0
        if text.count("(") != text.count(")"):
            raise ValueError("The brackets do not match. Each ( needs a ).")

    def value(self) -> Fraction:
        value = self.share()
        if self.tokens:
            raise NotANumber(_NOT_A_NUMBER)
        return value

    def take(self, *signs: str) -> str | None:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in signs else None

    def share(self) -> Fraction:
        value = self.terms()
        return divide(value, self.terms()) if self.take("in") else value

    def terms(self) -> Fraction:
        value = self.product()
        while sign := self.take("+", "-"):
            term = self.product()
            value = bounded(value + term if sign == "+" else value - term)
        return value

    def product(self) -> Fraction:
        value, percent = self.percentage()
        while (sign := self.take("*", "/")) or self.tokens[-1:] == ["("]:
            factor, its_percent = self.percentage()
            if sign != "/":
                value = bounded(value * factor)
            elif its_percent and not percent:
                # 100/3% is a third: the sign belongs to the whole fraction.
                value = divide(value, factor * 100) / 100
            else:
                value = divide(value, factor)
        return value

    def percentage(self) -> tuple[Fraction, bool]:
        value = self.signed()
        return (value / 100, True) if self.take("%") else (value, False)

    def signed(self) -> Fraction:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise ValueError("That sum is nested too deeply. Work some of it out first.")
        if sign := self.take("+", "-"):
            value = self.signed() * (-1 if sign == "-" else 1)
        else:
            value = self.atom()
            if self.take("^"):
                value = power(value, self.signed())
        self.depth -= 1
        return value

    def atom(self) -> Fraction:
        if self.take("("):
            value = self.share()
            if self.take(")"):
                return value
        elif self.tokens:
            token = self.tokens.pop()
            if mixed := re.fullmatch(_MIXED, token):
                whole, top, bottom = map(Fraction, mixed.groups())
                return whole + divide(top, bottom)
            if re.fullmatch(_NUMERAL, token):
                digits, place = _numeral(token)
                return bounded(int(digits) * place)
        raise NotANumber(_NOT_A_NUMBER)
