"""How a computer witness describes a part and answers questions on it.

Every answer is a whole sentence that is true, by itself, of what the witness recalls. "Yes" or "No"
goes in front only when each word of the question was understood and it asks one plain thing, so a
misreading cannot mislead.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

from sleuthlab.painter.hearing import hear
from sleuthlab.painter.memory import Recollection
from sleuthlab.painter.spelling import respelt
from sleuthlab.painter.suspects import PART_TITLES, PARTS, label
from sleuthlab.painter.testimony import Question, Topic, script, word_set, words_in
from sleuthlab.painter.vocabulary import MEANS, PAUSE, tokens

MORE = "Tell me more"
HOW = "How do I draw it?"


# These never change what a yes or a no would mean. "Not", "or" and "very" do, so they are absent.
_PLAIN = word_set(
    "a an the is are was were do does did has have had got he she they it its his her their them "
    "there any some you see saw notice wear wears wearing wore look looks looked looking like "
    "please person suspect offender thief culprit shape shaped kind sort of quite so um ok okay "
    "can could in on u ur bit kinda maybe think"
)
_HOW = word_set("draw sketch where side left right start place position which")
_MORE = word_set(
    "more what whats how describe tell else again repeat detail explain help hint clue"
)
_COLOURS = word_set(
    "colour color coloured skin black white brown blonde blond ginger red blue green grey gray "
    "pink purple yellow orange dark fair pale"
)
_IDENTITY = word_set(
    "who name number man woman boy girl male female lady gender old young age clothes shirt hat"
)
_SURE = word_set("sure certain positive really definitely promise")
_MANNERS = word_set("hello hi hey thanks thank cheers sorry bye")


def describe(part: str, recollection: Recollection, said: Sequence[str], rng: Random) -> str:
    """A description that is not among those `said`, for as long as there is one."""
    if recollection.variant is None:
        title = PART_TITLES[part].lower()
        return _fresh([blank.replace("{}", title) for blank in script().blanks], said, rng)
    words = _fresh(script().part[part].variant[recollection.variant].says, said, rng)
    if any(words in old for old in said):
        words = f"As I said: {words}"
    return words if recollection.sure else _hedged(words, script().hedges, said, rng)


def suggestions(part: str, rng: Random) -> list[str]:
    """Questions to offer. They take no account of the offender."""
    return [MORE, HOW, *(question.ask for question in rng.sample(script().part[part].question, 2))]


def answer(
    part: str, recollection: Recollection, asked: str, said: Sequence[str], rng: Random
) -> str:
    def as_recalled(facts: str) -> str:
        return facts if recollection.sure else _hedged(facts, script().doubts, said, rng)

    variant = recollection.variant
    topic = script().part[part]
    typed = set(words_in(asked))
    words = {word if word in _known(part) else respelt(part, word) for word in typed}
    questions, cued = _questions_in(words, topic)
    subject = word_set(" ".join(topic.subject))
    rest = words - cued - _PLAIN - subject
    title = PART_TITLES[part].lower()

    others = [script().part[other] for other in PARTS if other != part]
    theirs = word_set(" ".join(noun for other in others for noun in other.nouns))
    own = word_set(" ".join(topic.nouns))
    if rest & theirs - own and not cued & own:
        return f"One part at a time, detective! Just now I may only speak of the {title}."
    if rest & _COLOURS:
        return "It was too dark for colours, I'm afraid. Shapes are all I have."
    if variant is None:
        return _fresh(script().shrugs, said, rng)
    if questions and not (rest & _HOW and variant in questions[0].true_of):
        plain = len(questions) == 1 and not rest and words == typed and _is_straight(asked)
        replies = (_reply(topic, question, variant, plain) for question in questions[:3])
        return as_recalled(" ".join(dict.fromkeys(replies)))
    if not rest & _HOW and (likeness := _likeness(part, variant, asked)):
        return as_recalled(likeness)
    if rest & _SURE:
        if recollection.sure:
            return f"Quite sure, detective. They had {label(part, variant)}."
        return f"No, not sure at all. My best guess is {label(part, variant)}."
    if rest & _IDENTITY:
        return f"Not sure. I was too busy staring at the {title}."
    if rest & _HOW:
        return as_recalled(topic.variant[variant].tip)
    if rest & _MORE or (rest <= own and words & own):
        return describe(part, recollection, said, rng)
    if words & (own | subject) or hear(part, asked).described:
        return f"Not sure about that. All I know is this: {describe(part, recollection, (), rng)}"
    if rest & _MANNERS:
        return "What lovely manners! Now, ask me anything about it."
    return f"Sorry, I didn't follow that. Try something like “{rng.choice(topic.question).ask}”"


@cache
def _known(part: str) -> frozenset[str]:
    topic = script().part[part]
    cues = (cue for question in topic.question for cue in question.cues)
    listed = word_set(" ".join((*cues, *topic.subject, *topic.nouns)))
    return listed | _PLAIN | _HOW | _MORE | _COLOURS | _IDENTITY | _MANNERS | _SURE


def _is_straight(asked: str) -> bool:
    """A sign such as ❌ may turn a question round, and so does the "in" of "was the tongue in?"."""
    signs = [token for token in tokens(asked) if token not in (PAUSE, "?")]
    inside = "in" in signs and (signs[-1] == "in" or signs[-1] == "mouth")
    return all(map(str.isalnum, signs)) and not inside


def _likeness(part: str, variant: str, asked: str) -> str | None:
    """The facts, for a question in words that only the detective's ear knows: "like Elvis?"."""
    heard = hear(part, asked)
    cues = (*heard.said, *heard.denied)
    if not (named := [v for cue in cues for v, weight in cue.items() if weight >= MEANS]):
        return None
    if variant in named:
        return f"They had {label(part, variant)}."
    return f"They did not have {label(part, named[0])}."


def _fresh(lines: Sequence[str], said: Sequence[str], rng: Random) -> str:
    return rng.choice([line for line in lines if not any(line in old for old in said)] or lines)


def _hedged(words: str, frames: Sequence[str], said: Sequence[str], rng: Random) -> str:
    unused = [f for f in frames if not any(f.replace("{}", "").strip() in old for old in said)]
    return rng.choice(unused or frames).replace("{}", words, 1)


def _questions_in(words: set[str], topic: Topic) -> tuple[list[Question], set[str]]:
    """The questions that have a cue among the words, longest cue first, and the words used."""
    cues = [(word_set(cue), question) for question in topic.question for cue in question.cues]
    found: list[Question] = []
    used: set[str] = set()
    for cue, question in sorted(cues, key=lambda pair: -len(pair[0])):
        if cue <= words and not cue <= used:
            used |= cue
            if question not in found:
                found.append(question)
    return found, used


def _reply(topic: Topic, question: Question, variant: str, plain: bool) -> str:
    if variant in question.partly:
        return "Sort of. " * plain + topic.variant[variant].says[0]
    if variant in question.true_of:
        return "Yes! " * plain + question.yes
    return "No. " * plain + question.no
