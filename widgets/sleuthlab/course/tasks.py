"""The coding tasks at the foot of each lesson's notebook, and their checker."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from numbers import Real

from sleuthlab.course.formulas import questions_for, written


@dataclass(frozen=True)
class Task:
    answer: Callable[..., Fraction | int]
    cases: tuple[tuple[tuple[int, ...], str], ...]  # Arguments, and a nudge if they go wrong.


_TASKS = {
    "chance_to_fail": Task(
        lambda gap, sides: Fraction(sum(face < gap for face in range(1, sides + 1)), sides),
        (
            ((3, 8), "A roll fails when it is less than the gap. Which faces are those?"),
            ((7, 10), "A roll equal to the gap is enough, so it does not fail."),
            ((2, 20), "Use `sides` for the number of faces."),
            ((12, 12), "Only the top face works here."),
            ((9, 4), "No face is enough here, and a chance is never more than 1."),
            ((0, 8), "With no gap nothing can fail, and a chance is never less than 0."),
        ),
    ),
    "questions_needed": Task(
        questions_for,
        (
            ((8,), "Count the halvings that it takes to get down to one."),
            ((2,), "One question tells two people apart."),
            ((5,), "With an odd number, plan for the bigger half."),
            ((100,), "With an odd number, plan for the bigger half."),
            ((1,), "With one suspect there is nothing left to ask."),
            ((513,), "One more than a power of two needs one more question."),
        ),
    ),
}


def check_task(function: Callable[..., object]) -> None:
    """Try a learner's function on the task of the same name, and print how it did."""
    print(_report(function))


def _report(function: Callable[..., object]) -> str:
    name = getattr(function, "__name__", "")
    if name not in _TASKS:
        return f"Give me the function itself, with no brackets after it: {' or '.join(_TASKS)}."
    task = _TASKS[name]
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
        wanted = Fraction(task.answer(*arguments))
        if not math.isclose(given, wanted, abs_tol=1e-9):
            return (
                f"{passed} of {len(task.cases)} so far. {call} gave {given}, "
                f"and should give {written(wanted)}.\n{nudge}"
            )
    return f"Case closed! {name} is right on all {len(task.cases)} tests."
