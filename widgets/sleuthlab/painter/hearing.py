"""What one typed statement says for and against each variant of a part."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from sleuthlab.painter import vocabulary
from sleuthlab.painter.suspects import PART_TITLES, PARTS, VARIANTS, label
from sleuthlab.painter.testimony import script, word_set
from sleuthlab.painter.vocabulary import FILLER, HINTS, NAMES, PAUSE, Words, gist

_NEGATIONS = word_set("no not never without neither")
_TURNS = word_set("but more just only rather instead and with plus also because") | {PAUSE}
_PLACES = word_set("on in at to under above below over near by beside between behind from like")
_VERBS = word_set("is are was were looked look")
_PRONOUNS = word_set("it its he she they hes shes theyre i")
_OWNERS = word_set("a an the his her their") | _PRONOUNS
_SECOND_THOUGHTS = re.compile(
    r"\b(?:no )?(?:wait|actually|sorry|oop|i meant?|scratch that)\b|, no ,"
)
_UNSURE = re.compile(
    r"\b(?:not (?:\w+ ){0,2}(?:sure|know|remember|recall|see|notice|look|looking|tell|certain)"
    r"|no (?:idea|clue)|dunno|idk|unsure|forgot|forget|forgotten|pass|skip|who know|beat me)\b"
)
_ABSENT = re.compile(r"\b(?:nothing|none|blank|(?:no|not (?:\w+ )?any) mark|not any$|not anything)")


@dataclass
class Heard:
    """`words` leaves out fillers. `elsewhere` is another part that was spoken of."""

    words: Words = ()
    weights: Counter[str] = field(default_factory=Counter)
    denied: set[str] = field(default_factory=set)
    elsewhere: str | None = None
    unsure: bool = False
    absent: bool = False


@dataclass(frozen=True)
class _Cue:
    start: int
    end: int
    weights: Mapping[str, int]


@lru_cache(maxsize=512)
def hear(part: str, text: str, correcting: bool) -> Heard:
    """`correcting` lets a "no" in front answer the detective, as in "no square"."""
    if (quoted := gist(text)) in _set_pieces(part):
        variant = _set_pieces(part)[quoted]
        return Heard(weights=Counter({variant: 10 * NAMES})) if variant else Heard(unsure=True)
    line = " ".join(vocabulary.respelt(part, word) for word in vocabulary.tokens(text))
    heard = Heard()
    for thought in _SECOND_THOUGHTS.split(line):
        latest = _weigh(part, tuple(thought.split()), correcting)
        if latest.weights:
            heard.weights, heard.denied = latest.weights, heard.denied - set(latest.weights)
        heard.denied |= latest.denied
        heard.elsewhere = latest.elsewhere or heard.elsewhere
    heard.words = gist(line)
    plain = " ".join(heard.words)
    heard.unsure, heard.absent = bool(_UNSURE.search(plain)), bool(_ABSENT.search(plain))
    if not (heard.weights or heard.denied or heard.elsewhere or heard.unsure):
        heard.elsewhere = _named_elsewhere(part, heard.words)
    return heard


@cache
def _set_pieces(part: str) -> dict[Words, str | None]:
    """The game's own words for each variant, which hold however a teacher has rewritten them."""
    title = PART_TITLES[part].lower()
    blanks = (*script().shrugs, *(blank.replace("{}", title) for blank in script().blanks))
    pieces: dict[Words, str | None] = dict.fromkeys(map(gist, blanks))
    frames = [frame.partition("{}") for frame in ("{}", *script().hedges, *script().doubts)]
    ends = [(gist(before), gist(after)) for before, _, after in frames]
    for variant in VARIANTS[part]:
        phrases = script().part[part].variant[variant]
        repeats = (f"As I said: {says}" for says in phrases.says)
        phrase = vocabulary.vocabulary().part[part].variant[variant].phrase
        for words in map(
            gist, (*phrases.says, *repeats, phrases.tip, label(part, variant), phrase)
        ):
            pieces |= {before + words + after: variant for before, after in ends}
    return pieces


def _weigh(part: str, words: Words, correcting: bool) -> Heard:
    heard = Heard()
    found = list(_cues_in(part, words))
    inside = {n for cue in found for n in range(cue.start, cue.end)}
    for clause in _clauses(words, inside):
        subjects = _subjects(part, words, clause, inside)
        heard.elsewhere = next((p for p in subjects.values() if p != part), heard.elsewhere)
        for cue in found:
            if cue.start not in clause or _owner(cue, subjects, words) not in (part, None):
                continue
            before = [n for n in range(clause.start, cue.start) if n not in inside]
            if any(_negates(part, words, n, clause, correcting) for n in before):
                top = max(cue.weights.values())
                if top > HINTS or _is_extra(part, words[cue.start : cue.end]):
                    heard.denied |= {v for v, weight in cue.weights.items() if weight == top}
            else:
                heard.weights.update(cue.weights)
    return heard


def _cues_in(part: str, words: Words) -> Iterator[_Cue]:
    """Longest first, with no word used twice. A cue may have fillers in it, but no pause."""
    table = vocabulary.cues(part)
    places = [n for n, word in enumerate(words) if word not in FILLER | {"really", "very"}]
    with_emphasis = [n for n, word in enumerate(words) if word not in FILLER]
    used: set[int] = set()
    for length in range(vocabulary.MAX_CUE_WORDS, 0, -1):
        for row in (with_emphasis, places):
            for first in range(len(row) - length + 1):
                run = row[first : first + length]
                cue = tuple(words[n] for n in run)
                # "The chin was sharp" is "a sharp chin".
                turned = length == 2 and cue[0] in vocabulary.nouns(part)
                weights = table.get(cue) or (
                    table.get(cue[::-1]) if turned and words[run[0] + 1] in _VERBS else None
                )
                if weights and used.isdisjoint(run):
                    used.update(run)
                    yield _Cue(run[0], run[-1] + 1, weights)


def _clauses(words: Words, inside: set[int]) -> list[range]:
    """A pronoun after a cue starts afresh, as in "it wasn't long it was square"."""
    starts = [0]
    for n, word in enumerate(words):
        afresh = word in _PRONOUNS and not inside.isdisjoint(range(starts[-1], n))
        if (word in _TURNS or afresh) and n not in inside:
            starts.append(n)
    return [range(*ends) for ends in zip(starts, (*starts[1:], len(words)), strict=True)]


def _subjects(part: str, words: Words, clause: range, inside: set[int]) -> dict[int, str]:
    """The part that each noun belongs to. The nose of "on his nose" is only a place."""
    subjects = {}
    for n in clause:
        if words[n] in vocabulary.nouns(part):
            subjects[n] = part
        elif n not in inside and _PLACES.isdisjoint(words[max(clause.start, n - 3) : n]):
            for other in reversed(PARTS):
                if words[n] in vocabulary.nouns(other):
                    subjects[n] = other
    return subjects


def _owner(cue: _Cue, subjects: dict[int, str], words: Words) -> str | None:
    """The part of the nearest noun, leaning forwards except in "the nose was long"."""

    def distance(n: int) -> float:
        if n >= cue.start:
            return max(0, n - cue.end + 1)
        return 0.5 if words[n + 1] in _VERBS and cue.start - n < 4 else cue.start - n + 1.5

    return subjects[min(subjects, key=distance)] if subjects else None


def _negates(part: str, words: Words, n: int, clause: range, correcting: bool) -> bool:
    rest = words[n + 1 : clause.stop]
    if words[n] == "no":
        if rest[0] in _OWNERS:
            return False
        return n > 0 or not correcting or _is_extra(part, rest)
    doubt = {"sure", "certain", "know", "remember"}.intersection(rest[:3])
    return words[n] in _NEGATIONS and not doubt


def _is_extra(part: str, words: Words) -> bool:
    return not word_set(" ".join(vocabulary.vocabulary().part[part].extras)).isdisjoint(words)


def _named_elsewhere(part: str, words: Words) -> str | None:
    for other in PARTS:
        if other != part and any(NAMES in cue.weights.values() for cue in _cues_in(other, words)):
            return other
    return None
