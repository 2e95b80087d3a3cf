"""The words of lesson_data/listening.toml, and typed text reduced to them."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab import data
from sleuthlab.painter.suspects import PARTS, VARIANTS
from sleuthlab.painter.testimony import check_names, script, word_set, words_in

MAX_PHRASE = 26
MAX_CUE_WORDS = 5
NAMES, MEANS, HINTS = 5, 2, 1
PAUSE = ","

Words = tuple[str, ...]


FILLER = word_set(
    "a an the his her their its it he she they hes shes theyre is are was were be had has like "
    "kind kinda sort sorta bit quite so um uh er erm"
)
# Words that are one slip away from a cue, or that steer the reading, and are never typos.
_EVERYDAY = word_set(
    "sure remember know idea clue forgot forget nothing wait actually mean meant sorry maybe think "
    "first second third fourth last other neither both either never without more rather instead "
    "just only also under above below near over between behind around right left yeah nope "
    "correct wrong normal thing think thought though there where what when then than that this "
    "those these really very pretty looked looks looking sound found could would should about "
    "bear board bread heard hear start stare scared scary car mile while shape shaped short "
    "black brown blue green grey gray blonde blond ginger white dark hello thanks please "
    "which teacher teach wearing worn share save saved busy tried timed shall stage state store "
    "winning place house come plain shot shout certain finger friend still putting seeing speak "
    "watch doubt print pool sheet spoke break case path pant tone lose drop girl"
)
_SAME = {
    **dict.fromkeys(word_set("isnt wasnt werent arent didnt doesnt dont hadnt hasnt nt"), "not"),
    **dict.fromkeys(word_set("cant couldnt cannot aint havent nor"), "not"),
    **dict(zip("012345", ("o", "one", "two", "three", "four", "five"), strict=True)),
    "n": "and",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
    "👍": "yes",
    "👎": "no",
    "🤷": "dunno",
}
_EMOTICONS = {":)": "🙂", ":(": "🙁", ":d": "😁", ":p": "😛", ":o": "😮", ";)": "😉"}


class Cues(Struct, frozen=True, forbid_unknown_fields=True):
    phrase: Annotated[str, Meta(pattern=r"\w", max_length=MAX_PHRASE)]
    names: tuple[str, ...]
    means: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()

    def weighed(self) -> list[tuple[str, int]]:
        tiers = ((self.hints, HINTS), (self.means, MEANS), (self.names, NAMES))
        return [(cue, weight) for cues, weight in tiers for cue in cues]


class Subject(Struct, frozen=True, forbid_unknown_fields=True):
    nouns: tuple[str, ...]
    extras: tuple[str, ...]
    variant: dict[str, Cues]

    def __post_init__(self) -> None:
        if len({gist(cues.phrase) for cues in self.variant.values()}) < len(self.variant):
            raise ValueError("two variants have the same phrase")
        for cues in self.variant.values():
            for cue, _ in cues.weighed():
                if not gist(cue):
                    raise ValueError(f"the cue {cue!r} has no words that count")
                if len(gist(cue)) > MAX_CUE_WORDS:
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


def tokens(text: str) -> Words:
    """Words and emoji in order, with PAUSE for punctuation."""
    text = re.sub(r"['’]", "", unicodedata.normalize("NFKC", text).casefold())
    text = re.sub(r"([:;])-?([)(dpo])(?!\w)", lambda m: _EMOTICONS.get(m[1] + m[2], ","), text)
    text = re.sub(r"\^[_.-]?\^", "😊", text)
    text = re.sub(r"\b(?!unless)(\w{3,})less\b", r"no \1", text)
    found = []
    for token in re.findall(r"[^\W_]+|\S", text):
        if token.isalnum() or unicodedata.category(token[0]) == "So":
            word = (words_in(token) or [token])[0]
            found.append(_SAME.get(word, word))
        elif token in ",.;:!?()—–":
            found.append(PAUSE)
        elif token in "&+":
            found.append("and")
    return tuple(found)


def gist(text: str) -> Words:
    return tuple(word for word in tokens(text) if word not in FILLER and word != PAUSE)


@cache
def cues(part: str) -> Mapping[Words, Mapping[str, int]]:
    """The weight that each cue lends to each variant."""
    table: dict[Words, dict[str, int]] = {}
    for variant, own in vocabulary().part[part].variant.items():
        for cue, weight in own.weighed():
            table.setdefault(gist(cue), {})[variant] = weight
    return table


@cache
def nouns(part: str) -> frozenset[str]:
    return frozenset(gist(noun)[0] for noun in vocabulary().part[part].nouns if gist(noun))


@lru_cache(maxsize=4096)
def respelt(part: str, word: str) -> str:
    """The word that a typo was meant to be, or else the word itself."""
    if word in _known():
        return word
    for squeezed in (re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1+", r"\1", word)):
        if squeezed in _known():
            return squeezed
    if len(word) < 4:
        return word
    alike = [target for target in _misspelt(part) if target[0] == word[0]]
    swapped = [w for w in alike if sorted(w) == sorted(word)]
    close = get_close_matches(word, swapped, 1, 0.7) or get_close_matches(word, alike, 1, 0.78)
    return close[0] if close else word


@cache
def _misspelt(part: str) -> list[str]:
    """Names, nouns and long words. A short simile is too near other words: witch, which."""
    words = {
        word
        for cue, weights in cues(part).items()
        for word in cue
        if len(word) > (3 if NAMES in weights.values() else 6)
    }
    return sorted(words | nouns(part) | {"remember", "nothing"})


@cache
def _known() -> frozenset[str]:
    said = (s for topic in script().part.values() for v in topic.variant.values() for s in v.says)
    listed = {word for part in PARTS for cue in (*cues(part), nouns(part)) for word in cue}
    return word_set(" ".join((*said, *script().hedges, "yes no"))) | listed | FILLER | _EVERYDAY
