"""What a learner may mean by an answer, given the question. Only this reads what they typed."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from functools import lru_cache

from sleuthlab.course import recurring
from sleuthlab.course.phrases import words_of
from sleuthlab.course.questions import Problem
from sleuthlab.course.reading import Form, Meaning, Reader, Trust, agreement, characters_of
from sleuthlab.course.spelling import plain_characters, plain_numbers
from sleuthlab.course.sums import Number, number

# Beside a larger number in a question, one below this is a roll or a gap and not a total.
LEAST_TOTAL = 10
_SIGNS = {"degrees": "[°º]", "pounds": "£", "dollars": r"\$", "euros": "€"}
_LIKENESS = 0.85  # Enough for a word to be the unit misspelt, as "questons" is.

_CHANCE_WORDS = (
    (r"(?<=%) (?:certain|guaranteed)\b", ""),
    (r"\b(?:imposs?[ia]ble|no (?:chance|way)(?: at all)?|none(?! of)|never$|^o$)\b", "; 0 ;"),
    (r"\b(?:not possible|(?:can'?t|cannot|won'?t|will never) (?:happen|work))$", "; 0 ;"),
    (r"\b(?:certain(?:ty)?|guaranteed|^always$|^definitely$)\b", "; 1 ;"),
    (r"\b(?:evens|even (?:chance|odds)|^even$)\b", "; 1/2 ;"),
    (r"\bchance ?- (?=[\d.]+(?:/\d+)?%?$)(?<!\d chance - )", "; "),
)
_SAYING = r"(?<![\d./])50 ?[-/ :] ?50(?![\d/%]|\.\d)"
_IS_A_SAYING = "“Fifty-fifty” is a saying. Type that chance as a number."
_FACTORIAL = "In maths, a ! can change a number. Type your answer without it."
_A_RANGE = "That looks like a range. Type just one number."
_TWO_FORMS = "That reads as a sum. If it is your answer twice, type it just once."


def meanings(typed: str, problem: Problem) -> tuple[Meaning, ...]:
    """Each thing that `typed` may mean, the likeliest first. With none, a ValueError says why."""
    return _meanings(characters_of(typed), problem.text, problem.unit)


@lru_cache(maxsize=4096)
def _meanings(text: str, question: str, unit: str) -> tuple[Meaning, ...]:
    reader = _reader(question, unit)
    found: list[Meaning] = []
    errors = []
    for way in _without_unit(text, unit):
        plain = recurring.marked(_unshouted(plain_numbers(way)))
        try:
            found += _count(plain, reader) if unit else _chance(plain, reader)
        except ValueError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    if _is_range(text):
        found = [meaning.held(Trust.GUESS, _A_RANGE) for meaning in found]
    return (*found, *_long_shots(text))


def _is_range(text: str) -> bool:
    ends = re.fullmatch(r"[a-z' ]*(\d*\.?\d+) ?%? ?- ?(\d*\.?\d+) ?%?[a-z ]*", text)
    # 1 - 15% is a sum.
    return ends is not None and ends[1] != "1" and Fraction(ends[1]) < Fraction(ends[2])


def _long_shots(text: str) -> Iterator[Meaning]:
    """What is worth asking about before an answer is called wrong."""
    if shout := re.fullmatch(r"(\d\d?)!", text):
        factorial = Number(Fraction(math.factorial(int(shout[1]))))
        yield Meaning(factorial, Trust.DOUBTFUL, _FACTORIAL)
    # As in 2/3 - 67%, or 1/2 (1/2), which has been given its times sign.
    if twice := re.fullmatch(r"(\S+) (?:[-/] (?!\1$)(\S+)|\*\(\1\))", text):
        with suppress(ValueError):
            if same := agreement([number(half) for half in twice.groups() if half]):
                yield same.held(Trust.DOUBTFUL, _TWO_FORMS)


def _without_unit(text: str, unit: str) -> list[str]:
    """A unit such as "km/h" or "%" may also be part of the number, so it is read both ways."""
    stem = re.escape(plain_characters(unit.removesuffix("s") or unit))
    after = rf"(?<![a-z]){stem}s?(?![a-z]| ?[-(.]?\d)"
    if not stem:
        return [text]
    if sign := _SIGNS.get(unit.lower()):
        text = re.sub(sign, " ", text)

    def respelt(found: re.Match[str]) -> str:
        return "units" if get_close_matches(found[0], [unit], cutoff=_LIKENESS) else found[0]

    without = re.sub(r"[a-z]{6,}", respelt, re.sub(after, " units ", text))
    return list(dict.fromkeys([without, text]))


def _unshouted(text: str) -> str:
    """Without exclamation marks, or the sign that a margin is often written with."""
    text = re.sub(r"!+(?![ !]*[-=*/+^\d])", " ", text)
    return re.sub(r"^([^\d)]*?)(?:±|\+ ?/? ?-|plus or minus)", r"\1 ", text).strip()


def _chance(plain: str, reader: Reader) -> list[Meaning]:
    for words, value in _CHANCE_WORDS:
        plain = re.sub(words, value, plain)
    if not re.search(_SAYING, plain) or len(re.findall(r"\d+", plain)) > 2:
        return reader.read(plain)
    literal = []
    with suppress(ValueError):
        literal = [meaning.held(Trust.RETIRED, _IS_A_SAYING) for meaning in reader.read(plain)]
    return [Meaning(Number(Fraction(1, 2)), Trust.DOUBTFUL, _IS_A_SAYING), *literal]


def _count(plain: str, reader: Reader) -> list[Meaning]:
    plain = re.sub(r"\bnone\b", "0", plain)
    twice = re.sub(r"^([2-9]|\d\d+) (?=\1/)", r"\1 = ", plain)
    return [meaning for way in dict.fromkeys([twice, plain]) for meaning in reader.read(way)]


@dataclass(frozen=True)
class _CountReader(Reader):
    """For a question that asks how many, where "25 out of 30" gives the 25."""

    numerals: frozenset[str] = frozenset()  # Every run of digits in the question.
    totals: frozenset[int] = frozenset()
    rates: frozenset[Fraction] = frozenset()  # Its percentages, and what each leaves.

    def together(self, forms: Sequence[Form]) -> list[Meaning]:
        found = [*self._counted(forms), *super().together(forms)]
        if len(forms) == 1 and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", forms[0].text):
            # Much of the world writes ten thousand as 10.000.
            thousands = Meaning(number(forms[0].text.replace(".", "")))
            found.insert(0 if forms[0].text.endswith("000") else len(found), thousands)
        return sorted(found, key=lambda meaning: meaning.trust is not Trust.FAIR)

    def _counted(self, forms: Sequence[Form]) -> Iterator[Meaning]:
        """The count, where it comes with its total or with its share of the total."""
        counts: list[Number] = []
        shares: list[Number] = []
        totals = set(self.totals)
        for form in forms:
            if parts := re.fullmatch(
                r"(\d[\d.,]*|[1-9]\d?\d?(?: \d{3})+) ?(in|/) ?(\d[\d ,]*)", form.text
            ):
                part, whole = number(parts[1]), number(parts[3]).value
                if self._is_total(part.value, whole):
                    counts.append(part)
                    totals.add(int(whole))
                    continue
                yield self._queried(part, parts[2], parts[3], alone=len(forms) == 1)
            (shares if 0 < form.number.value < 1 else counts).append(form.number)
        count = agreement(counts)
        if not count or counts == [form.number for form in forms]:
            return
        ratios = [Number(count.value / total) for total in totals if total]
        if all(any(agreement([ratio, share]) for ratio in ratios) for share in shares):
            yield count

    def _is_total(self, part: Fraction, whole: Fraction) -> bool:
        if part > whole or whole.denominator > 1 or not whole:
            return False
        if not self.totals:
            return whole >= LEAST_TOTAL  # The question gives nothing to check it by.
        return whole in self.totals or part / whole in self.rates

    def _queried(self, part: Number, sign: str, whole: str, alone: bool) -> Meaning:
        within = whole.isdecimal() and part.value <= int(whole)
        once_right = alone and within and (sign == "in" or whole in self.numerals)
        query = f"Is it really out of {whole}? Check the question, then type just how many."
        return Meaning(part, Trust.RETIRED if once_right else Trust.DOUBTFUL, query)


@lru_cache(maxsize=1024)
def _reader(question: str, unit: str) -> Reader:
    text = plain_characters(question.replace("**", ""))
    known = words_of(f"{text} {plain_characters(unit)}")
    if not unit:
        return Reader(known)
    figures = plain_numbers(text)
    amounts = re.findall(r"(\d+(?:\.\d+)?)( ?%)?", re.sub(r"(?<=\d),(?=\d{3})", "", figures))
    amounts = [(amount, percent) for amount, percent in amounts if len(amount) < 20]
    wholes = [int(amount) for amount, percent in amounts if amount.isdecimal() and not percent]
    rates = {Fraction(amount) / 100 for amount, percent in amounts if percent}
    return _CountReader(
        known,
        frozenset(re.findall(r"\d+", question)),
        frozenset(whole for whole in wholes if whole >= min(LEAST_TOTAL, max(wholes))),
        frozenset(rates | {1 - rate for rate in rates}),
    )
