"""Turns what phones, word processors and other keyboards produce into plain signs and digits."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache, partial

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
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = {"hundred": 100, "thousand": 1_000, "million": 1_000_000}
_PARTS = ("half", "third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def _scaled(scale: int, found: re.Match[str]) -> str:
    rest = int(found[2] or 0)
    return f"{(Decimal(found[1]) * scale + rest).normalize():f}" if rest < scale else found[0]


# In order: a later rule may read what an earlier one wrote.
_PHRASES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"fifty-fifty", "50 50"),
    *(
        (rf"\b{tens}[ -]{_UNITS[unit]}\b", f"{ten}{unit}")
        for ten, tens in enumerate(_TENS, 2)
        for unit in range(1, 10)
    ),
    *((rf"\b{tens}\b", f"{ten}0") for ten, tens in enumerate(_TENS, 2)),
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_UNITS)),
    (rf"\bhalf a (?={'|'.join(_SCALES)})", "0.5 "),
    (rf"\ba (?={'|'.join(_SCALES)})", "1 "),
    *(
        (
            rf"(?<![\d.,/^])(\d{{1,9}}(?:\.\d{{1,9}})?) ?{word}\b(?: (?:and )?(\d+)(?![\d.,/]))?",
            partial(_scaled, scale),
        )
        for word, scale in _SCALES.items()
    ),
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


@lru_cache(maxsize=4096)
def plain(typed: str) -> str:
    """`typed` in lower case, with ASCII digits and signs, and words turned into signs."""
    if re.fullmatch(r"[0-9]+(?:[./][0-9]+)?%?", typed):
        return typed  # Most answers are plain already, and there are over a hundred phrases to try.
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
