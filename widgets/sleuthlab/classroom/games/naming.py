"""What the players in a room are called. No computer player has the name of anyone in the class."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from sleuthlab.text import one_line

MAX_NAME = 16


@lru_cache(maxsize=2_000)
def _words(name: str) -> frozenset[str]:
    """So that Esmé counts as Esme."""
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return frozenset(re.findall(r"[^\W\d_]+", "".join(letters).casefold()))


def taken(names: Iterable[str], pupils: Iterable[str]) -> set[str]:
    """Those of the computer's `names` that are any part of a pupil's."""
    words = frozenset[str]().union(*map(_words, pupils))
    return {name for name in names if _words(name) <= words}


def of_the_departed(place: int) -> str:
    """For the seat of someone who is no longer in the class. Their moves are still a person's."""
    return f"Player {place + 1}"


def of_a_computer(place: int, usual: str, pupils: Iterable[str]) -> str:
    """A pupil of that name may have joined since the deal."""
    return f"Computer {place + 1}" if taken([usual], pupils) else usual


def shortened(names: Sequence[str]) -> list[str]:
    """A long name becomes a first name and an initial, unless another would then be the same."""

    def brief(name: str) -> str:
        words = name.split()
        return f"{words[0]} {words[-1][0]}" if len(name) > MAX_NAME and words[1:] else name

    short = [brief(name) for name in names]
    return [
        one_line(each if short.count(each) == 1 else name, MAX_NAME)
        for name, each in zip(names, short, strict=True)
    ]
