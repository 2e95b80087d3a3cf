"""The kinds of picture that a question or a step can show, each drawn from a few whole numbers."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple


class Kind(NamedTuple):
    """How many numbers it takes, and of what size."""

    fewest: int
    most: int
    largest: int
    smallest: int = 1
    drawn_in: str = ""  # A package of `sleuthlab.ui.scenes`, unless it is one of the common ones.


KINDS = {
    "gap": Kind(2, 2, 24),
    "dice": Kind(1, 12, 6),
    "faces": Kind(1, 2, 20),
    "crowd": Kind(1, 2, 1024, 0),
    "switches": Kind(1, 1, 12),
    "venn": Kind(4, 4, 10_000, -1),
    "table": Kind(4, 4, 10_000, -1),
    "cards": Kind(2, 2, 32, 0),
    "sixes": Kind(2, 2, 120, 0),
    "hand": Kind(3, 3, 6, 0, "what_is_a_re_roll_worth"),
    "grid": Kind(1, 1, 6, 1, "what_is_a_re_roll_worth"),
    "tree": Kind(2, 2, 100, 1, "what_is_a_re_roll_worth"),
    "holes": Kind(2, 2, 32, 1, "can_i_draw_from_words_alone"),
    "kinds": Kind(1, 6, 12, 1, "can_i_draw_from_words_alone"),
    "split": Kind(1, 1, 100, 1, "can_i_draw_from_words_alone"),
    "apart": Kind(2, 2, 16, 1, "can_i_draw_from_words_alone"),
    "two-way": Kind(4, 4, 10_000, 0, "can_i_trust_the_witness"),
    "witnesses": Kind(1, 5, 100, 1, "can_i_trust_the_witness"),
    "race": Kind(1, 2, 9, 1, "push_or_wait"),
    "fork": Kind(3, 3, 100, -100, "push_or_wait"),
    "percent-fork": Kind(3, 3, 100, 0, "push_or_wait"),
    "rolls": Kind(2, 2, 6, 1, "accuse_now"),
    "lists": Kind(2, 2, 32, 1, "accuse_now"),
    "record": Kind(2, 2, 100, 0, "is_my_strategy_better"),
    "match": Kind(0, 1, 1_000_000, 1, "is_my_strategy_better"),
    "twins": Kind(1, 1, 200, 1, "is_my_strategy_better"),
}


def renamed_in(lesson: int) -> Mapping[str, str]:
    """Teachers' copies of Lesson 7's questions say "race" for its lists."""
    return {"race": "lists"} if lesson == 7 else {}


def kinds_in(lesson: int) -> Mapping[str, Kind]:
    return KINDS | {old: KINDS[new] for old, new in renamed_in(lesson).items()}


def check_picture(name: str, values: Sequence[Fraction | int], kinds: Mapping[str, Kind]) -> None:
    if name not in kinds:
        raise ValueError(f"the kinds of picture are {', '.join(kinds)}")
    fewest, most, largest, smallest, _ = kinds[name]
    if not fewest <= len(values) <= most:
        count = fewest if fewest == most else f"{fewest} to {most}"
        raise ValueError(f"a {name} picture is drawn from {count} numbers")
    if not all(value == int(value) and smallest <= value <= largest for value in values):
        raise ValueError(f"a {name} picture takes whole numbers from {smallest} to {largest}")
