"""What one statement says for and against each variant, and whether every word was understood.

A statement is one or more thoughts, of which each corrects the last. A thought is clauses. A clause
describes, or denies, or describes and then denies. Whatever else is found leaves it in doubt.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from sleuthlab.painter import vocabulary
from sleuthlab.painter.spelling import may_be_negative
from sleuthlab.painter.suspects import PARTS
from sleuthlab.painter.terms import Term, spelt, terms
from sleuthlab.painter.vocabulary import FITS, MEANS, PAUSE, Role, Weights

_HARMLESS = (Role.LITTLE, Role.DEGREE, Role.FILLER, Role.SUBJECT, Role.YES, Role.AND, Role.BUT)
_ARTICLES = frozenset({"a", "an", "the", "his", "her", "their", "just"})
_OWNING = frozenset({"has", "had", "have", "wear", "wore", "got"})
_ASKING = _OWNING | {"is", "was", "are", "were", "did", "do"}
_ASKED_ABOUT = frozenset({"he", "she", "it", "they", "there", "his", "her", "their", "the", "that"})
_PLACING = frozenset(
    "on in at to from by near next beside between under above over across around round past "
    "toward cover like".split()
)
_CONTRASTING = frozenset({"than", "opposite", "less", "unlike"})
_RETRACTING = frozenset(
    "actually wrong mistake oops jk joke joking kidding lied lying meant mean change undo delete "
    "forget ignore scrap scratch cancel back other different else more".split()
)
_LEADING_ON = frozenset("a an the his of and but with or more is was were did".split())


@dataclass
class Heard:
    """`doubt` makes the cues good only for a guess. `elsewhere` is another part that came up."""

    said: list[Weights] = field(default_factory=list)
    denied: list[Weights] = field(default_factory=list)
    roles: set[Role] = field(default_factory=set)
    doubt: bool = False
    corrects: bool = False
    adds: bool = False
    unfinished: bool = False
    beside_the_point: bool = False  # Nothing in it describes the part, denies or corrects.
    elsewhere: str | None = None

    @property
    def described(self) -> bool:
        return any(max(cue.values()) > FITS for cue in self.said)

    @property
    def variant(self) -> str | None:
        return None if self.doubt else decide(self.said, self.denied)


def decide(said: Sequence[Weights], denied: Sequence[Weights]) -> str | None:
    """The one variant that is described, that all the cues fit, and of which nothing is denied."""
    strengths = {
        variant: max(cue[variant] for cue in said)
        for variant in (said[0] if said else ())
        if all(variant in cue for cue in said)
    }
    top = max(strengths.values(), default=FITS)
    best = [variant for variant, strength in strengths.items() if strength == top]
    if top < MEANS or len(best) > 1 or any(best[0] in cue for cue in denied):
        return None
    return best[0]


@lru_cache(maxsize=512)
def hear(part: str, text: str, answering: bool = False) -> Heard:
    """When `answering` the detective, "no square" may as well be "no, square"."""
    found = terms(part, spelt(part, text))
    *earlier, last = _thoughts(part, found, answering)
    heard = _think(part, last, answering or bool(earlier))
    heard.corrects = bool(earlier)
    heard.beside_the_point = not any(
        _is_evidence(term) or _is_negative(term) or _names(part, [term]) or _second_thought(term)
        for term in found
    )
    for thought in earlier:
        before = _think(part, thought, answering)
        heard.doubt |= before.doubt or bool(before.elsewhere)
        if not any(map(_is_evidence, last)) and (before.said or before.denied):
            heard.doubt, heard.said = True, heard.said or before.said
    return heard


def _thoughts(part: str, found: Sequence[Term], answering: bool) -> Iterator[Sequence[Term]]:
    start = 0
    for at, term in enumerate(found):
        rest = found[at + 1 :]
        goes_on = any(map(_is_evidence, rest))
        if term.role is Role.NO and goes_on:
            corrects = rest[0].words[0] in {PAUSE, *_ARTICLES} or rest[0].role is Role.SUBJECT
            # With nothing to correct, "no... beard" may be a denial that was slow to come.
            corrects &= answering or any(map(_is_evidence, found[:at]))
            corrects &= not _leads_on(part, found[:at])
        else:
            corrects = term.role is Role.CORRECTION and goes_on
        if corrects:
            yield found[start:at]
            start = at + 1
    yield found[start:]


def _leads_on(part: str, before: Sequence[Term]) -> bool:
    """Whether a "no" after these is in the middle of a sentence, as in "he had no"."""
    if not before or (last := before[-1]).words == (PAUSE,):
        return False
    aside = last.role in (Role.FILLER, Role.CORRECTION, Role.NO, Role.YES)
    if aside and last.words[-1] not in _ASKING:
        return _leads_on(part, before[:-1]) and last.role is Role.FILLER
    return not (_is_evidence(last) or _names(part, [last])) or last.words[-1] in _ASKING


def _think(part: str, thought: Sequence[Term], answering: bool) -> Heard:
    heard = Heard(roles={term.role for term in thought if term.role})
    spoken = [term for term in thought if term.words != (PAUSE,)]
    heard.adds = bool(spoken) and spoken[0].role is Role.AND
    hanging = bool(spoken) and spoken[-1].role is Role.NO and _leads_on(part, spoken[:-1])
    heard.unfinished = hanging or _is_unfinished(spoken)
    heard.doubt = heard.unfinished or _is_question(spoken)
    unanchored = False
    for clause in _clauses(thought):
        if other := _other_part(part, clause):
            heard.elsewhere = other
            words = tuple(word for term in clause for word in term.words)
            aside = Heard()
            _weigh(other, terms(other, words), aside, answering)
            heard.doubt |= aside.doubt or _names(part, list(filter(_is_evidence, clause)))
        else:
            _weigh(part, clause, heard, answering)
            unanchored |= any(map(_is_evidence, clause)) and not _names(part, clause)
    # In "a long and pointy nose", the face is not long.
    heard.doubt |= unanchored and bool(heard.elsewhere)
    return heard


def _clauses(thought: Sequence[Term]) -> Iterator[Sequence[Term]]:
    """ "And" does not end a denial, so "not long and thin" denies both."""
    start, denying = 0, False
    for at, term in enumerate(thought):
        afresh = term.role is Role.SUBJECT or term.words[0] in ("he", "she", "it", "they")
        afresh &= denying and any(map(_is_evidence, thought[start:at]))
        afresh &= at + 1 < len(thought) and not _is_negative(thought[at - 1])
        joins = term.role is Role.AND and not denying
        if term.words == (PAUSE,) or term.role is Role.BUT or joins or afresh:
            yield thought[start:at]
            start, denying = at + (term.words == (PAUSE,)), False
        denying |= _is_negative(term)
    yield thought[start:]


def _weigh(part: str, clause: Sequence[Term], heard: Heard, answering: bool) -> None:
    """Adds a clause to what has been `heard`."""
    heard.doubt |= _is_about_another(part, clause)
    turn = next((at for at, term in enumerate(clause) if _is_negative(term)), len(clause))
    describing, denying = clause[:turn], clause[turn + 1 :]
    said = [term.weights for term in describing if term.weights]
    denied = [term.weights for term in denying if term.weights and term.strength > FITS]
    heard.doubt |= not all(_is_understood(part, term) for term in describing)
    heard.doubt |= not all(_is_understood(part, term) or term.words == ("or",) for term in denying)
    if said and clause[0].role is Role.BUT:
        # "Like pigtails but only one" takes something back without saying what is left.
        heard.doubt |= all(term.strength < MEANS for term in describing) and not denied
    if turn < len(clause):
        negative = clause[turn]
        heard.doubt |= negative.role not in (Role.NO, Role.NOT) or not denied
        if not denied:
            # In "freckles? no" and "teeth not showing", what is denied came first.
            earlier = said or heard.said
            denied = [earlier.pop()] if earlier else []
        elif negative.role is Role.NO and _may_correct(describing, heard, answering):
            heard.doubt = True
            if vocabulary.extras(part).isdisjoint(w for term in denying for w in term.words):
                said, denied = said + denied, []
    heard.said += said
    heard.denied += denied


def _may_correct(before: Sequence[Term], heard: Heard, answering: bool) -> bool:
    """The "no" of "round no square" might deny either. That of "but no beard" cannot."""
    if before and (before[-1].role in (Role.AND, Role.BUT) or before[-1].words[-1] in _ASKING):
        return any(map(_is_evidence, before)) and before[-1].words[-1] not in _OWNING
    return answering or bool(heard.said) or any(map(_is_evidence, before))


def _is_evidence(term: Term) -> bool:
    return term.strength > FITS


def _is_negative(term: Term) -> bool:
    """A word that only looks like one is never understood, but it does steer the guesses."""
    if term.role or term.weights:
        return term.role in (Role.NO, Role.NOT, Role.NOTHING) or term.words[0] in _CONTRASTING
    return may_be_negative(term.words[0])


def _second_thought(term: Term) -> bool:
    if term.role:
        return term.role in (Role.CORRECTION, Role.BUT) or not _RETRACTING.isdisjoint(term.words)
    return any(get_close_matches(word, _RETRACTING, 1, cutoff=0.75) for word in term.words)


def _is_understood(part: str, term: Term) -> bool:
    harmless = term.role in _HARMLESS or term.role is Role.PERSON or term.words == ("actually",)
    return harmless or bool(term.weights) or (not term.role and _names(part, [term]))


def _names(part: str, clause: Sequence[Term]) -> bool:
    return any(word in vocabulary.nouns(part) for term in clause for word in term.words)


def _other_part(part: str, clause: Sequence[Term]) -> str | None:
    """The nose of "glasses on his nose" is only a place, but that of "a wide nose" is not."""
    strange, placed = [], False
    for term in clause:
        bare = len(term.words) == 1 and not (placed or _is_evidence(term) or _names(part, [term]))
        if not _is_understood(part, term) or (bare and not term.role):
            strange.append(term)
        placed |= not _PLACING.isdisjoint(term.words)
    return next((other for other in PARTS if other != part and _names(other, strange)), None)


def _is_about_another(part: str, clause: Sequence[Term]) -> bool:
    """Somebody else may come up only as a likeness: "like my dad", but not "santa has one"."""
    words: list[str] = []
    for term, following in pairwise([*clause, Term((PAUSE,))]):
        likened = "like" in words
        words += term.words
        if term.role is Role.PERSON and not likened:
            return True
        person = vocabulary.roles().get(term.words[-1:]) is Role.PERSON
        if person and not likened and not {"his", "her", "their", "the"}.isdisjoint(words[-2:]):
            return True
        verbs = _ASKING if person else _OWNING
        somebody = term.weights and not _names(part, [term])
        if somebody and not likened and following.words[0] in verbs:
            return True
    return False


def _is_question(spoken: Sequence[Term]) -> bool:
    """Or a remark on the game, such as "that's sad"."""
    words = [word for term in spoken if term.role is not Role.FILLER for word in term.words]
    if words[:1] == ["thats"] and len(spoken[0].words) == 1:
        return True
    return (
        len(words) > 1
        and words[0] in _ASKING
        and words[1] in _ASKED_ABOUT
        and (words[0] not in _OWNING or words[1] in ("he", "she", "it", "they"))
    )


def _is_unfinished(spoken: Sequence[Term]) -> bool:
    """Such as "round but", or "he didn't have"."""
    weighty = [term for term in spoken if term.role not in (Role.LITTLE, Role.DEGREE)]
    if weighty and (weighty[-1].role is Role.NOT or weighty[-1].words[0] in _CONTRASTING):
        return True
    return bool(spoken) and len(spoken[-1].words) == 1 and spoken[-1].words[0] in _LEADING_ON
