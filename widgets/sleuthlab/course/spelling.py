"""Turns what phones, word processors and other keyboards produce into plain signs and digits."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from functools import partial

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
    "=": "≈~≃≅→⇒➡∴",
    " ": '"“”„«»£$€',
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
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth", *(f"{teen}th" for teen in _UNITS[13:])),
)
_WHOLES = {
    **{word: number for number, word in enumerate(_UNITS)},
    **{word: 10 * ten for ten, word in enumerate(_TENS, 2)},
    "nought": 0,
    "naught": 0,
    "nil": 0,
    "fourty": 40,
    "ninty": 90,
}
_PARTS = {
    **{word: size for size, word in enumerate(_ORDINALS, 1) if size > 2},
    **{f"{word[:-1]}ieth": 10 * ten for ten, word in enumerate(_TENS, 2)},
    **{f"{word}th": scale for word, scale in _SCALES.items()},
    "half": 2,
    "halve": 2,
    "quarter": 4,
    "quater": 4,
    "forth": 4,
    "eigth": 8,
    "nineth": 9,
    "twelth": 12,
    "hundreth": 100,
}
_PART = "|".join(_PARTS)
_SCALE = "|".join(_SCALES)

# In "four twenty fifths" this stands before the 5, which may end a 25 or lie under a 20.
LOOSE_LINE = "⁄"


def _scaled(scale: int, found: re.Match[str]) -> str:
    rest = int(found[2] or 0)
    return f"{(Decimal(found[1]) * scale + rest).normalize():f}" if rest < scale else found[0]


# In order: a later rule may read what an earlier one wrote.
_NUMBER_WORDS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"fifty-fifty", "50 50"),
    (
        rf"\b({'|'.join(_TENS)})[ -]?({'|'.join(_UNITS[1:10])})\b",
        lambda found: str(_WHOLES[found[1]] + _WHOLES[found[2]]),
    ),
    (rf"\b(?:{'|'.join(_WHOLES)})\b", lambda found: str(_WHOLES[found[0]])),
    (
        r"(?:(?<=\d) |\b)point ((?:\d )*\d+)(?![\d/.])",
        lambda found: "." + found[1].replace(" ", ""),
    ),
    (r"(?<=\d) ?k\b", " thousand"),
    (rf"\bhalf a (?=(?:{_SCALE})\b)", "0.5 "),
    (rf"\ba (?=(?:{_SCALE})\b)", "1 "),
    *(
        (
            rf"(?<![\d.,/^])(\d{{1,9}}(?:\.\d{{1,9}})?) ?{word}\b(?: (?:and )?(\d+)(?![\d.,/]))?",
            partial(_scaled, scale),
        )
        for word, scale in _SCALES.items()
    ),
    (rf"(?<=\d) 1[ -](?=(?:{_SCALE})th)", " "),
    (rf"\ban? (?=[2-9]0[ -](?:{'|'.join(_ORDINALS[:9])})\b)", "1 "),
    (r"(?<=\d)[ -]([2-9])0[ -](?:(first)|second)s?\b", lambda f: f"/{f[1]}{1 if f[2] else 2}"),
    (
        rf"(?<=\d[ -])([2-9]0)[ -]({'|'.join(_ORDINALS[2:9])})s?\b",
        lambda found: f"{found[1]}{LOOSE_LINE}{_PARTS[found[2]]}",
    ),
    (rf"\ban? ({_PART})\b", lambda found: f"1/{_PARTS[found[1]]}"),
    (
        rf"(?<=\d)(?: ?chances?)*(?:[ -]?(?:{_PART})s?\b)+",
        lambda found: "".join(f"/{_PARTS[part]}" for part in re.findall(_PART, found[0])),
    ),
    (rf"(?:^|\b(?=half|quarter))({_PART})\b", lambda found: f"1/{_PARTS[found[1]]}"),
    (r"(/ ?\d+)(?:st|nd|rd|th)s?\b", r"\1"),
    (r"(?<![\d./])(?:(\d+)[ -]|an? )(\d+)(?:nd|rd|th)s?\b", lambda f: f"{f[1] or 1}/{f[2]}"),
    (r"(?<=\d) and (?=\d+/\d)", " "),
    (r"per ?cent\b|pct\b|pre?cent\b|persent\b", "%"),
    (r"sqrt ?", "√"),
    (r"(?<![\d.,/])0·(?=\d)", "0."),
)


def plain_characters(typed: str) -> str:
    """`typed` in lower case, with ASCII digits and signs."""
    # Unicode's own folding would make 2² into 22 and 1½ into 11/2, so those go first.
    text = re.sub(f"[{_RAISED}]+[⁄/∕](?=[₀-₉])|[¼-¾⅐-⅟↉]", r" \g<0>", typed.replace("´", "'"))
    text = re.sub(f"[⁺⁻]?[{_RAISED}]+(?![{_RAISED}]*[⁄/∕][₀-₉])", r"^(\g<0>)", text)
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS)
    text = "".join(map(_character, text)).replace("**", "^").replace("\\", "/")
    return " ".join(re.sub(r"-+>|=+>|=+", "=", text).split())


def plain_numbers(text: str) -> str:
    """Plain characters, with every number that is in words put into digits."""
    for phrase, digits in _NUMBER_WORDS if re.search("[a-z·]", text) else ():
        text = re.sub(phrase, digits, text)
    return " ".join(text.split())


def _character(character: str) -> str:
    kind = unicodedata.category(character)
    if kind == "Cf" or character == "\ufe0f":
        return ""
    if character >= "☀" and kind in ("So", "Sk") and character not in "❌❎🚫⛔👎💯🔟\ufffd":
        return " "  # A smiley or a tick.
    return str(int(character)) if character.isdecimal() else character
