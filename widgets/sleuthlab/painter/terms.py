"""Cuts a statement into terms: cues, words of grammar, and words that are not known."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from sleuthlab.painter import vocabulary
from sleuthlab.painter.spelling import respelt
from sleuthlab.painter.testimony import script
from sleuthlab.painter.vocabulary import FITS, Role, Weights, Words, standard, tokens

_MOST_SKIPPED = 6
_LONGEST_IDIOM = 6
_NEGATIVES = frozenset({"no", "not", "nothing", "none"})
_BEFORE_A_LETTER = frozenset("a an letter capital upsidedown big small round long".split())
_TEXT_SPEAK = {"u": "you", "o": "?", "v": "very", "l": "?", "c": "see", "r": "are"}


@dataclass(frozen=True)
class Term:
    """A cue has `weights`, a word of grammar has a `role`, and an unknown word has neither."""

    words: Words
    role: Role | None = None
    weights: Weights | None = None

    @property
    def strength(self) -> int:
        return max(self.weights.values()) if self.weights else FITS


def spelt(part: str, text: str) -> Words:
    """The standard words of a text, with its slips mended."""
    typed: list[str] = []
    for word in tokens(text):
        lacking = re.fullmatch(r"(\w{3,})less", word)
        typed += ("not", lacking[1]) if lacking else (word,)
    words = standard(respelt(part, word) for word in typed)
    return tuple(_letter_or_word(words, at) for at in range(len(words)))


def _letter_or_word(words: Words, at: int) -> str:
    """The u of "like a u" is a shape, and that of "u choose" is not."""
    word, before, after = words[at], words[max(0, at - 1)], words[at + 1 : at + 2]
    shape = (
        before in _BEFORE_A_LETTER
        or after in (("shape",), ("shaped",), ("mouth",))
        or words == ("o",)
    )
    return word if shape else _TEXT_SPEAK.get(word, word)


def terms(part: str, words: Words) -> tuple[Term, ...]:
    """Of all the ways to cut the words up, the one that binds the most of them together."""
    best: dict[int, tuple[float, tuple[Term, ...]]] = {len(words): (0, ())}
    for at in reversed(range(len(words))):
        ways = [
            (score + best[end][0], (term, *best[end][1]))
            for score, end, term in _ways(part, words, at)
        ]
        best[at] = max(ways, key=lambda way: way[0])
    return best[0][1]


def _ways(part: str, words: Words, at: int) -> Iterator[tuple[float, int, Term]]:
    """Each term that can start here, with its worth and its end. The first wins a tie."""
    cues, roles = vocabulary.cues(part), vocabulary.roles()
    for cue, end in _runs(part, words, (words[at],), at + 1):
        worth = 10 * (len(cue) - 1) - (end - at - len(cue)) / 2
        if cue not in cues and len(cue) == 2 and _NEGATIVES.isdisjoint(cue):
            # "The chin was sharp" is "a sharp chin".
            cue, worth = cue[::-1], worth - 2
        if cue in cues:
            term = Term(words[at:end], weights=cues[cue])
            yield worth + (len(cue) > 1) * min(term.strength, 3), end, term
    for end in range(at + 2, min(at + _LONGEST_IDIOM, len(words)) + 1):
        if role := roles.get(words[at:end]):
            yield 9 * (end - at - 1), end, Term(words[at:end], role)
    yield 0, at + 1, Term(words[at : at + 1], roles.get(words[at : at + 1]))


def _runs(part: str, words: Words, cue: Words, end: int) -> Iterator[tuple[Words, int]]:
    """The ways in which `cue` may go on, stepping over little words."""
    yield cue, end
    if len(cue) > 1 and cue not in _beginnings(part):
        return
    for at in range(end, min(end + _MOST_SKIPPED + 1, len(words))):
        yield from _runs(part, words, (*cue, words[at]), at + 1)
        role = _skippable(part).get(words[at])
        # "Not very open" is not "not open".
        if role is None or (role is Role.DEGREE and not _NEGATIVES.isdisjoint(cue)):
            return


@cache
def _beginnings(part: str) -> frozenset[Words]:
    return frozenset(cue[:n] for cue in vocabulary.cues(part) for n in range(2, len(cue)))


@cache
def _skippable(part: str) -> Mapping[str, Role]:
    subject = standard(tokens(" ".join(script().part[part].subject)))
    return dict.fromkeys((*subject, "with"), Role.LITTLE) | {
        words[0]: role
        for words, role in vocabulary.roles().items()
        if len(words) == 1 and role in (Role.LITTLE, Role.DEGREE, Role.SUBJECT)
    }
