"""Reads typed text into the numbers that it may mean. It is parsed, never run."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from sleuthlab.course import recurring
from sleuthlab.course.phrases import sums_in, without_labels
from sleuthlab.course.spelling import LOOSE_LINE, plain_characters, plain_numbers
from sleuthlab.course.sums import Number, number

MAX_LENGTH = 200

NOT_EQUAL = "Those numbers are not equal. Type just your answer."
TWO_WAYS = "That can be read in two ways. Type your answer as just one number."
_WHICH_RECUR = "Which digits are recurring? Put them in brackets, as in 0.1(6), or type a fraction."
_NOT_RECURRING = "That says the digits go on for ever. If they stop, type just the digits."
_COMMA = r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![.,]?\d)"
# A space or a comma parts two numbers, unless it is inside one such as 2 1/2, 1 000 or 0,5.
_SIDE_BY_SIDE = re.compile(
    r"(?P<end>(?:/ ?|in |[.,])\d+|[%)]|^1(?= (?:100 ?%|(?P<n>\d+) ?/ ?(?P=n))$)"
    r"|\d(?! [1-9]\d* ?/| \d+$))"
    r"(?: (?!(?<=\d )\d{3}(?![\d%]| %))(?=\.?\d)|(?<!\d)(?=\.?\d)(?<=%))"
    r"|(?P<fraction>/ ?\d+),(?=\d+(?: ?/|\.\d| ?%))"
)


class Trust(Enum):
    """What follows if a meaning is the answer, and if it is not."""

    FAIR = auto()  # Right. Or else wrong.
    GUESS = auto()  # Right. Or else its query is asked.
    DOUBTFUL = auto()  # Its query is asked. Or else it is ignored.
    # As DOUBTFUL, but an earlier release took it as right, so a try stored then keeps its mark.
    RETIRED = auto()


@dataclass(frozen=True)
class Meaning:
    number: Number
    trust: Trust = Trust.FAIR
    query: str = TWO_WAYS
    cut: Number | None = None  # A second form beside it that is cut off, as in 2/3 = 0.666.
    goes_on: bool = False  # Dots follow its digits.

    @property
    def value(self) -> Fraction:
        return self.number.value

    def held(self, trust: Trust, query: str) -> "Meaning":
        """The same, trusted no further than `trust`."""
        if trust is Trust.FAIR or self.trust is Trust.DOUBTFUL:
            return self
        if trust is Trust.GUESS and self.trust is Trust.RETIRED:
            return self
        return replace(self, trust=trust, query=query)


@dataclass(frozen=True)
class Form:
    """One of the numbers or sums in an answer such as 4/6 = 2/3."""

    text: str
    number: Number


def read_number(text: str) -> Fraction:
    """The exact value of a decimal, fraction, percentage, "3 in 5" or small sum.

    Anything else raises a ValueError whose message names the cause, in a learner's words.
    """
    if not isinstance(text, str):
        raise TypeError(f"read_number reads text, not {type(text).__name__}")
    plain = recurring.marked(plain_numbers(characters_of(text)))
    if not all(recurring.evident_block(found[2]) for found in recurring.UNMARKED.finditer(plain)):
        raise ValueError(_WHICH_RECUR)
    first = Reader().read(plain)[0]
    if first.trust is not Trust.FAIR:
        raise ValueError(first.query)
    if first.cut and first.cut.significant < 3:
        raise ValueError(NOT_EQUAL)
    return first.value


def characters_of(typed: str) -> str:
    """Its plain characters, unless there are none or too many."""
    if len(typed := typed.strip()) > MAX_LENGTH:
        raise ValueError(f"That is too long: an answer has at most {MAX_LENGTH} characters.")
    # The same thing twice is a product, as in 1/2(1/2). Later on, half(1/2) would look the same.
    typed = re.sub(r"^(±|\+/?-)?([\w.][^()]*?)( ?)\(\2\)(?=[^\d(]*$)", r"\1\2\3*(\2)", typed)
    if not (text := plain_characters(typed)):
        raise ValueError("Nothing was typed. Type a number first.")
    return text


@dataclass(frozen=True)
class Reader:
    known: frozenset[str] = frozenset()  # More words to pass over.

    def read(self, plain: str) -> list[Meaning]:
        """Every meaning, with the fair ones first. With none, a ValueError says why."""
        if re.fullmatch(r"\d+(?:[./]\d+)?%?", plain):
            # Most answers are this simple, and a class's marks need thousands of them.
            return self.together([Form(plain, number(plain))])
        plain = without_labels(plain, self.known)
        found: list[Meaning] = []
        errors = []
        for text, trust in _ways(plain):
            try:
                found += (meaning.held(trust, TWO_WAYS) for meaning in self._recurring(text))
            except ValueError as error:
                errors.append(error)
        found += self._concluded(plain)
        found += self._either_comma(plain, str(errors[0]) if errors else TWO_WAYS)
        if not found:
            raise errors[0]
        return sorted(found, key=lambda meaning: meaning.trust is not Trust.FAIR)

    def together(self, forms: Sequence[Form]) -> list[Meaning]:
        """What forms that are given as equal mean. If they are not equal, each is doubtful."""
        if agreed := agreement([form.number for form in forms]):
            last = Meaning(forms[-1].number)
            # In working such as 0.83 × 0.83 = 0.69, what the learner gives is the last side.
            if any(re.search(r"[.,%]", form.text) and not form.number.last_place for form in forms):
                return [last, agreed] if last.number.last_place else [agreed, last]
            return [agreed] if agreed.cut or agreed == last else [agreed, last]
        for at in range(len(forms) - 2, 0, -1):
            if _carries(forms[at - 1], forms[at]):
                return self.together(forms[at:])
        return [Meaning(form.number, Trust.DOUBTFUL, NOT_EQUAL) for form in forms]

    def _concluded(self, plain: str) -> Iterator[Meaning]:
        """The 5 of "2^5 = 32 so 5", whatever the working before it."""
        if found := re.fullmatch(r".*\d.*(?<!or)(?<!not) (?:so|therefore) (.*\d.*)", plain):
            with suppress(ValueError):
                yield from (meaning.held(Trust.GUESS, NOT_EQUAL) for meaning in self.read(found[1]))

    def _either_comma(self, plain: str, query: str) -> Iterator[Meaning]:
        """65,536 with its comma as a thousands mark and as a decimal point."""
        for way in (r"\1\2", r"\1.\2") if re.search(_COMMA, plain) else ():
            with suppress(ValueError):
                for meaning in self.read(re.sub(_COMMA, way, plain)):
                    yield meaning.held(Trust.GUESS, query)

    def _recurring(self, text: str) -> list[Meaning]:
        if not (unmarked := recurring.UNMARKED.search(text)):
            return self._bracketed(text)
        exact = [meaning for way in recurring.bracketings(text) for meaning in self._bracketed(way)]
        digits = self._bracketed(recurring.UNMARKED.sub(r"\1\2", text))
        if unmarked[3] == recurring.SAID:
            # 0.67 recurring is a muddle, but 0.5 recurring is plainly not a half.
            muddled = (meaning for meaning in digits if meaning.number.last_place)
            return exact + [
                replace(meaning, goes_on=True).held(Trust.DOUBTFUL, _WHICH_RECUR)
                for meaning in muddled
            ]
        open_ended = [replace(m, goes_on=bool(m.number.last_place), cut=None) for m in digits]
        stopped = [meaning.held(Trust.DOUBTFUL, _NOT_RECURRING) for meaning in digits]
        if recurring.evident_block(unmarked[2]):
            return exact + open_ended + stopped
        return open_ended + exact + stopped

    def _bracketed(self, text: str) -> list[Meaning]:
        """Brackets at the end may hold the answer again, as in 2/3 (67%), or be part of a sum."""
        found = re.fullmatch(r"(.*[^ (^])( ?)\(((?:[.,]\d*\(\d+\)|[^()])+)\)([^\d()%]*)", text)
        if not found:
            return self._unbracketed(text)
        before, space, inside, after = found.groups()
        try:
            sides = [*self._forms(before), *self._forms(f"{inside} {after}")]
        except ValueError:
            return self._unbracketed(text)
        again = self.together(sides)
        try:
            as_sum = self._unbracketed(text)
        except ValueError:
            return again
        if again[0].trust is not Trust.FAIR:
            return as_sum + again if space else as_sum
        if not space and inside.isdecimal() and re.search(r"[.,]\d*$", before):
            return as_sum + _retired(again)  # 3.(3)
        if before.endswith(")") and not space:
            return as_sum  # (1/2)(1/2)
        if re.search(r"[()]|\b(?:times|x|over|of|in)$", before):
            return again + as_sum
        rounded = agreement([side.number for side in sides])
        return (
            again if rounded and not rounded.cut and len(sides) == 2 else again + _retired(as_sum)
        )

    def _unbracketed(self, text: str) -> list[Meaning]:
        sums = sums_in(text, self.known)
        if all(_sides(one) == [one] for one in sums):
            return self.together([Form(one, number(one)) for one in sums])
        try:
            # 4/6 2/3 can also be 4 ÷ 6⅔.
            run_together = self.together([Form(one, number(one)) for one in sums])
        except ValueError:
            return self.together(self._forms(text))
        with suppress(ValueError):
            return self.together(self._forms(text)) + _retired(run_together)
        return run_together

    def _forms(self, text: str) -> list[Form]:
        sums = sums_in(text, self.known)
        return [Form(side, number(side)) for one in sums for side in _sides(one)]


def agreement(numbers: Sequence[Number]) -> Meaning | None:
    """The finest of `numbers`, if each of the rest is a finer one rounded or cut off."""
    if not numbers:
        return None
    finest, *others = sorted(numbers, key=lambda each: each.last_place or 0)
    cuts = []
    for at, other in enumerate(others):
        finer = [each.value for each in (finest, *others[:at])]
        if other.value in finer or any(map(other.rounds, finer)):
            continue
        if not other.starts(finest.value):
            return None
        cuts.append(other)
    return Meaning(finest, cut=min(cuts, key=lambda cut: cut.significant, default=None))


def _retired(meanings: Sequence[Meaning]) -> list[Meaning]:
    return [meaning.held(Trust.RETIRED, TWO_WAYS) for meaning in meanings]


def _carries(result: Form, following: Form) -> bool:
    """Whether a result is taken on into the next sum, as the 5 is in 30 ÷ 6 = 5 × 5 = 25."""
    terms = re.split(r"[-+*]", following.text)
    terms = terms if len(terms) > 1 else following.text.split("/")
    for term in terms if len(terms) > 1 else ():
        with suppress(ValueError):
            if agreement([result.number, number(term.strip())]):
                return True
    return False


def _sides(text: str) -> list[str]:
    return _SIDE_BY_SIDE.sub(lambda found: f"{found['end'] or found['fraction']}\n", text).split(
        "\n"
    )


def _ways(text: str) -> Iterator[tuple[str, Trust]]:
    """`text` with each sign that has two senses settled one way and the other."""
    if LOOSE_LINE in text:
        yield text.replace(LOOSE_LINE, "/"), Trust.RETIRED
        text = re.sub(rf"[ -](\d)0{LOOSE_LINE}", r"/\1", text)
    for pattern, other_way, trust in _OTHER_WAYS:
        if (other := re.sub(pattern, other_way, text)) != text:
            yield other, trust
    yield text, Trust.FAIR


_OTHER_WAYS = (
    # 0.5 of 50 is a product, though 2.5 of 10 is a share.
    (r"((?<![1-9])[.,]\d+|(?:/|over|by) \d+) of(?: the)? (?=\d)", r"\1 * ", Trust.FAIR),
    (r"(%|/\d+) (?:in|with|after|for|on) \d+ [a-z]+$", r"\1", Trust.FAIR),
    # Working towards a percentage leaves out the sign until the end: 2/3 × 100 = 67%.
    (r"(?<![^=;])([\d ./]+(?:[-+*x][\d ./]+)+)(?== ?[\d.]+ ?%)", r"(\1)%", Trust.FAIR),
    (r"(?<![\d.,/])0(?: \.|\. )(?=\d)", "0.", Trust.FAIR),
    (r"^out of (\d+)[a-z ]*,? (?:it'?s |it is )?(\d+)\b", r"\2 out of \1", Trust.FAIR),
    (r"([.,]\d+) (\(\d+\))", r"\1\2", Trust.GUESS),
    (r"([.,]\d+)(\(\d+\))", r"\1*\2", Trust.DOUBTFUL),
)
