"""The coding tasks at the foot of each lesson's notebook, and their checker."""

import math
from collections.abc import Callable
from fractions import Fraction
from numbers import Real

from sleuthlab.course.formulas import written
from sleuthlab.course.syllabus import LESSONS


def check_task(function: Callable[..., object]) -> None:
    """Try a learner's function on the task of the same name, and print how it did."""
    print(_report(function))


def _report(function: Callable[..., object]) -> str:
    name = getattr(function, "__name__", "")
    tasks = (lesson.outline.task for lesson in LESSONS.values())
    task = next((task for task in tasks if task.name == name), None)
    if task is None:
        return (
            "Give me the task's function itself, with its name unchanged and no brackets after it."
        )
    for passed, (arguments, nudge) in enumerate(task.cases):
        call = f"{name}({', '.join(map(str, arguments))})"
        try:
            given = function(*arguments)
        except Exception as error:
            return f"{call} stopped with {type(error).__name__}: {error}"
        if given is None or given is ...:
            return f"{call} gives no answer yet. Make it `return` one, then run this cell again."
        if not isinstance(given, Real):
            return f"{call} should give a number, but it gave {given!r:.60}."
        wanted = task.answer(*arguments)
        if not math.isclose(given, wanted, abs_tol=1e-9):
            shown = f"{wanted:.6g}" if isinstance(wanted, float) else written(Fraction(wanted))
            return (
                f"{passed} of {len(task.cases)} so far. {call} gave {given}, "
                f"and should give {shown}.\n{nudge}"
            )
    return f"Case closed! {name} is right on all {len(task.cases)} tests."
