"""Mends a slip of spelling, unless the word could as well be a negative or change the meaning."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from sleuthlab.painter import vocabulary
from sleuthlab.painter.suspects import PARTS
from sleuthlab.painter.vocabulary import FITS, Role, readings, singular, standard, tokens

_WEIGHTY = (Role.NOT, Role.NO, Role.NOTHING, Role.CHANGER, Role.CORRECTION)
_NEGATIVE_SHAPE = re.compile(r"^(?:un|non|no[^s]|anti|dis)|(?:l[eia]ss|free|[dsz]e?nt?|n[eiu]t)$")
_SOUNDS = (
    ("ph", "f"), ("^wr", "r"), ("^wh", "w"), ("^kn", "n"), ("gh", ""), ("t?ch", "sh"),
    ("c(?=[eiy])|z", "s"), ("qu", "kw"), ("[cq]", "k"), ("x", "ks"), ("d?g(?=e)", "j"),
    ("(?<=.)[aeiouywh]", ""), ("^[aeiou]", "a"), (r"(.)\1+", r"\1"),
)  # fmt: skip


@lru_cache(maxsize=4096)
def respelt(part: str, word: str) -> str:
    """The word that a slip was meant to be, or else the word itself."""
    if singular(word) in _known() or not word.isalpha():
        return word
    for drawn_out in (r"\1\1", r"\1"):
        if singular(shorter := re.sub(r"(.)\1{2,}", drawn_out, word)) in _known():
            return shorter
    if len(word) < 4 or may_be_negative(word):
        return word
    for stem in (re.sub("(ish|y|like|shaped?)$", ending, word) for ending in ("", "e")):
        if _targets(part).get(stem, FITS) > FITS and len(stem) > 3:
            return stem
    return _nearest(part, word) or word


@lru_cache(maxsize=1024)
def may_be_negative(word: str) -> bool:
    """Of a word that is not known."""
    near = (_slips(word, other) <= 1 for other in _negatives() if abs(len(other) - len(word)) < 2)
    lacking = re.fullmatch(r"(\w{4,})l[eia]?ss?", word)
    return bool(_NEGATIVE_SHAPE.search(word) or (lacking and lacking[1] in _known())) or any(near)


def _nearest(part: str, word: str) -> str | None:
    """A word of description may be further off than a filler, and wins a tie with one."""
    targets, close = _targets(part), []
    for other, slips in _within_reach(word, targets):
        if slips <= 1 or targets[other] >= FITS:
            close.append((slips, _sound(other) != _sound(word), -targets[other], other))
    if not close:
        return None
    best = min(close)
    if any(slips <= best[0] for _, slips in _within_reach(word, _weighty())):
        return None
    cues = vocabulary.cues(part)
    meanings = [cues.get(standard([each[3]])) for each in close if each[:3] == best[:3]]
    strongest = {max(weights, key=weights.__getitem__) for weights in meanings if weights}
    return best[3] if len(strongest) < 2 else None


def _within_reach(word: str, others: Iterable[str]) -> Iterable[tuple[str, int]]:
    sound = _sound(word)
    for other in others:
        if (other[0] == word[0] or _sound(other)[:1] == sound[:1]) and len(other) > 2:
            reach = 1 + (min(len(word), len(other)) > 6)
            if _sound(other) == sound:
                reach += 1 + (len(other) > 7) if len(other) > 4 else 0
            if abs(len(other) - len(word)) <= reach:
                slips = min(_slips(word, other), _slips(singular(word), singular(other)))
                if slips <= reach:
                    yield other, slips


def _slips(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed or swapped with a neighbour."""
    rows = [list(range(len(other) + 1))]
    for i, letter in enumerate(one, 1):
        row = [i]
        for j, wanted in enumerate(other, 1):
            least = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != wanted))
            if i > 1 and j > 1 and (one[i - 2], letter) == (wanted, other[j - 2]):
                least = min(least, rows[-2][j - 2] + 1)
            row.append(least)
        rows.append(row)
    return rows[-1][-1]


@lru_cache(maxsize=8192)
def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = re.sub(letters, sound, word)
    return word


@cache
def _targets(part: str) -> Mapping[str, int]:
    """What a slip may become, with its weight as a cue. A filler has less than any cue."""
    targets = dict.fromkeys(_spellings(Role.LITTLE, Role.DEGREE, Role.FILLER, Role.AND), FITS - 1)
    targets |= dict.fromkeys(_words(vocabulary.vocabulary().part[part].nouns), FITS)
    for _, cue, weight in vocabulary.entries(part):
        for word in (words := tokens(cue)):
            own = weight if len(words) == 1 else min(weight, vocabulary.HINTS)
            targets[word] = max(own, targets.get(word, own))
    for word, others in vocabulary.grammar().same.items():
        if word in targets:
            targets |= {o: targets[word] for o in readings(others) if " " not in o}
    return {word: weight for word, weight in targets.items() if word not in _weighty()}


@cache
def _weighty() -> frozenset[str]:
    return _spellings(*_WEIGHTY)


@cache
def _negatives() -> frozenset[str]:
    return frozenset(word for word in _spellings(Role.NOT) if len(word) > 4)


def _spellings(*wanted: Role) -> frozenset[str]:
    """Every single word that has one of these roles."""
    grammar = vocabulary.grammar()
    listed = (*grammar.role.values(), *grammar.same.values())
    single = (word for each in listed for word in readings(each) if " " not in word)
    return frozenset(word for word in single if vocabulary.roles().get(standard([word])) in wanted)


def _words(entries: Iterable[str]) -> set[str]:
    return {word for entry in entries for word in re.split(r"[ |]", entry.casefold())}


@cache
def _known() -> frozenset[str]:
    grammar = vocabulary.grammar()
    listed = [*grammar.role.values(), grammar.same, *grammar.same.values()]
    words = {word for entries in listed for word in _words(entries)}
    for part in PARTS:
        words.update(*vocabulary.cues(part), vocabulary.nouns(part))
    return frozenset(map(singular, words))
