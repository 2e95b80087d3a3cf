"""One number or small sum, in plain digits and signs. The text is parsed, never run."""

import re
from dataclasses import dataclass
from fractions import Fraction

from sleuthlab.course.arithmetic import bounded, divide, power, square_root

MAX_NESTING = 30
FLOAT_DIGITS = 15  # Past these, the digits that Python prints are its own.

_SPACED = r"[1-9]\d{0,2}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?"
_NUMERAL = rf"(?:{_SPACED}|[.,]?\d+(?:[.,]\d+)*)(?:e[-+]?\d+)?"
_RECURRING = r"(\d*)[.,](\d*)\((\d+)\)"
_MIXED = r"(\d+) ([1-9]\d*) ?/ ?(\d+)(?![\d.,])"
_TOKEN = re.compile(rf"{_MIXED}|{_RECURRING}|{_NUMERAL}|in|\S")
_REFUSED = (
    (
        r"\d ?: ?\d",
        "That looks like odds or a ratio. Give a chance instead, such as 3/8 or 3 in 8.",
    ),
    (r"^-?\d+·\d+ ?%?$", "That dot could be a decimal point or a times sign. Type . or * instead."),
)


class NotANumber(ValueError):
    """The text is no kind of number, so there is no closer cause to name."""

    def __str__(self) -> str:
        return "That is not a number I can read. For example, type 3/8, 0.375 or 37.5%."


@dataclass(frozen=True)
class Number:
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
        if self.significant > FLOAT_DIGITS:
            place = max(place, abs(value) / 10**FLOAT_DIGITS)
        return abs(self.value - value) <= place / 2

    def starts(self, value: Fraction) -> bool:
        """Whether what was typed is the first two digits or more of `value`, which goes on."""
        place = self.last_place
        if place is None or place > 1 or self.significant < 2 or self.value * value < 0:
            return False
        return 0 < abs(value) - abs(self.value) < place


def number(text: str) -> Number:
    for pattern, reason in _REFUSED:
        if re.search(pattern, text):
            raise ValueError(reason)
    value = _Sum(text.replace("·", "*")).value()
    if lone := re.fullmatch(rf"[-+]? ?({_NUMERAL}) ?(%?)", text):
        digits, place = _numeral(lone[1])
        percent = bool(lone[2])
        return Number(value, place / 100 if percent else place, len(digits.lstrip("0")), percent)
    return Number(value)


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


def _recurring(whole: str, fixed: str, block: str) -> Fraction:
    tail = Fraction(int(block), 10 ** len(block) - 1)
    return bounded((int(whole + fixed or 0) + tail) / 10 ** len(fixed))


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
            raise NotANumber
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
        elif self.take("√"):
            value = square_root(self.signed())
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
            if recurring := re.fullmatch(_RECURRING, token):
                return _recurring(*recurring.groups())
            if re.fullmatch(_NUMERAL, token):
                digits, place = _numeral(token)
                return bounded(int(digits) * place)
        raise NotANumber
