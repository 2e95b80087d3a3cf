"""The words of lesson_data/testimony.toml: crimes, witnesses, and what they can say."""

import re
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab import data
from sleuthlab.art import line_up
from sleuthlab.painter.suspects import PARTS, VARIANTS

WITNESSES_A_CASE = 3

Sentence = Annotated[str, Meta(pattern=r"\S", max_length=140)]
Short = Annotated[str, Meta(pattern=r"\S", max_length=48)]
Sentences = Annotated[tuple[Sentence, ...], Meta(min_length=1)]
Frames = Annotated[
    tuple[Annotated[str, Meta(pattern=r"\{\}", max_length=140)], ...], Meta(min_length=1)
]


def words_in(text: str) -> list[str]:
    """Lower case, with no apostrophes and no plural s, so that "Eyes" meets "eye"."""
    words = re.findall(r"\w+", re.sub(r"['’]", "", text.casefold()))
    return [re.sub(r"(?<=\w\w[^s])s$", "", word) for word in words]


def word_set(text: str) -> frozenset[str]:
    return frozenset(words_in(text))


class Crime(Struct, frozen=True, forbid_unknown_fields=True):
    title: Short
    story: Sentence
    charge: Short
    confession: Sentence


class Witness(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    job: Short
    greeting: Short

    def __post_init__(self) -> None:
        if self.name not in line_up.NAMES:
            raise ValueError(f"a witness must be one of {', '.join(line_up.NAMES)}")

    def svg(self) -> str:
        index = line_up.NAMES.index(self.name)
        return line_up.portrait(*(bool(index & bit) for bit in (8, 4, 2, 1)))


class Phrases(Struct, frozen=True, forbid_unknown_fields=True):
    """Ways to describe one variant, how to draw it, and what it is mistaken for."""

    says: Annotated[tuple[Sentence, ...], Meta(min_length=3)]
    tip: Sentence
    similar: Annotated[tuple[str, ...], Meta(min_length=1)]


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    """A yes-or-no question. `yes` and `no` must each be true whatever was asked."""

    ask: Short
    cues: Sentences
    true_of: tuple[str, ...]
    yes: Sentence
    no: Sentence
    partly: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not all(map(words_in, self.cues)):
            raise ValueError(f"a cue of {self.ask!r} has no words in it")


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    """All that can be said about one part."""

    subject: Sentences
    nouns: tuple[str, ...]
    variant: dict[str, Phrases]
    question: Annotated[tuple[Question, ...], Meta(min_length=2)]


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    crime: Annotated[tuple[Crime, ...], Meta(min_length=1)]
    witness: Annotated[tuple[Witness, ...], Meta(min_length=WITNESSES_A_CASE)]
    protests: Sentences
    hedges: Frames
    doubts: Frames
    blanks: Frames
    shrugs: Sentences
    part: dict[str, Topic]

    def __post_init__(self) -> None:
        if len({witness.name for witness in self.witness}) < len(self.witness):
            raise ValueError("two witnesses have the same name")
        check_names("the parts", set(self.part), PARTS)
        for part, topic in self.part.items():
            check_names(f"the variants of {part}", set(topic.variant), VARIANTS[part])
            for variant, phrases in topic.variant.items():
                if unknown := set(phrases.similar) - (set(VARIANTS[part]) - {variant}):
                    raise ValueError(f"the {part} {variant} cannot be similar to {min(unknown)!r}")
            for question in topic.question:
                if unknown := {*question.true_of, *question.partly} - set(VARIANTS[part]):
                    raise ValueError(f"{question.ask!r} names {min(unknown)!r}, not a {part}")


def check_names(what: str, given: set[str], needed: tuple[str, ...]) -> None:
    if missing := [name for name in needed if name not in given]:
        raise ValueError(f"{what} lack {', '.join(missing)}")
    if unknown := given - set(needed):
        raise ValueError(f"{what} cannot include {min(unknown)!r}")


@cache
def script() -> Script:
    """A DataError says what is wrong with a teacher's file."""
    return data.read("testimony.toml", Script)
