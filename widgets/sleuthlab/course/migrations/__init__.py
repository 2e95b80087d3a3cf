"""The file of a learner's work on a lesson, and the way to it from each earlier format.

In format 1 of Lessons 1 to 8, `play` had a shape of that lesson's own. Each `lesson_NN` here turns
it into what the lesson's notebook keeps, by name.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from sleuthlab.course.work import DAMAGED, MAX_BYTES, Work
from sleuthlab.saves import Format


@cache
def format_of(lesson: int) -> Format[Work]:
    kind, module = f"Lesson {lesson} case file", f"{__name__}.lesson_{lesson:02}"
    if not find_spec(module):
        return Format(kind, 1, Work, MAX_BYTES)

    def migrate(work: dict[str, Any]) -> dict[str, Any]:
        play, seed = work["play"], work["seed"]
        try:
            return {**work, "play": import_module(module).kept(play, seed)}
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            return {**work, "play": {DAMAGED: play}}

    return Format(kind, 2, Work, MAX_BYTES, (migrate,))


def fields(play: Mapping[str, Any], *names: str, **renamed: str) -> dict[str, Any]:
    """Those that it has. `renamed` is by the new name."""
    pairs = {**{name: name for name in names}, **renamed}
    return {new: play[old] for new, old in pairs.items() if old in play}


def swept(tried: list[Any] | None) -> dict[str, Any]:
    """What a `Sweep` keeps, from a slider's stops with the latest last."""
    return {"value": tried[-1], "tried": tried} if tried else {}
