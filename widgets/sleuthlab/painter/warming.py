"""What is slow the first time, and kept afterwards."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from sleuthlab.painter import hand
from sleuthlab.painter.listening import understand
from sleuthlab.painter.reader import read_poster
from sleuthlab.painter.suspects import PARTS, suspects


def jobs() -> Iterator[Callable[[], object]]:
    """In the order in which a case needs them."""
    for part in PARTS:
        yield partial(understand, part, ["bigg"])
    for suspect in suspects():
        yield suspect.svg
    yield lambda: read_poster(hand.draw(suspects()[0].parts, Random(0)))
