"""Text in any script as a row of signs: letters from our typefaces, and pieces from a browser."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sleuthlab.painter.printing.lettering import Ink, Lettering, Phrase
from sleuthlab.painter.printing.typefaces import letter_widths

_ZERO_WIDTH_SPACE, _JOINER = "\u200b", "\u200d"
# Besides accents and vowel signs: the joiners, skin tones, and the tags that spell a flag.
_CLINGS = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_ISOLATED = re.compile("[\u2066-\u2068].*?\u2069")
_TURNS = {"R", "AL", "AN", "RLE", "RLO", "RLI"}


class Sign(NamedTuple):
    """`width` is in ems. `level` is Unicode's embedding level, which is odd from right to left."""

    text: str
    face: str
    width: float
    level: int = 0
    drawn: bool = False  # By a browser, which gives the `ink`.
    ink: Ink | None = None

    @property
    def gap(self) -> bool:
        """Whether a line may break here."""
        return self.text in (" ", "")


class _Cluster(NamedTuple):
    text: str
    face: str
    level: int


def spell(
    spans: Sequence[tuple[str, str]], colour: str, lettering: Lettering, narrowing: float = 1
) -> list[Sign]:
    """Each of `spans` is a text and its face. The signs are in the order of reading."""
    spans = [(unicodedata.normalize("NFC", text), face) for text, face in spans]

    def ours(text: str, face: str, level: int) -> list[Sign]:
        widths = letter_widths(face)
        return [Sign(letter, face, widths[letter] * narrowing, level) for letter in text]

    if all(letter_widths(face).keys() >= set(text) for text, face in spans):
        return [sign for text, face in spans for sign in ours(text, face, 0)]
    signs: list[Sign] = []
    for (face, level, printable), group in groupby(_words(spans), _setting):
        text = "".join(word.text for word in group)
        if printable:
            signs += ours(text, face, level)
            continue
        for part in filter(None, text.split(_ZERO_WIDTH_SPACE)):
            for piece in lettering.pieces(Phrase(part, face, colour, level % 2 == 1)):
                signs.append(Sign(piece.text, face, piece.width, level, True, piece.ink))
                signs.append(Sign("", face, 0, level))
        if signs and not signs[-1].text and not text.endswith(_ZERO_WIDTH_SPACE):
            signs.pop()
    return signs


def reads_leftwards(text: str) -> bool:
    """As its first letter does, outside any part that is isolated."""
    kinds = map(unicodedata.bidirectional, _ISOLATED.sub("", text) or text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def placed(line: Sequence[Sign]) -> Iterator[tuple[float, Sign]]:
    """From left to right, each after its x in ems, with neighbours of one typeface joined up."""
    for level in range(max((sign.level for sign in line), default=0), 0, -1):
        line = _turned(line, level)
    x = 0.0
    for (face, drawn), group in groupby(line, lambda sign: (sign.face, sign.drawn)):
        signs = list(group)
        if not drawn:
            signs = [Sign("".join(s.text for s in signs), face, sum(s.width for s in signs))]
        for sign in signs:
            if sign.text.strip():
                yield x, sign
            x += sign.width


def _turned(line: Sequence[Sign], level: int) -> list[Sign]:
    """With each stretch that is at `level` or deeper the other way round."""
    stretches = groupby(line, lambda sign: sign.level >= level)
    return [sign for deep, some in stretches for sign in list(some)[:: -1 if deep else 1]]


def _setting(word: _Cluster) -> tuple[str, int, bool]:
    """From right to left even a bracket is the browser's, since it has to be mirrored."""
    text, face, level = word
    printable = text == " " or (level % 2 == 0 and letter_widths(face).keys() >= set(text))
    return face, level, printable


def _words(spans: Sequence[tuple[str, str]]) -> Iterator[_Cluster]:
    """Letters of one script stay together, so that a word is never in two typefaces."""

    def kind(numbered: tuple[int, _Cluster]) -> tuple[str, int, str | int]:
        at, (text, face, level) = numbered
        return face, level, unicodedata.name(text[0], "?").split()[0] if text[0].isalpha() else at

    for (face, level, _), group in groupby(enumerate(_clusters(spans)), kind):
        yield _Cluster("".join(cluster.text for _, cluster in group), face, level)


def _clusters(spans: Sequence[tuple[str, str]]) -> list[_Cluster]:
    """Each sign with whatever clings to it. Those that only steer the text are left out."""
    letters = [(" " if sign.isspace() else sign, face) for text, face in spans for sign in text]
    levels = _levels("".join(sign for sign, _ in letters))
    clusters: list[_Cluster] = []
    for at, (sign, face) in enumerate(letters):
        kind, last = unicodedata.category(sign), clusters[-1].text if clusters else " "
        clings = kind.startswith("M") or _CLINGS.match(sign) or last.endswith(_JOINER)
        if clings and " " not in (last, sign):
            clusters[-1] = clusters[-1]._replace(text=last + sign)
        elif kind not in ("Cc", "Cf", "Cs") or sign == _ZERO_WIDTH_SPACE:
            clusters.append(
                _Cluster(sign, face, levels.get(at, clusters[-1].level if clusters else 0))
            )
    return clusters


def _levels(text: str) -> dict[int, int]:
    if _TURNS.isdisjoint(map(unicodedata.bidirectional, text)):
        return {}
    from fpdf.bidi import BidiParagraph

    return {c.character_index: c.embedding_level for c in BidiParagraph(text).get_characters()}
