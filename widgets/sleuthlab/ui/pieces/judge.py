"""Which outcomes work, said in one way to every piece."""

import inspect
import reprlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from traitlets import Any as Anything
from traitlets import validate

from sleuthlab.ui.pieces.outcomes import plain
from sleuthlab.ui.pieces.piece import Piece
from sleuthlab.ui.pieces.traits import BadValue, Number, number, whole

_ADVICE = "Say which work, with at_least=4 or works='heads'."
_MOST_FACE = 100


class Judge(Piece):
    """An outcome works if it is `at_least` a number and meets `works`, or else if it is True."""

    at_least = Anything(None, allow_none=True)
    works = Anything(None, allow_none=True)

    def _foreseen(self) -> Iterable[Any]:
        """Outcomes that a function must be able to judge before it is taken."""
        return ()

    @property
    def _is_die(self) -> bool:
        return False

    @property
    def _has_rule(self) -> bool:
        return self.at_least is not None or self.works is not None

    @property
    def _works(self) -> Callable[[Any], bool]:
        return rule(self.works, self.at_least)

    @validate("at_least")
    def _a_least(self, proposal: Any) -> Number | None:
        return None if proposal.value is None else number("at_least", proposal.value)

    @validate("works")
    def _a_rule(self, proposal: Any) -> Any:
        works = read_works(proposal.value)
        if callable(works):
            list(map(rule(works), self._foreseen()))
        elif works is not None and self._is_die:
            for face in works if isinstance(works, tuple) else (works,):
                whole("Each of works", face, 1, _MOST_FACE)
        return works


def read_works(given: object) -> Any:
    """A function, one plain value, or a tuple of them."""
    if callable(given):
        return given
    several = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
    return plain("works", [*given] if several and not hasattr(given, "tolist") else given)  # type: ignore[misc]


def rule(works: Any, at_least: Number | None = None) -> Callable[[Any], bool]:
    meets = None if works is None else _test(works)
    unsaid = meets is None and at_least is None

    def judge(outcome: Any) -> bool:
        try:
            if unsaid:
                return bool((False, True).index(outcome))
            return bool((at_least is None or outcome >= at_least) and (not meets or meets(outcome)))
        except Exception as error:
            cause = _ADVICE if unsaid else f"Python says: {error}"
            raise BadValue(
                f"Cannot tell whether {reprlib.repr(outcome)} worked. {cause}"
            ) from error

    return judge


def _test(works: Any) -> Callable[[Any], object]:
    if not callable(works):
        # (5, 6) is met by a 5 or a 6, and by an outcome that is that very pair.
        return ((works, *works) if isinstance(works, tuple) else (works,)).__contains__
    if _takes_several(works):
        return lambda outcome: works(*outcome) if isinstance(outcome, tuple) else works(outcome)
    return lambda outcome: works(outcome)


def _takes_several(function: Callable[..., object]) -> bool:
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # Some of Python's own have no signature.
        return False
    needed = [p for p in parameters if p.default is p.empty and p.kind < p.KEYWORD_ONLY]
    return len(needed) > 1 or any(p.kind is p.VAR_POSITIONAL for p in needed)
