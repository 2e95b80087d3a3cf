"""The computer detective's side of an interview. It has only the witness's words to go on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sleuthlab.painter.hearing import Heard, hear
from sleuthlab.painter.suspects import PART_TITLES, VARIANTS, label
from sleuthlab.painter.testimony import word_set
from sleuthlab.painter.vocabulary import HINTS, MEANS, Words, vocabulary

NOT_SURE = "I'm not sure"
MAX_HEARD = 600  # Characters of one statement. The rest goes unheard.

_OFFERED = 3
_YES = word_set("yes yeah yep yup yea ye ya yeh yah y ok okay correct right exactly sure perfect")
_MAYBE = word_set("maybe probably guess think suppose")
_NO = word_set("no nope nah naw not neither wrong none")
_PLEASANTRIES = word_set("yes yeah yep problem worries more else")
_ADDING = word_set("and also with plus")
_PLACES = {"first": 0, "former": 0, "second": 1, "middle": 1, "third": 2, "last": -1, "latter": -1}
_NUMBERS = {("one",): 0, ("two",): 1, ("three",): 2}
_NOTED = (
    "Aha, {}! Into the sketch it goes.",
    "So: {}. Just as I suspected.",
    "Got it: {}. Very suspicious.",
    "Noted: {}. The net is closing.",
    "Right, {}. Pencil, do your stuff!",
)
_PUZZLED = ("Hmm, you've lost me.", "That's a new one on me.", "Even I can't crack that one.")


@dataclass(frozen=True)
class Understanding:
    """What it would draw now, its next line, and answers to pick, if that line is a question."""

    variant: str | None
    reply: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Notes:
    """`asking` holds the variants that its last question named. With none, it is settled."""

    reply: str
    variant: str | None = None
    asking: tuple[str, ...] = ()
    denied: frozenset[str] = frozenset()
    weights: Counter[str] = field(default_factory=Counter)


def phrases(part: str) -> tuple[str, ...]:
    """Something to pick instead of typing, for each variant in order."""
    return tuple(_phrase(part, variant) for variant in VARIANTS[part])


def understand(part: str, said: Sequence[str]) -> Understanding:
    """`said` is all that the witness has said about this part, in order."""
    title = PART_TITLES[part].lower()
    notes = _Notes(f"Tell me about the {title}. What did you see?")
    if not said:
        return Understanding(None, notes.reply, (*phrases(part), NOT_SURE))
    for turn, statement in enumerate(said):
        heard = hear(part, statement[:MAX_HEARD], correcting=turn > 0)
        notes = _after(part, notes, heard, turn)
        if heard.elsewhere:
            aside = f"Never mind the {PART_TITLES[heard.elsewhere].lower()} just now."
            notes = replace(notes, reply=f"{aside} {notes.reply}")
    answers = [_phrase(part, variant) for variant in notes.asking]
    options = (*(("Yes", "No") if len(answers) == 1 else answers), NOT_SURE) if answers else ()
    return Understanding(notes.variant, notes.reply, options)


def _after(part: str, notes: _Notes, heard: Heard, turn: int) -> _Notes:
    words = set(heard.words)
    if chosen := _pointed_at(heard.words, notes.asking):
        if "not" in words:
            return _rule_out(part, notes, {chosen})
        return _settle(part, notes, chosen, turn)
    if heard.words == ("none",) and notes.asking:
        return _rule_out(part, notes, set(notes.asking))
    weights = Counter({v: w for v, w in heard.weights.items() if v not in heard.denied})
    if weights:
        denied = (notes.denied | heard.denied) - set(weights)
        if words & _NO and not heard.denied and notes.variant and not heard.unsure:
            notes = replace(notes, weights=Counter())
        return _weigh(part, replace(notes, denied=denied), weights, heard.words, turn)
    if heard.unsure and not words & (_YES - {"sure", "right", "exactly"}):
        if notes.asking and notes.variant:
            guess = label(part, notes.variant)
            return replace(notes, asking=(), reply=f"Then I'll follow my hunch: {guess}.")
        return _Notes("Not sure? An honest witness! I'll leave that bit blank.")
    if heard.denied:
        return _rule_out(part, notes, heard.denied)
    if heard.absent and words.isdisjoint({"these", "those", "them", "else", "more"}):
        return _Notes("Nothing there? Then I'll leave that bit blank.")
    if not heard.elsewhere:
        meant = notes.asking or ((notes.variant,) if notes.variant else ())
        if meant and words & _NO and not words & _PLEASANTRIES:
            return _rule_out(part, notes, set(meant))
        if meant and words & (_YES | _MAYBE) and len(words) < 5:
            if len(meant) == 1:
                return _settle(part, notes, meant[0], turn)
            return _ask(part, notes, meant, "Yes, but which?")
    if notes.variant and not notes.asking:
        return replace(notes, reply=f"I'm sticking with {label(part, notes.variant)}.")
    lead = "" if heard.elsewhere else _PUZZLED[turn % len(_PUZZLED)]
    return _ask(part, notes, notes.asking or _left(part, notes.denied), lead)


def _pointed_at(words: Words, asking: tuple[str, ...]) -> str | None:
    """The variant meant by "the first one" or "2"."""
    places = [_PLACES[word] for word in words if word in _PLACES]
    bare = tuple(word for word in words if word not in ("number", "option"))
    if bare in _NUMBERS:
        places = [_NUMBERS[bare]]
    elif "middle" in words and set(words) - {"middle", "one", "not"}:
        return None
    return asking[places[-1]] if asking and places and places[-1] < len(asking) else None


def _weigh(part: str, notes: _Notes, weights: Counter[str], words: Words, turn: int) -> _Notes:
    """A hint or an "and…" adds to what was said before. Anything firmer takes its place."""
    if words[:1] and words[0] in _ADDING:
        weights = weights + notes.weights
    elif max(weights.values()) == HINTS:
        weights = weights + Counter({v: notes.weights[v] for v in weights})
    top = max(weights.values())
    best = tuple(variant for variant in VARIANTS[part] if weights[variant] == top)
    notes = replace(notes, variant=best[0], weights=weights)
    if len(best) == 1 and top >= MEANS:
        return _settle(part, notes, best[0], turn)
    return _ask(part, notes, best, "Let me get this straight.")


def _settle(part: str, notes: _Notes, variant: str, turn: int) -> _Notes:
    line = _NOTED[(VARIANTS[part].index(variant) + len(part) + turn) % len(_NOTED)]
    weights = Counter({variant: max(MEANS, notes.weights[variant])})
    return _Notes(line.format(label(part, variant)), variant, (), notes.denied, weights)


def _rule_out(part: str, notes: _Notes, variants: set[str]) -> _Notes:
    denied = notes.denied | variants
    if notes.variant and not notes.asking and notes.variant not in denied:
        return replace(notes, denied=denied, reply=f"Then it's still {label(part, notes.variant)}.")
    weights = Counter({v: weight for v, weight in notes.weights.items() if v not in denied})
    likely = tuple(variant for variant, _ in weights.most_common())
    if not (left := likely or _left(part, denied)):
        return _Notes("That rules out everything I can draw! I'll leave that bit blank.")
    notes = _Notes("", likely[0] if likely else None, (), denied, weights)
    return _ask(part, notes, left, "Right, I'll cross that off.")


def _ask(part: str, notes: _Notes, variants: tuple[str, ...], lead: str) -> _Notes:
    asking = variants[:_OFFERED]
    *most, last = (label(part, variant) for variant in asking)
    comma = "; " if any("," in words for words in most) else ", "
    choice = f"{comma.join(most)}{comma}or {last}" if most else last
    return replace(notes, asking=asking, reply=f"{lead} Did they have {choice}?".strip())


def _left(part: str, denied: frozenset[str]) -> tuple[str, ...]:
    return tuple(variant for variant in VARIANTS[part] if variant not in denied)


def _phrase(part: str, variant: str) -> str:
    return vocabulary().part[part].variant[variant].phrase
