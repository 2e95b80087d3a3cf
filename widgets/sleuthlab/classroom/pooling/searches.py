"""The cases that learners solved in Lesson 3, with questions of their own choosing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import msgspec

from sleuthlab.course.lessons.how_many_questions.searches import Solved

Search = tuple[int, ...]  # How many suspects were left as each question was asked.


def still_needed(searches: Iterable[Search]) -> dict[int, list[int]]:
    """By the number of suspects left: how many more questions each search took from there."""
    needed: dict[int, list[int]] = {}
    for search in searches:
        for asked, left in enumerate(search):
            needed.setdefault(left, []).append(len(search) - asked)
    return dict(sorted(needed.items()))


def _last_solved(stored: Any, seed: int) -> list[Search]:
    sizes = msgspec.convert(stored, Solved).case.last_solved(seed)
    if not sizes:
        return []
    if sizes[-1] > 1 or len({*sizes}) < len(sizes):
        raise ValueError("these questions did not solve its case")
    return [tuple(sizes[:-1])]


READERS: Mapping[int, Callable[[Any, int], Sequence[Search]]] = {3: _last_solved}
