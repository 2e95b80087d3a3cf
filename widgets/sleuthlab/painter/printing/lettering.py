"""Words that our typefaces cannot print, as a browser has drawn them with its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Phrase(NamedTuple):
    """It has no space in it, so nothing beyond it can change its shape."""

    text: str
    face: str  # The one that it stands among.
    colour: str
    right_to_left: bool


class Ink(NamedTuple):
    """A picture, placed in ems from the left end of a baseline, with y down.

    `colours` (RGB) and `opacity` are rows of pixels, filtered and deflated as in a PNG.
    """

    left: float
    top: float
    width: float
    height: float
    columns: int
    rows: int
    colours: bytes
    opacity: bytes


class Piece(NamedTuple):
    """Part of a phrase, `width` ems long. A line may break between two pieces."""

    text: str
    width: float
    ink: Ink | None


@dataclass(frozen=True, eq=False)
class Lettering:
    """Lay a document out with it. If it then has any `wanted`, have them drawn and start again."""

    drawn: Mapping[Phrase, Sequence[Piece]] = field(default_factory=dict)
    wanted: set[Phrase] = field(default_factory=set)

    def pieces(self, phrase: Phrase) -> Sequence[Piece]:
        if phrase in self.drawn:
            return self.drawn[phrase]
        self.wanted.add(phrase)
        return [Piece(phrase.text, len(phrase.text) / 2, None)]
