"""The coding tasks at the foot of each lesson's notebook, and their checker."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from numbers import Real

from sleuthlab.course.formulas import written
from sleuthlab.course.syllabus import LESSONS

_TOLERANCE = 1e-9
_PLACES = range(1, 10)


@dataclass(frozen=True)
class _Case:
    call: str
    given: Real
    wanted: Fraction
    nudge: str

    @property
    def miss(self) -> float:
        """How far it falls short."""
        try:
            return float(self.wanted) - float(self.given)
        except OverflowError:
            return math.inf

    @property
    def right(self) -> bool:
        return abs(self.miss) <= _TOLERANCE * max(1, abs(float(self.wanted)))

    @property
    def rounded(self) -> bool:
        """Whether it is the answer to a few decimal places."""
        return any(
            abs(self.miss) < 10**-places - _TOLERANCE / 10
            and math.isclose(self.given, round(float(self.given), places), abs_tol=1e-15)
            and self.wanted != round(self.wanted, places)
            for places in _PLACES
        )

    @property
    def unrounded(self) -> bool:
        """Whether rounding it up gives the answer, which is a count."""
        return self.wanted > 1 and self.wanted % 1 == 0 and 0 < self.miss < 1

    @property
    def fault(self) -> str:
        return f"{self.call} gave {self.given}, and should give {written(self.wanted)}."


def check_task(function: Callable[..., object]) -> None:
    """Try a learner's function on the task of the same name, and print how it did."""
    print(_report(function))


def _report(function: Callable[..., object]) -> str:
    name = getattr(function, "__name__", "")
    tasks = (lesson.outline.task for lesson in LESSONS.values())
    task = next((task for task in tasks if task and task.name == name), None)
    if task is None:
        return (
            "Give me the task's function itself, with its name unchanged and no brackets after it."
        )
    tried: list[_Case] = []
    for case in task.cases:
        arguments = case.given
        call = f"{name}({', '.join(map(str, arguments))})"
        given = _called(function, arguments, call)
        if isinstance(given, str):
            # An earlier wrong answer comes first.
            return _first_fault(tried, len(task.cases)) or given
        tried.append(_Case(call, given, case.answer, case.nudge))
    return (
        _only_rounding(tried)
        or _first_fault(tried, len(tried))
        or f"Case closed! {name} is right on all {len(tried)} tests."
    )


def _called(function: Callable[..., object], arguments: Sequence[object], call: str) -> Real | str:
    """The number that it gives, or what to say if it gives none."""
    try:
        given = function(*arguments)
    except Exception as error:
        return f"{call} stopped with {type(error).__name__}: {error}"
    if given is None or given is ...:
        return f"{call} gives no answer yet. Make it `return` one, then run this cell again."
    if not isinstance(given, Real):
        return f"{call} should give a number, but it gave {given!r:.60}."
    return given


def _first_fault(tried: Sequence[_Case], total: int) -> str | None:
    for passed, case in enumerate(tried):
        if not case.right:
            return f"{passed} of {total} so far. {case.fault}\n{case.nudge}"
    return None


def _only_rounding(tried: Sequence[_Case]) -> str | None:
    wrong = [case for case in tried if not case.right]
    if wrong and all(case.rounded for case in wrong):
        return (
            f"Your method is right, and rounding is the only fault. {wrong[0].fault}\n"
            "Return the number without rounding it."
        )
    if wrong and all(case.unrounded for case in wrong):
        return (
            f"Your method is right, and rounding is the only fault. {wrong[0].fault}\n"
            "The answer is a whole number. Round it up with `math.ceil`."
        )
    return None
