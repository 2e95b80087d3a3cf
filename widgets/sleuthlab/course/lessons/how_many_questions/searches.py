"""Lesson 3's material: yes/no questions about the line-up, and the searches made with them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.breaking_point.suspects import LINE_UP, Clue, Suspect, Trait
from sleuthlab.course.formulas import questions_for
from sleuthlab.course.luck import Luck

MILLION = 1_000_000
CASES = 1_000
MAX_LEVELS = 5
BITS = questions_for(len(LINE_UP))


@dataclass(frozen=True)
class Ask:
    """A question, and the suspects for whom the answer is yes."""

    words: str
    fits: frozenset[Suspect]

    def left(self, suspects: Iterable[Suspect], culprit: Suspect) -> list[Suspect]:
        return [s for s in suspects if (s in self.fits) == (culprit in self.fits)]


def _about(*clues: Clue) -> Ask:
    words = " and ".join(map(str, clues)).capitalize()
    return Ask(f"{words}?", frozenset(s for s in LINE_UP if s.fits(clues)))


# The keys are stored in saved work.
HALVING = {trait.value: _about(Clue(trait, True)) for trait in Trait}
NARROW = {
    "blonde_glasses": _about(Clue(Trait.HAIR, False), Clue(Trait.GLASSES, True)),
    "blue_beard": _about(Clue(Trait.EYES, False), Clue(Trait.FACIAL_HAIR, True)),
}
NAMING = {f"is_{s.number}": Ask(f"Is it {s.name}?", frozenset([s])) for s in LINE_UP}
ASKS = HALVING | NARROW | NAMING

Keys = Annotated[list[str], Meta(max_length=len(LINE_UP))]
Count = Annotated[int, Meta(ge=1, le=len(LINE_UP) - 1)]


class Searches(Struct):
    case: int = 0
    asked: Keys = []
    flipped: set[int] = set()
    own: Keys = []  # The questions of the learner's last finished case.
    raced: Annotated[list[tuple[Count, Count, Count]], Meta(max_length=CASES)] = []
    widths: list[Count] = []  # Those tried on the slider, the latest last.
    tree: Annotated[list[str], Meta(max_length=MAX_LEVELS)] = []
    code: Annotated[int, Meta(ge=0, lt=len(LINE_UP))] = 0
    cracked: bool = False
    doublings: Annotated[int, Meta(ge=0, le=questions_for(MILLION))] = 0
    reached_million: bool = False
    replies: Annotated[list[bool], Meta(max_length=questions_for(MILLION))] = []

    def __post_init__(self) -> None:
        if not {*self.asked, *self.own, *self.tree} <= ASKS.keys():
            raise ValueError("it holds a question that this lesson does not have")
        if len(set(self.tree)) < len(self.tree):
            raise ValueError("its tree asks the same question twice")

    def culprit(self, seed: int) -> Suspect:
        return Luck(f"{seed} case {self.case}").choice(LINE_UP)

    def left(self, seed: int) -> list[Suspect]:
        left, culprit = list(LINE_UP), self.culprit(seed)
        for key in self.asked:
            left = ASKS[key].left(left, culprit)
        return left

    def race_until(self, count: int, seed: int) -> None:
        """Give more cases to three detectives: one who names, one who halves, and the learner."""
        rng = Luck(f"{seed} race {len(self.raced)}")
        while len(self.raced) < min(count, CASES):
            culprit = rng.choice(LINE_UP)
            naming, halving, own = (search(culprit, plan) for plan in ((), HALVING, self.own))
            self.raced.append((naming, halving, own))


def search(culprit: Suspect, plan: Iterable[str]) -> int:
    """The questions used to find `culprit`: those of `plan` that help, and then names in turn."""
    left, used = list(LINE_UP), 0
    for key in (*plan, *NAMING):
        narrowed = ASKS[key].left(left, culprit)
        used += len(narrowed) < len(left)
        left = narrowed
        if len(left) == 1:
            break
    return used


def mean_left(width: int, crowd: int = len(LINE_UP)) -> Fraction:
    """How many are left, on average, after a question that fits `width` of `crowd`."""
    return Fraction(width, crowd) * width + Fraction(crowd - width, crowd) * (crowd - width)


def code(suspect: Suspect, tree: Sequence[str]) -> str:
    """A suspect's answers to these questions: 1 for yes and 0 for no."""
    return "".join("1" if suspect in ASKS[key].fits else "0" for key in tree)


def groups(tree: Sequence[str]) -> dict[str, list[Suspect]]:
    """The suspects whom these questions cannot tell apart, under their shared code, in order."""
    ordered = sorted(LINE_UP, key=lambda suspect: code(suspect, tree))
    return {bits: list(same) for bits, same in groupby(ordered, lambda s: code(s, tree))}


def still_possible(replies: Iterable[bool]) -> range:
    """What is left of 1 to a million, after these answers to "is it in the upper half?"."""
    left = range(1, MILLION + 1)
    for upper in replies:
        if len(left) > 1:
            left = left[len(left) // 2 :] if upper else left[: len(left) // 2]
    return left
