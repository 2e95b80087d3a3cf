"""The cases that learners solved in Lesson 3, with questions of their own choosing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.how_many_questions.searches import ASKS, Searches

Search = tuple[int, ...]  # How many suspects were left as each question was asked.


def still_needed(searches: Iterable[Search]) -> dict[int, list[int]]:
    """By the number of suspects left: how many more questions each search took from there."""
    needed: dict[int, list[int]] = {}
    for search in searches:
        for asked, left in enumerate(search):
            needed.setdefault(left, []).append(len(search) - asked)
    return dict(sorted(needed.items()))


def _last_solved(stored: Any, seed: int) -> list[Search]:
    play = msgspec.convert(stored, Searches)
    if not play.own:
        return []
    # A new case can be opened only once the last is solved.
    solved = play if play.asked == play.own else replace(play, case=play.case - 1)
    left, culprit, sizes = list(LINE_UP), solved.culprit(seed), []
    for key in play.own:
        sizes.append(len(left))
        left = ASKS[key].left(left, culprit)
    if len(left) > 1 or len({*sizes, 1}) <= len(sizes):
        raise ValueError("these questions did not solve its case")
    return [tuple(sizes)]


READERS: Mapping[int, Callable[[Any, int], Sequence[Search]]] = {3: _last_solved}
