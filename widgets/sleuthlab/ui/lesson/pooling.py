"""How to find a piece's outcomes in anyone's stored work."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from sleuthlab.course.pools import Done, Pool
from sleuthlab.ui.lesson.keeping import Keeper
from sleuthlab.ui.pieces.choice import Choice
from sleuthlab.ui.pieces.die import Die
from sleuthlab.ui.pieces.outcomes import plain
from sleuthlab.ui.pieces.simulation import Simulation


def of_outcomes(
    keeper: Keeper,
    piece: Die | Simulation,
    first: int | None,
    each: Callable[[tuple[Any, ...]], object] | None,
) -> Pool:
    """A learner who has yet to make the `first` so many adds nothing."""
    is_die = isinstance(piece, Die)

    def read(done: Done) -> Sequence[Any]:
        kept = _kept(keeper, piece, done, "rolls" if is_die else "results")[:first]
        if isinstance(kept, str):
            kept = [int(digit) if is_die else digit == "1" for digit in kept]
        if not kept or len(kept) < (first or 0):
            return ()
        if isinstance(piece, Die) and not {*kept} <= {*range(1, piece.sides + 1)}:
            return ()
        if not each:
            return list(kept)
        made = plain("What each gives", each(plain("Each outcome", kept)))
        return [] if made is None else [float(made) if isinstance(made, Fraction) else made]

    if isinstance(piece, Die) and not each:
        return Pool("Our rolls", read, xlabel="Face", span=(1, piece.sides))
    return Pool("Our results", read)


def of_choice(keeper: Keeper, choice: Choice) -> Pool:
    """The first pick if there is a right answer, since everyone ends on that. Or else the last."""

    def read(done: Done) -> list[str]:
        tries = _kept(keeper, choice, done, "tries")
        return [str(pick) for pick in (tries[-1:] if choice.answer is None else tries[:1])]

    options = {str(option): str(option).replace("**", "") for option in choice.options}
    return Pool(choice.question.replace("**", "") or "What we chose", read, options)


def _kept(keeper: Keeper, piece: object, done: Done, trait: str) -> Any:
    """A piece that `keep` was not given has no name until its cell has run."""
    progress = done.play.get(keeper.name_of(piece) or "")
    found = progress.get(trait) if isinstance(progress, dict) else None
    return found if isinstance(found, str | list) else ()
