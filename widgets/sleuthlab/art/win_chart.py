"""A reviewed game's chance of winning as a line, for a notebook to show."""

from collections.abc import Iterable, Sequence

from sleuthlab.art.palette import EDGE, INK, MUTED, PAPER
from sleuthlab.art.svg import document, text

_WIDTH, _HEIGHT = 560, 190
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 540, 36, 160


def win_chart(chances: Sequence[float], marked_turns: Iterable[int]) -> str:
    """`chances` has the one at the start, then the one after each turn."""
    points = [
        (_LEFT + (_RIGHT - _LEFT) * place / (len(chances) - 1), _height(chance))
        for place, chance in enumerate(chances)
    ]
    title = "Your chance of winning, turn by turn"
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    parts = [
        f"<title>{title}</title>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="10" fill="{PAPER}"/>',
        text(title, _WIDTH / 2, 22, 14),
    ]
    for level in (0, 0.5, 1):
        parts.append(f'<path d="M{_LEFT} {_height(level)}H{_RIGHT}" stroke="{EDGE}"/>')
        parts.append(text(f"{level:.0%}", _LEFT / 2, _height(level) + 4, 12, MUTED))
    parts.append(f'<polyline points="{line}" fill="none" stroke="{INK}" stroke-width="2"/>')
    for turn in marked_turns:
        x, y = points[turn]
        parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="5" fill="{INK}"/>')
        parts.append(text(str(turn), round(x), _HEIGHT - 10, 12, MUTED))
    parts.append(text("Turn", _LEFT / 2, _HEIGHT - 10, 12, MUTED))
    sized = f'<svg role="img" width="{_WIDTH}" style="max-width:100%" '
    return document(_WIDTH, _HEIGHT, *parts).replace("<svg ", sized, 1)


def _height(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * chance
