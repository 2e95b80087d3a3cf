"""A review in whole percentage points that add up, across each turn and down the game."""

from typing import NamedTuple

from sleuthlab.breaking_point.reviewing import Review
from sleuthlab.text import whole_percent


class Entry(NamedTuple):
    before: int
    mine: int
    rival: int
    luck: int
    after: int

    @property
    def parts(self) -> dict[str, int]:
        return {"mine": self.mine, "rival": self.rival, "luck": self.luck}


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "0"


def by_turn(review: Review) -> list[Entry]:
    """The running totals are what is rounded, so errors never pile up. Luck takes what is left."""
    entries = []
    before, mine, rival = whole_percent(review.start), 0.0, 0.0
    for turn in review.turns:
        my_part = whole_percent(mine + turn.my_choices) - whole_percent(mine)
        their_part = whole_percent(rival + turn.rival_choices) - whole_percent(rival)
        after = whole_percent(turn.after)
        luck = after - before - my_part - their_part
        entries.append(Entry(before, my_part, their_part, luck, after))
        before, mine, rival = after, mine + turn.my_choices, rival + turn.rival_choices
    return entries


def in_all(review: Review) -> Entry:
    befores, mine, rival, luck, afters = zip(*by_turn(review), strict=True)
    return Entry(befores[0], sum(mine), sum(rival), sum(luck), afters[-1])


def causes(rival: str) -> dict[str, str]:
    """What each of an entry's parts is called."""
    return {"mine": "Your choices", "rival": f"{rival}’s choices", "luck": "Luck"}
