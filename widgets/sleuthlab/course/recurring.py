"""The ways in which schools write a recurring decimal, each turned into 0.1(6)."""

import re
from collections.abc import Iterator

MAX_BLOCK = 20
MAX_UNSEEN_BLOCK = 6  # That of a seventh, which may be typed just once.

# Each follows a decimal whose recurring digits are not picked out. Dots need not mean a repeat.
SAID, DOTS = "↻", "…"
UNMARKED = re.compile(rf"([.,])(\d+)([{SAID}{DOTS}])")

_ABOVE = "\u0304\u0305\u0307\u0332\u030a"  # Bars and dots that sit on the digit before them.
_WORD = r"(?:re-?o?c+ur+(?:ing|ent|s)?|rec|repeat(?:ing|ed|er|s)?|rep|periodic|for ?ever)"
_SIGN = r"(?:dot|bar|line)"
_ON = r"(?: (?:on top(?: of)?|on|over|above))"
_DECIMAL = r"([.,]\d+)( ?%)?"
_SPELLINGS = (
    (rf"([.,]\d*) [{_ABOVE}](\d+)(?! ?[\d{_ABOVE}])", r"\1(\2)"),
    (rf"(?<=\d) (?=[{_ABOVE}])", ""),
    (r"([.,]\d*)[r_](\d+)_?", r"\1(\2)"),
    (rf"{_DECIMAL} ?(?:\.\.+|,? ?(?:etc|and so on)\b)", rf"\1{DOTS}\2"),
    (
        rf"{_DECIMAL}{DOTS}?( ?%)? ?(\()?"
        rf"(?:{_WORD}|r|'$|(?:with a )?{_SIGN}(?:{_ON}(?: it)?)?)(?![a-z])(?(4)\))",
        rf"\1{SAID}\2\3",
    ),
)
# As in "0.83 with the 3 recurring" and "0.83 (dot over the 3)".
_NAMED = re.compile(
    rf"([.,]\d*?)(\d+)( ?%)?(?:,? | ?(\())(?:with )?"
    rf"(?:(?:the )?\2 (?:is )?{_WORD}|(?:an? )?{_SIGN}s?{_ON} (?:the )?\2)\b(?(4)\))"
)


def marked(text: str) -> str:
    """Plain text with its recurring digits in brackets, or else followed by SAID or DOTS."""
    text = _NAMED.sub(r"\1(\2)\3", text)
    for spelling, mark in _SPELLINGS:
        text = re.sub(spelling, mark, text)
    text = re.sub(rf"([.,]\d*?)(\d[{_ABOVE}](?:\d*\d[{_ABOVE}])*)", _bracketed, text)
    text = re.sub(rf"([.,]\d*\(\d+\)(?: ?%)?) ?(?:{_WORD}\b|\.\.+)", r"\1", text)
    if re.search(rf"\d ?%? ?{_WORD}\b|\d[{_ABOVE}]", text):
        raise ValueError("Only digits after the point can recur. Type it as in 33.3 recurring.")
    return text


def _bracketed(found: re.Match[str]) -> str:
    return f"{found[1]}({''.join(filter(str.isdecimal, found[2]))})"


def evident_block(digits: str) -> int | None:
    """How many of the last digits recur, if they are seen to: 1 in 1666, and 2 in 2727."""

    def repeated(size: int) -> int:
        pairs = list(zip(digits[::-1], digits[::-1][size:], strict=False))
        return next((at for at, (a, b) in enumerate(pairs) if a != b), len(pairs))

    sizes = [size for size in range(1, MAX_BLOCK + 1) if repeated(size) >= min(size, 3)]
    return 1 if len(digits) == 1 else max(sizes, key=repeated, default=None)


def bracketings(text: str) -> Iterator[str]:
    """`text` with each choice of the digits that recur, the likeliest first."""

    def bracketed(size: int | None) -> str:
        def one(found: re.Match[str]) -> str:
            block = found[2][-(size or evident_block(found[2]) or 1) :]
            return f"{found[1]}{found[2].removesuffix(block)}({block})"

        return UNMARKED.sub(one, text)

    longest = max((len(found[2]) for found in UNMARKED.finditer(text)), default=0)
    sizes = range(1, min(longest, MAX_UNSEEN_BLOCK) + 1)
    yield from dict.fromkeys(map(bracketed, (None, *sizes)))
