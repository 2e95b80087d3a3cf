"""The coding tasks at the foot of each lesson's notebook, and their checker."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from numbers import Real
from typing import Protocol
from weakref import WeakKeyDictionary

from sleuthlab.course.formulas import written
from sleuthlab.course.outline import Task
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.course.work import Checked

_TOLERANCE = 1e-9
_PLACES = range(1, 10)
_NO_ANSWER = "{call} gives no answer yet. Make it `return` one, then run this cell again."


class OpenLesson(Protocol):
    @property
    def coding_task(self) -> Task | None: ...

    def task_checked(self, checked: Checked) -> None: ...


# Those of this kernel, the oldest first.
_open: WeakKeyDictionary[OpenLesson, None] = WeakKeyDictionary()


def listen_for_tasks(lesson: OpenLesson) -> None:
    _open[lesson] = None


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
    """Try a learner's function on the task of the same name, and print how it did.

    If that task's lesson is open in this kernel, the best result goes in its hand-in.
    """
    name = getattr(function, "__name__", "")
    for lesson, task in _tasks():
        if task and task.name == name:
            says, checked = _report(function, task)
            print(says)
            if lesson and checked:
                lesson.task_checked(checked)
                print("Your best result goes in your hand-in.")
            return
    print("Give me the task's function itself, with its name unchanged and no brackets after it.")


def _tasks() -> Iterator[tuple[OpenLesson | None, Task | None]]:
    """A teacher's copy of a lesson may have other tests under the same name, so it comes first."""
    yield from ((lesson, lesson.coding_task) for lesson in reversed([*_open]))
    yield from ((None, entry.outline.task) for entry in LESSONS.values())


def _report(function: Callable[..., object], task: Task) -> tuple[str, Checked | None]:
    """What to say, and the result, unless the function has yet to be written."""
    tried: list[_Case] = []
    stopped = None
    for case in task.cases:
        call = f"{task.name}({', '.join(map(str, case.given))})"
        given = _called(function, case.given, call)
        if given is None and not tried:
            return _NO_ANSWER.format(call=call), None
        if given is None or isinstance(given, str):
            stopped = given or _NO_ANSWER.format(call=call)
            break
        tried.append(_Case(call, given, case.answer, case.nudge))
    tests = len(task.cases)
    passed = next((at for at, case in enumerate(tried) if not case.right), len(tried))
    says = (
        (not stopped and _only_rounding(tried))
        or _first_fault(tried, tests)
        or stopped
        or f"Case closed! {task.name} is right on all {tests} tests."
    )
    return says, Checked(task.name, passed, tests)


def _called(
    function: Callable[..., object], arguments: Sequence[object], call: str
) -> Real | str | None:
    """The number that it gives, None for nothing at all, or else what went wrong."""
    try:
        given = function(*arguments)
    except Exception as error:
        return f"{call} stopped with {type(error).__name__}: {error}"
    if given is None or given is ...:
        return None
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
