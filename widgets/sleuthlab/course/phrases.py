"""The words around a typed number: labels and harmless ones go, and some become signs."""

import re
from functools import partial

from sleuthlab.course.sums import NotANumber

# Only listed words, and the question's own, are passed over. An unknown one may be a mistyped
# "million".
_HARMLESS = frozenset(
    """
    a about abt actually again ah aka all also altogether am an and ans anser answer answers approx
    approximately apx are around as at average awnser be believe bit bits but c ca can cancels case
    cases chance chances circa code codes could d decimal def definitely dice die e each easy eh
    equal equally equals equivalent er erm estimate ev every exactly expect expected face faces
    final for form fraction game games get gets give gives go goes got guess guesses happen happens
    has have he hit hits hmm hmmm hope i i'd i'll i'm id idk ie ig im in is ish it it'd it'll it's
    its just left like likelihood likely ll lol lowest make makes margin maybe me mean means might
    miss more must my n need needed needs now number obviously obvs odds of oh ok okay on only oops
    or outcome outcomes over overall p people percentage perhaps person persons please pls plz point
    points possible pr prob probability probabilty probably probs pt pts qs question questions rate
    reckon reduced remain remaining remains result roll rolls roughly round rounded rounds said same
    say says she short should side sides simplest simplified simplifies simplify simply sir so
    solution sorry still succeed success successes successful sure surely suspect suspects take
    takes talk talks terms thanks that that's thats the their them then there there's therefore
    theres these they think this those thus thx time times to total tries try uh um umm ummm units
    value wait was ways we well were which will win wins with witness witnesses work worked working
    works would x yeah yep yes you you'd
    """.split()
)
# These are never passed over, even where the question uses them.
_CHANGING = re.compile(
    r"\b(?:not|no|never|nor|neither|\w+n't|(?:is|do|does|ca|wo|ai|are)nt|cannot|without|except"
    r"|unless|wrong|opposite|complement|inverse|reciprocal|against|rest|(?:all|\w+thing) but"
    r"|(?:\w+ )?than|(?:at )?(?:least|most)|at (?:best|worst)|(?:or|and) (?:more|over)"
    r"|less|fewer|greater|higher|lower|bigger|smaller|larger|under|below|above|beyond|between"
    r"|within|up|down|max(?:imum)?|min(?:imum)?|almost|nearly|apart|out|off|from|by|per"
    r"|twice|doubled?|tripled?|halve[ds]?|squared?|cubed?|root|as (?:likely|many|much)"
    r"|dozens?|(?:hundred|thousand|\w+illion)s?)\b"
    # "3 left over" and "3 more" are 3, but "over 3" is not.
    r"|\b(?:over|more|times|x|los(?:e|es|s|ing)(?: of)?)(?= (?:about |around )?[-(.]?\d)"
    r"|\b(?:lowest|a bit|short of)(?= ?\d)|\ba bit$|[<>≤≥≠]|! ?="
)
_FAILING = re.compile(r"\b(fail|los)(?:s|e|es|ed|t|ing|ure)?\b")
_WORD = r"(?!(?<=\d)e[-+]?\d)[^\W\d_]+(?:'[^\W\d_]+)?"
_AFTER_NUMBER, _BEFORE_NUMBER = r"(?<=[\d%)])", r"(?=[-+(√ ]*[.,]?\d)"
_SHARE = "‖"  # Stands for "out of" until the words have gone.

_ASIDES = (
    r"^(?:q(?:uestion)? ?\d+[a-z]?(?:[:)]|\.? (?=[\w.]))|[a-z\d]\) )",  # Q1:
    r"\b(?:answer|ans|probability|p) ?- |\b(?:approx|ans|prob)\.|\bi\.e\b\.?",
    r"^no(?:,| (?=it))|\byes ?(?:/|or) ?no\b|\b(?:this|that) 1\b(?![/.]| in| out)",
    r"\b(?:i )?(?:don'?t know|dunno|not (?:too |really )?sure)\b|\bthank you\b",
    r"\bor (?:so|something)$|(?<=[a-z\d%])-ish\b",
    r"(?<![\d(])[:;]'?-?[)(dp](?![\w(.])",  # :)
    r"\b(?:to )?\d ?(?:d\.? ?p|s\.? ?f|decimal places?|sig(?:nificant)? fig(?:ure)?s?)\b\.?",
    r"\brounded (?:up|down|off)\b|\b(?:cancels|cancelled|simplifies|simplified) down\b",
    r"(?<=[\d%]),? not \d[\d./%]*$",  # 19%, not 20%
    r"(?<=[\d%a-z]) \((?:if|when) [a-z\d ,']+\)$",
    r"(?<=[\d%]),? so (?:it'?s |it is )?(?:very |quite |pretty |really )?(?:un)?likely$",
)
_REASON = r"(\d.*?),? \(?(?:because|becuase|cause|cos|coz|cuz|bc|since)\b.*"
# Each says what the number is the chance of, so any word will do unless it changes the meaning.
_LABELS = (
    r"\b(?:p|pr|prob|probability|e) ?\([^()]*\)(?= ?(?:[=:]|is\b))",  # P(six) =
    # The chance of a six is
    r"(?<![\d%] )\b(?:chances?|probability|likelihood|odds|number) (?:of |that |for )?"
    r"(?!is\b|are\b|would\b|will\b|equals\b)[a-z][a-z\d' ]*?(?: (?:is|are|be|equals)\b| ?[=:])"
    r"(?=[a-z ]*[-=(.]* ?\d)",
    # 1/6 chance of a six
    r"(?<=[\d%]) (?:chance|probability) (?:of|that|to|it|he|she|they|you|i|the|for) "
    r"(?!.*\b(?:so|but|and|or|in|is \d)\b)[a-z][a-z\d' ]*\.?$",
)
_LEADING_SIGNS = ((r"\bplus\b", "+"), (r"\b(?:minus|negative|take away|subtract)\b", "-"))
_SIGNS = (
    (r"(?:out ?of|outta|in|of)(?: (?:every|the|those|these|all|a possible|a total of))*", _SHARE),
    (r"over|divided by|divide by|/", "/"),
    (r"times|multiplied by|lots of|x|\*", "*"),
    (r"\+", "+"),
)


def words_of(question: str) -> frozenset[str]:
    """Those of plain text, with their plurals and singulars."""
    stems = {word.removesuffix("s") for word in re.findall(_WORD, question)}
    return frozenset(stems | {f"{stem}s" for stem in stems})


def without_labels(text: str, known: frozenset[str]) -> str:
    """Plain text without its "P(six) =", "to 2 d.p." or "because ...". A ; marks the place."""

    def label(found: re.Match[str]) -> str:
        if any(not words_of(word) <= known for word in _CHANGING.findall(found[0])):
            return found[0]
        # "P(fail) = 2/3" does not answer a question about succeeding.
        stems = _FAILING.findall(found[0])
        if any(not any(word.startswith(stem) for word in known) for stem in stems):
            return found[0]
        return " ; "

    text = re.sub("|".join(_ASIDES), " ; ", re.sub(_REASON, r"\1", text))
    text = re.sub("|".join(_LABELS), label, text)
    return " ".join(re.sub(r"\(([a-z' ;,.?]*)\)", r" \1 ", text).split())


def sums_in(text: str, known: frozenset[str]) -> list[str]:
    """The numbers and sums that plain text gives, one after another, with no words left."""
    known |= _HARMLESS
    text = _with_signs(text, known)
    if not re.search(r"\d", text):
        raise NotANumber
    if changing := _CHANGING.search(text):
        raise ValueError(
            f"I can’t read that as a number: “{changing[0]}” changes its meaning. "
            "Type just your answer."
        )
    unknown = (word for word in re.findall(_WORD, text) if word.removesuffix("'s") not in known)
    if any(unknown) or re.search(r"\bor\b\D*$", text):
        raise NotANumber
    pieces = re.split(rf"{_WORD}|[=;?&]|, |(?<=[\d%)])\.+ |(?<=%),", text)
    trimmed = (re.sub(r"^(?:[ ':]|[.,!]+(?![\d(=]))+|[ ',.:]+$", "", piece) for piece in pieces)
    found = [piece.replace(_SHARE, "in") for piece in trimmed if piece]
    return [re.sub(r"^% ?([\d.,]+)$", r"\1%", piece) for piece in found]


def _with_signs(text: str, known: frozenset[str]) -> str:
    def joined(sign: str, found: re.Match[str]) -> str:
        passed = found[1].split()
        if not known.issuperset(passed) or _CHANGING.search(found[1]) or {"or", "so"} & {*passed}:
            return found[0]
        return f" {sign} "

    text = re.sub(r" ?\bchances?\b", "", text).strip()
    for words, sign in _LEADING_SIGNS:
        text = re.sub(words, sign, text)
    text = re.sub(rf"(%|/\d+) of\b(?: the\b| those\b)?{_BEFORE_NUMBER}", r"\1*", text)
    text = re.sub(r"(?<=\d) ?to ?(?=\d)", ":", text)
    for words, sign in _SIGNS:
        between = rf"{_AFTER_NUMBER} ?((?:[a-z]+ )*?)(?:{words}){_BEFORE_NUMBER} ?"
        text = re.sub(between, partial(joined, sign), text)
    return " ".join(text.split())
