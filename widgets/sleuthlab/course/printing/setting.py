"""Sets words and shapes in blocks that know their height. Lengths are millimetres, with y down.

Nothing here touches a PDF, so a page can be tried in several sizes of type at little cost.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, groupby, takewhile

from sleuthlab.painter.printing.press import BOLD, POINTS_PER_MM, SANS, letter_widths

BLACK, GREY, FAINT, TINT, WHITE = "#000000", "#505050", "#b4b4b4", "#e8e8e8", "#ffffff"
# DejaVu is wide. Its own condensed cut, which is not installed, is narrower by this much.
NARROWING = 0.9
MISSING = "□"

_LEADING = 1.3
_SPACES = {(" ", 0), (" ", 1)}


@dataclass(frozen=True)
class Style:
    points: float
    face: str = SANS
    colour: str = BLACK

    @property
    def size(self) -> float:
        return self.points / POINTS_PER_MM

    @property
    def bold(self) -> "Style":
        return replace(self, face=BOLD) if self.face == SANS else self

    @property
    def grey(self) -> "Style":
        return replace(self, colour=GREY)

    def width(self, text: str) -> float:
        widths = letter_widths(self.face)
        return sum(widths.get(sign, widths[MISSING]) for sign in text) * self.size * NARROWING


@dataclass(frozen=True)
class Run:
    """Words in one style. It is placed by the start of its baseline."""

    text: str
    style: Style


@dataclass(frozen=True)
class Panel:
    width: float
    height: float
    fill: str = WHITE
    outline: float = 0.25
    radius: float = 0


@dataclass(frozen=True)
class Rule:
    across: float
    down: float = 0
    weight: float = 0.2
    colour: str = BLACK


@dataclass(frozen=True)
class Art:
    svg: str
    side: float


Mark = Run | Panel | Rule | Art


@dataclass(frozen=True)
class Block:
    height: float
    marks: tuple[tuple[float, float, Mark], ...] = ()

    def at(self, x: float, y: float = 0) -> "Block":
        return Block(self.height + y, tuple((x + a, y + b, mark) for a, b, mark in self.marks))

    def split(self, room: float) -> tuple["Block", "Block"]:
        """What fits in `room`, and the rest, which keeps some space above its first line."""
        head = tuple(placed for placed in self.marks if placed[1] <= room)
        rest = tuple(placed for placed in self.marks if placed[1] > room)
        return Block(room, head), Block(self.height, rest).at(0, 5 - room)


def shape(mark: Mark, height: float = 0) -> Block:
    return Block(height, ((0, 0, mark),))


def overlay(*blocks: Block) -> Block:
    return Block(max(b.height for b in blocks), tuple(m for b in blocks for m in b.marks))


def stack(blocks: Iterable[Block], gap: float = 0) -> Block:
    placed: list[Block] = []
    for block in blocks:
        placed.append(block.at(0, placed[-1].height + gap if placed else 0))
    return overlay(Block(0), *placed)


def label(text: str, style: Style, align: float = 0) -> Block:
    """One line. An `align` of 0 starts it at x = 0, a half centres it, and 1 ends it there."""
    run = (-align * style.width(text), style.size, Run(text, style))
    return Block(style.size * _LEADING, (run,))


@lru_cache(maxsize=512)
def paragraph(text: str, width: float, style: Style) -> Block:
    """Wrapped to `width`, with **this** in bold. Nothing else has a special meaning."""
    faces = (style, style.bold)
    parts = unicodedata.normalize("NFC", text).split("**")
    signs = [(sign, at % 2) for at, part in enumerate(parts) for sign in part]
    widths = {(sign, bold): faces[bold].width(sign) for sign, bold in set(signs) | _SPACES}

    def length(some: list[tuple[str, int]]) -> float:
        return sum(map(widths.__getitem__, some))

    def words() -> Iterator[list[tuple[str, int]]]:
        for is_space, group in groupby(signs, lambda pair: pair[0].isspace()):
            word = [] if is_space else list(group)
            while word:
                reach = accumulate(widths[sign] for sign in word)
                fits = max(1, len(list(takewhile(lambda end: end <= width, reach))))
                yield word[:fits]
                word = word[fits:]

    lines: list[list[tuple[str, int]]] = []
    used = width
    for word in words():
        spaced = [(" ", word[0][1]), *word]
        used += length(spaced)
        if used <= width:
            lines[-1] += spaced
        else:
            lines.append(word)
            used = length(word)
    return stack(_line(line, faces) for line in lines)


def _line(signs: list[tuple[str, int]], faces: tuple[Style, Style]) -> Block:
    runs, x = [], 0.0
    for bold, group in groupby(signs, lambda pair: pair[1]):
        text = "".join(sign for sign, _ in group)
        runs.append(label(text, faces[bold]).at(x))
        x += faces[bold].width(text)
    return overlay(*runs)


def hanging(lead: str, indent: float, text: str, width: float, style: Style) -> Block:
    """A paragraph with a bullet, a number or a short heading out to its left."""
    return overlay(
        paragraph(lead, indent - 1, style.bold), paragraph(text, width - indent, style).at(indent)
    )
