"""When an artist draws each part, and so how far the turn of a stroke can be trusted.

Every way of sharing the strokes among the parts is weighed, under several habits at once, by the
forward-backward algorithm. Whichever habit suits the ink comes to count for most.
"""

from typing import NamedTuple

import numpy as np

from sleuthlab.painter.suspects import PARTS
from sleuthlab.painter.trace import Floats, Ints

NO_TURN = -1


class Habit(NamedTuple):
    """Each is a weight, which matters only beside the others."""

    share: float
    # For taking up the part of this turn, or of the turn before, where any other part has 1.
    this_turn: float
    last_turn: float
    # For the next stroke in a turn: more of the same part, a new part, or an earlier one.
    stay: float
    begin: float
    go_back: float


_HABITS = {
    "keeps up": Habit(6, 150, 3, 1, 0.01, 0.0003),
    "keeps up and touches up": Habit(1, 50, 3, 0.85, 0.01, 0.06),
    "is a turn behind": Habit(0.3, 10, 50, 1, 0.15, 0.002),
    "draws a part at a time": Habit(1, 2, 2, 1, 0.15, 0.002),
    "does so and touches up": Habit(0.3, 2, 2, 0.8, 0.15, 0.03),
    "hops about": Habit(0.05, 1.5, 1.5, 0.3, 0.3, 0.25),
}
# For a part that runs on into a new turn, and for going back to the part that is due.
_CARRY_ON = 0.1
_RESUME = 0.3
_OUTLINE_FIRST = 6
_LEFT_OUT = 0.6

_PARTS = np.arange(len(PARTS))
_CONTOUR = PARTS.index("contour")
# A set of parts is a number, with a bit for each.
_SETS = np.arange(2 ** len(PARTS))[:, None]
_HAS = (_SETS >> _PARTS & 1).astype(bool)
_WITH, _WITHOUT = _SETS | 1 << _PARTS, _SETS & ~(1 << _PARTS)


def weighed(looks: Floats, turns: Ints) -> tuple[Floats, Floats]:
    """The chance that each run of strokes is each part, and that each part has no ink at all.

    `looks` is how well each run's ink suits each part, and `turns` is whose turn it was drawn in.
    """
    stay, begin, go_back = (move[:, :, None] * looks[:, None, None] for move in _moves(turns))
    # Going back is counted from every part, so it is taken off for the one already in hand.
    stay = stay - go_back
    # A state is a habit, the set of parts that have been begun, and the part in hand.
    state = np.zeros((len(_HABITS), *_HAS.shape))
    begun = np.zeros(state.shape[:2])
    begun[:, 0] = [habit.share for habit in _HABITS.values()]
    states = []
    for n in range(len(looks)):
        state = state * stay[n] + begun[:, _WITHOUT] * begin[n] + begun[:, :, None] * go_back[n]
        state *= _HAS / state.max()
        begun = state.sum(2)
        states.append(state)
    ending = _LEFT_OUT ** (~_HAS).sum(1)
    sets = begun.sum(0) * ending
    rest = np.broadcast_to(ending[:, None], state.shape)
    chances = np.empty_like(looks)
    for n in reversed(range(len(looks))):
        chances[n] = (states[n] * rest).sum((0, 1))
        changes = np.where(_HAS, rest * go_back[n], rest[:, _WITH, _PARTS] * begin[n])
        rest = rest * stay[n] + changes.sum(2, keepdims=True)
        rest /= rest.max()
    return chances / chances.sum(1, keepdims=True), sets @ ~_HAS / sets.sum()


def _moves(turns: Ints) -> tuple[Floats, Floats, Floats]:
    """The weights of staying, beginning and going back: by run, by habit and by part."""
    _, this_turn, last_turn, stay, begin, go_back = np.array([*_HABITS.values()]).T[:, :, None]
    fresh = np.append(True, turns[1:] != turns[:-1])
    before = np.append(_CONTOUR, turns)[np.maximum.accumulate(fresh * np.arange(len(turns)))]
    before[turns == NO_TURN] = NO_TURN
    is_this, is_last = (turn[:, None, None] == _PARTS for turn in (turns, before))
    fit = np.maximum(np.where(is_this, this_turn, 1), np.where(is_last, last_turn, 1))
    due = fit > fit.sum(2, keepdims=True) / 2
    fit /= fit.mean(2, keepdims=True)
    fresh = fresh[:, None, None]
    begins = fit * np.where(fresh | due, 1, begin)
    begins[0, :, _CONTOUR] *= _OUTLINE_FIRST
    return np.where(fresh, fit * _CARRY_ON, stay), begins, np.where(due, _RESUME, go_back)
