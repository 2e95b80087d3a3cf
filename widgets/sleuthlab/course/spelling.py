"""Turns what phones, word processors and other keyboards produce into plain signs and digits."""

import re
import unicodedata

_LOOK_ALIKES = {
    "-": "−‐‑‒–—―⁃˗ー➖",
    "+": "➕",
    "*": "×✕✖✗⨯∗⋅∙•・х",
    "/": "÷⁄∕⧸➗╱",
    ".": "。٫",
    ",": "、،٬",
    ":": "∶꞉",
    "%": "٪",
    "^": "ˆ∧↑",
    "(": "[{【〔",
    ")": "]}】〕",
    "'": "’‘ʼ",
    "=": "≈~",
}
_SIGNS = {ord(odd): plain for plain, odds in _LOOK_ALIKES.items() for odd in odds}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
_PARTS = ("half", "third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
# In order: a later rule may read what an earlier one wrote.
_PHRASES = (
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_UNITS)),
    (r"^(?:=|about\b|approx(?:imately\b|\.|\b)|roughly\b) ?", ""),
    (r"^an? (?=\d)| ?\bchances?\b|(?<=[\d%)]) ?[=?]$|(?<=[\d%)a-z])\.$", ""),
    (r"^half$", "1/2"),
    *((rf"\ba {part}\b", f"1/{size}") for size, part in enumerate(_PARTS, 2)),
    *((rf"(?<=\d)[ -]{part}s?\b", f"/{size}") for size, part in enumerate(_PARTS, 2)),
    (r"(/ ?\d+)(?:st|nd|rd|th)s?\b", r"\1"),
    (r"(?<=\d) and (?=\d+/\d)", " "),
    (r"per ?cent\b|pct\b", "%"),
    (r"^% ?([\d.,]+)$", r"\1%"),
    (r"(?:times? )?(?<![a-z])(?:out ?of|in)(?: every)?(?![a-z])", " in "),
    (r"\b(?:over|divided by)\b", "/"),
    (r"\*\*", "^"),
    (r"\btimes\b|(?<![a-z])x(?![a-z])|(?<=%) of\b", "*"),
    (r"(/\d+) of\b", r"\1*"),
    (r"(?<=\d) of (?=\d)", " in "),
    (r"\bplus\b", "+"),
    (r"\bminus\b", "-"),
    (r"(?<![\d.,/])0·(?=\d)", "0."),
)


def plain(typed: str) -> str:
    """`typed` in lower case, with ASCII digits and signs, and words turned into signs."""
    # Unicode's own folding would make 2² into 22 and 1½ into 11/2, so those go first.
    text = re.sub(f"[{_RAISED}]+[⁄/∕](?=[₀-₉])|[¼-¾⅐-⅟↉]", r" \g<0>", typed)
    text = re.sub(f"[⁺⁻]?[{_RAISED}]+(?![{_RAISED}]*[⁄/∕][₀-₉])", r"^(\g<0>)", text)
    text = "".join(map(_character, unicodedata.normalize("NFKC", text).casefold()))
    text = " ".join(text.translate(_SIGNS).split())
    for phrase, sign in _PHRASES:
        text = re.sub(phrase, sign, text)
    return " ".join(text.split())


def _character(character: str) -> str:
    if unicodedata.category(character) == "Cf" or character == "\ufe0f":
        return ""
    return str(int(character)) if character.isdecimal() else character
