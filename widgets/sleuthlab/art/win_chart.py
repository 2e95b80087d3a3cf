"""A reviewed game's chance of winning as a line, for a notebook to show."""

from collections.abc import Iterable, Sequence

from sleuthlab.art.chart import Axis, Frame, Plot, numbered, percents
from sleuthlab.art.palette import INK, MUTED
from sleuthlab.art.svg import SANS

_FRAME = Frame(552, 196, 48, 534, 30, 156, SANS, 700, MUTED)


def win_chart(chances: Sequence[float], marked_turns: Iterable[int]) -> str:
    """`chances` has the one at the start, then the one after each turn."""
    title, marked = "Your chance of winning, turn by turn", sorted(set(marked_turns))
    turns = Axis(0, len(chances) - 1, numbered(marked), "Turn")
    plot = Plot(turns, Axis(0, 1, percents(step=50)), title, _FRAME)
    plot.line(range(len(chances)), chances, INK, 2)
    plot.dots(marked, [chances[turn] for turn in marked], INK, 5)
    sized = f'<svg role="img" aria-label="{title}" width="560" style="max-width:100%" '
    return plot.on_paper().replace("<svg ", sized, 1)
