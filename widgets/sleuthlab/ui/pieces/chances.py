"""A chance that remembers how it was written, since 2/6 teaches what 1/3 does not."""

import math
import re
import reprlib
from dataclasses import dataclass
from fractions import Fraction
from numbers import Rational, Real
from typing import Self

import htpy as h
from htpy import Element, Node

from sleuthlab.text import decimal, percent
from sleuthlab.ui.pieces.marks import exactly, fraction
from sleuthlab.ui.pieces.traits import BadValue

_WRITTEN = re.compile(r"(\d{1,9}) */ *(\d{1,9})|(\d{1,3}(?:\.\d{1,9})?) *(%?)")
_PLACES = 4
_MOST_PLACES = 12
_BIGGEST_BOTTOM = 1_000_000
_SIMPLE_BOTTOM = 1_000
_FLOAT_ERROR = 1e-15


@dataclass(frozen=True)
class Chance:
    """With a `bottom` it is written as a fraction, and otherwise as a percentage or a decimal."""

    value: Fraction
    bottom: int | None = None
    in_percent: bool = False

    @classmethod
    def read(cls, name: str, given: object) -> Self:
        """From any number, or text such as "2/6" or "80%". An error calls it `name`."""
        chance = None
        if isinstance(given, Rational):
            exact = Fraction(int(given.numerator), int(given.denominator))
            chance = cls(exact, exact.denominator)
        elif isinstance(given, Real) and math.isfinite(given):
            # So 1 / 3 is a third, and 1 - 0.8 is 0.2.
            typed = Fraction(str(given))
            near = typed.limit_denominator(_BIGGEST_BOTTOM)
            exact = near if abs(near - typed) < _FLOAT_ERROR else typed
            simple = exact.denominator <= _SIMPLE_BOTTOM and not _ends(exact)
            chance = cls(exact, exact.denominator if simple else None)
        elif isinstance(given, str) and (found := _WRITTEN.fullmatch(given.strip())):
            top, bottom, digits, sign = found.groups()
            if digits:
                chance = cls(Fraction(digits) / (100 if sign else 1), None, bool(sign))
            elif int(bottom):
                chance = cls(Fraction(int(top), int(bottom)), int(bottom))
        if chance is None or not 0 <= chance.value <= 1:
            raise BadValue(
                f'{name} must be from 0 to 1, such as 0.25, "2/8" or "25%", '
                f"not {reprlib.repr(given)}."
            )
        return chance

    def __mul__(self, other: "Chance") -> "Chance":
        return self._with(other, self.value * other.value, self._under * other._under)

    def __add__(self, other: "Chance") -> "Chance":
        return self._with(other, self.value + other.value, math.lcm(self._under, other._under))

    def _with(self, other: "Chance", value: Fraction, bottom: int) -> "Chance":
        fractions = any((each.bottom or 1) > 1 for each in (self, other))
        return Chance(value, bottom if fractions else None, self.in_percent or other.in_percent)

    @property
    def _under(self) -> int:
        return self.bottom or self.value.denominator

    @property
    def is_fraction(self) -> bool:
        return 1 < (self.bottom or 1) <= _BIGGEST_BOTTOM

    @property
    def sign(self) -> str:
        """Whether it is written exactly."""
        return "=" if self.is_fraction or _ends(self.value, self._places) else "≈"

    @property
    def _places(self) -> int:
        """A last 5 is kept, or a chance and its rest would both round up."""
        places = places_for(self.value, _PLACES, _PLACES)
        return places + is_halfway(self.value, places)

    def __str__(self) -> str:
        if self.is_fraction:
            return f"{self.value * self._under}/{self._under}"
        scale, unit = (100, "%") if self.in_percent else (1, "")
        words = figure(scale * self.value, self._places - 2 * self.in_percent)
        if 0 < self.value < 1 and words in ("0", str(scale)):
            words = f"almost {words}"
        return words + unit

    @property
    def shown(self) -> Node:
        if self.is_fraction:
            return fraction(int(self.value * self._under), self._under)
        return str(self)


def _ends(value: Fraction, places: int = _PLACES) -> bool:
    return pow(10, places, value.denominator) == 0


def is_halfway(value: Fraction, places: int) -> bool:
    return Fraction(value * 10**places).denominator == 2


def places_for(value: Fraction, least: int, figures: int, whole: int = 1) -> int:
    """Enough to give that many `figures` of its distance from 0, and from `whole`."""
    margin, places = min(abs(value), abs(whole - value)), least
    while places < _MOST_PLACES and 0 < margin * 10**places < 10 ** (figures - 1):
        places += 1
    return places


def figure(value: Fraction, places: int) -> str:
    """To at most that many `places`."""
    return decimal(value, places).rstrip("0").rstrip(".")


def _too_near_an_end(chance: Fraction) -> bool:
    return 0 < min(chance, 1 - chance) < Fraction(1, 1000)


def as_percent(chance: Fraction | float, places: int = 0) -> str:
    """Rounding never makes it look certain or impossible. The kit has no other way to write one."""
    exact = Fraction(str(chance))
    margin = min(exact, 1 - exact)
    if _too_near_an_end(exact):
        return "under 0.1%" if margin == exact else "over 99.9%"
    return percent(exact, max(places, int(0 < margin < Fraction(1, 100))))


def percent_after(chance: Fraction, places: int = 0) -> str:
    """To follow a fraction: "= 50%" or "≈ 33%"."""
    words = as_percent(chance, places)
    if _too_near_an_end(chance):
        return f"({words})"
    return f"{'=' if words == figure(100 * chance, 9) + '%' else '≈'} {words}"


def counted(what: str, good: int, total: int) -> Element:
    """The chance, from equally likely outcomes."""
    chance = Fraction(good, total)
    simpler = ["=", exactly(chance)] if chance.denominator < total else None
    return h.p(".kit-working")[
        h.small[f"{what}:"], fraction(good, total), simpler, h.span[percent_after(chance)]
    ]


def counted_words(what: str, good: int, total: int) -> str:
    return f"{what}: {good} of {total} {percent_after(Fraction(good, total))}"


def in_words(chance: Fraction) -> str:
    if chance in (0, 1):
        return "certain" if chance else "impossible"
    if percent(chance) == "50%":
        return "an even chance" if 2 * chance == 1 else "about even"
    return "likely" if 2 * chance > 1 else "unlikely"
