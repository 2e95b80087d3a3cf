"""The words of lesson_data/listening.toml and grammar.toml, and typed text reduced to them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from itertools import product
from math import prod
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab import data
from sleuthlab.painter.suspects import PARTS, VARIANTS
from sleuthlab.painter.testimony import check_names

MAX_PHRASE = 26
MAX_CUE_WORDS = 5
MAX_READINGS = 500  # Of one entry with alternatives.
NAMES, MEANS, HINTS, FITS = 5, 2, 1, 0
PAUSE = ","

Words = tuple[str, ...]
Weights = Mapping[str, int]

_LEFT_OUT_OF_CUES = frozenset(
    "a an the his her their its it he she they hes shes theyre is are was were be had has like "
    "kind kinda sort sorta bit quite so um uh er erm".split()
)
_EMOTICONS = {":)": "🙂", ":(": "🙁", ":d": "😁", ":p": "😛", ":o": "😮", ";)": "😉"}
_UNSPOKEN = "\"“”'-‐_\ufe0f\u200d🏻🏼🏽🏾🏿"


class Role(StrEnum):
    """What a word does in a statement. grammar.toml explains each."""

    LITTLE = "little"
    DEGREE = "degree"
    FILLER = "filler"
    SUBJECT = "subject"
    PERSON = "person"
    AND = "and"
    BUT = "but"
    NOT = "not"
    NO = "no"
    YES = "yes"
    NOTHING = "nothing"
    UNSURE = "unsure"
    CORRECTION = "correction"
    CHANGER = "changer"
    OTHER = "other"


class Grammar(Struct, frozen=True, forbid_unknown_fields=True):
    plurals: frozenset[str]
    role: dict[Role, tuple[str, ...]]
    same: dict[str, tuple[str, ...]]

    def __post_init__(self) -> None:
        for entries in (*self.role.values(), self.same, *self.same.values()):
            for reading in readings(entries):
                if not tokens(reading):
                    raise ValueError(f"the entry {reading!r} has no words in it")


class Cues(Struct, frozen=True, forbid_unknown_fields=True):
    phrase: Annotated[str, Meta(pattern=r"\w", max_length=MAX_PHRASE)]
    names: tuple[str, ...]
    means: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    fits: tuple[str, ...] | None = None

    def weighed(self) -> list[tuple[str, int]]:
        tiers = ((self.hints, HINTS), (self.means, MEANS), (self.names, NAMES))
        return [(cue, weight) for cues, weight in tiers for cue in readings(cues)]


class Subject(Struct, frozen=True, forbid_unknown_fields=True):
    nouns: tuple[str, ...]
    extras: tuple[str, ...]
    variant: dict[str, Cues]
    fits: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if len({_gist(cues.phrase) for cues in self.variant.values()}) < len(self.variant):
            raise ValueError("two variants have the same phrase")
        entries = [*(self.fits or ())]
        for cues in self.variant.values():
            entries += (*cues.names, *cues.means, *cues.hints, *(cues.fits or ()))
        for cue in readings(entries):
            if not (length := len(_gist(cue))):
                raise ValueError(f"the cue {cue!r} has no words that count")
            if length > MAX_CUE_WORDS:
                raise ValueError(f"the cue {cue!r} has more than {MAX_CUE_WORDS} words")


class Vocabulary(Struct, frozen=True, forbid_unknown_fields=True):
    part: dict[str, Subject]

    def __post_init__(self) -> None:
        check_names("the parts", set(self.part), PARTS)
        for part, subject in self.part.items():
            check_names(f"the variants of {part}", set(subject.variant), VARIANTS[part])


@cache
def vocabulary() -> Vocabulary:
    """A DataError says what is wrong with a teacher's file."""
    return data.read("listening.toml", Vocabulary)


@cache
def grammar() -> Grammar:
    """Always the packaged file, because the rules of hearing lean on its words."""
    return data.read("grammar.toml", Grammar, packaged=True)


def readings(entries: Iterable[str]) -> Iterator[str]:
    """ "big|fat chin" is read as "big chin" and as "fat chin"."""
    for entry in entries:
        if "|" not in entry:
            yield entry
            continue
        choices = [word.split("|") for word in entry.split()]
        if prod(map(len, choices)) > MAX_READINGS:
            raise ValueError(f"the cue {entry!r} can be read in over {MAX_READINGS} ways")
        yield from map(" ".join, product(*choices))


def tokens(text: str) -> Words:
    """Words and signs in order, with PAUSE for punctuation. Only quotes and hyphens are lost."""
    if text.isascii() and text.islower() and text.replace(" ", "").isalpha():
        return tuple(text.split())
    text = unicodedata.normalize("NFKC", re.sub(r"['’‘`´]", "", text)).casefold()
    text = re.sub(r"(?<!\w)([:;])-?([)(dpo])(?!\w)", lambda m: _face(m[1] + m[2]), text)
    text = re.sub(r"([:;])-?([)(])", lambda m: _face(m[1] + m[2]), text)
    text = re.sub(r"\^[_. -]?\^", "😊", text)
    found = re.findall(r"[^\W_]+|\S", text)
    return tuple(PAUSE if t in ",.;:!()—–" else t for t in found if t not in _UNSPOKEN)


def _face(emoticon: str) -> str:
    return f" {_EMOTICONS.get(emoticon, '?')} "


def _gist(text: str) -> Words:
    return tuple(word for word in tokens(text) if word not in _LEFT_OUT_OF_CUES and word != PAUSE)


def singular(word: str) -> str:
    plural = len(word) > 3 and word[-1] == "s" and word[-2] != "s"
    return word[:-1] if plural and word not in grammar().plurals else word


def standard(words: Iterable[str]) -> Words:
    """With no plural s, and one word for all that mean the same."""
    given, same = tuple(map(singular, words)), _same()
    found: list[str] = []
    at = 0
    while at < len(given):
        length = next((n for n in (4, 3, 2) if given[at : at + n] in same), 1)
        found += same.get(given[at : at + length], given[at : at + 1])
        at += length
    return tuple(found)


@cache
def _same() -> Mapping[Words, Words]:
    return {
        tuple(map(singular, tokens(other))): tuple(map(singular, tokens(word)))
        for word, others in grammar().same.items()
        for other in readings(others)
    }


@cache
def roles() -> Mapping[Words, Role]:
    """A word that is listed twice has the first of its roles."""
    listed = reversed(grammar().role.items())
    return {standard(tokens(each)): role for role, own in listed for each in readings(own)}


@cache
def cues(part: str) -> Mapping[Words, Weights]:
    """The weight that each cue lends to each variant. It cannot be said of one that is left out."""
    table: dict[Words, dict[str, int]] = {}
    for variant, cue, weight in entries(part):
        weights = table.setdefault(_cue(cue), {})
        for each in (variant,) if variant else VARIANTS[part]:
            weights[each] = max(weight, weights.get(each, FITS))
    for words, weights in table.items():
        if len(words) == 1 and _is_harmless(words[0]):
            table[words] = dict.fromkeys(VARIANTS[part], FITS) | weights
    for words, weights in table.items():
        # "Hanging down" suggests long hair, but it also fits plaits, as each of its words does.
        if len(words) > 1 and max(weights.values()) < NAMES:
            alone = [table.get((word,), ()) for word in words if not _is_harmless(word)]
            suited = (v for v in VARIANTS[part] if all(v in own for own in alone))
            table[words] = dict.fromkeys(suited, FITS) | weights
    return {words: weights for words, weights in table.items() if words}


def _is_harmless(word: str) -> bool:
    return roles().get((word,)) in (Role.LITTLE, Role.DEGREE, Role.FILLER)


def entries(part: str) -> Iterator[tuple[str | None, str, int]]:
    """Each cue as it is spelt, with its variant (None for them all) and its weight."""
    subject = vocabulary().part[part]
    shared = _packaged().part[part].fits if subject.fits is None else subject.fits
    yield from ((None, cue, FITS) for cue in readings(shared or ()))
    for variant, own in subject.variant.items():
        fits = _packaged().part[part].variant[variant].fits if own.fits is None else own.fits
        yield from ((variant, cue, FITS) for cue in readings(fits or ()))
        yield from ((variant, cue, weight) for cue, weight in own.weighed())


@cache
def _packaged() -> Vocabulary:
    return data.read("listening.toml", Vocabulary, packaged=True)


def _cue(text: str) -> Words:
    return standard(_gist(text))


@cache
def nouns(part: str) -> frozenset[str]:
    return frozenset(word for noun in vocabulary().part[part].nouns for word in _cue(noun)[:1])


@cache
def extras(part: str) -> frozenset[str]:
    return frozenset(word for extra in vocabulary().part[part].extras for word in _cue(extra))
