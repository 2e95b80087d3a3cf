"""Mends a slip of spelling, unless the word could as well be a negative or change the meaning."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from sleuthlab.painter import vocabulary
from sleuthlab.painter.suspects import PARTS
from sleuthlab.painter.vocabulary import FITS, NAMES, Role, readings, singular, standard, tokens

_WEIGHTY = (Role.NOT, Role.NO, Role.NOTHING, Role.CHANGER, Role.CORRECTION)
_NEGATIVE_SHAPE = re.compile(r"^(?:un|non|no[^s]|anti|dis)|(?:l[eia]ss|free|[dsz]e?nt?|n[eiu]t)$")
_KEYS = "qwertyuiop asdfghjkl zxcvbnm"
_SOUNDS = (
    ("ph", "f"), ("^wr", "r"), ("^wh", "w"), ("^kn", "n"), ("gh", ""), ("t?ch", "sh"),
    ("c(?=[eiy])|z", "s"), ("qu", "kw"), ("[cq]", "k"), ("x", "ks"), ("d?g(?=e)", "j"),
    ("(?<=[eo])r$", ""), ("(?<=.)[aeiouywh]", ""), ("^[aeiou]", "a"), (r"(.)\1+", r"\1"),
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
    stem = re.sub("(?:ish|like|shaped?|ly|y|ing|ed|est)$", "", word)
    for mended in (re.sub(r"(.)\1", r"\1", word), *(stem, f"{stem}e") * (len(stem) > 3)):
        if mended in _targets(part):
            return mended
    return _nearest(part, word) or word


@lru_cache(maxsize=1024)
def may_be_negative(word: str) -> bool:
    """Of a word that is not known."""
    near = (_slips(word, other) <= 1 for other in _negatives() if abs(len(other) - len(word)) < 2)
    lacking = re.fullmatch(r"(\w{4,})l[eia]?ss?", word)
    return bool(_NEGATIVE_SHAPE.search(word) or (lacking and lacking[1] in _known())) or any(near)


def _nearest(part: str, word: str) -> str | None:
    targets = _targets(part)
    close = [
        (slips, _sound(other) != _sound(word), -targets[other], other)
        for other, slips in _near(word, targets)
        if _is_likely(word, other, slips, targets[other])
    ]
    if not close:
        return None
    best = min(close)
    wary = 1 if targets[best[3]] == NAMES else best[0]
    if any(slips <= wary for _, slips in _near(word, _weighty())):
        return None
    cues = vocabulary.cues(part)
    meanings = [cues.get(standard([each[3]])) for each in close if each[:3] == best[:3]]
    strongest = {max(weights, key=weights.__getitem__) for weights in meanings if weights}
    return best[3] if len(strongest) < 2 else None


def _near(word: str, others: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Those that start alike, with the slips that would lead to each."""
    for other in others:
        starts_alike = other[0] == word[0] or _sound(other)[:1] == _sound(word)[:1]
        if starts_alike and len(other) > 2 and abs(len(other) - len(word)) < 4:
            yield other, min(_slips(word, other), _slips(singular(word), singular(other)))


def _is_likely(word: str, other: str, slips: int, weight: int) -> bool:
    """The further off a word is, the longer and the more expected its mending must be."""
    length, alike = min(len(word), len(other)), _sound(word) == _sound(other)
    if slips > 1:
        reach = 1 + (alike and len(_sound(word)) > 2 and (weight == NAMES or length > 5))
        return weight > FITS and slips <= reach + (weight == NAMES and length > 7)
    if weight == NAMES and (length > 4 or len(word) < len(other) or _is_next_key(word, other)):
        return True
    dropped = 4 < len(word) < len(other)
    return length > 5 or dropped or (length > 3 and (alike or set(word) == set(other)))


def _is_next_key(word: str, other: str) -> bool:
    changed = [a + b for a, b in zip(word, other, strict=False) if a != b]
    return any(pair in _KEYS or pair[::-1] in _KEYS for pair in changed)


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
