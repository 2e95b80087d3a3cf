"""A finished game split into choices and luck, with reasons, hints and replays.

The model needs numpy, so it is imported only when something is judged.
"""

from sleuthlab.breaking_point.reviewing.accounts import review, review_in_steps
from sleuthlab.breaking_point.reviewing.advice import Hint, explain, hint
from sleuthlab.breaking_point.reviewing.moments import Moment, Turn
from sleuthlab.breaking_point.reviewing.replays import MOST_REPLAYS, Replays
from sleuthlab.breaking_point.reviewing.report import Review

__all__ = [
    "MOST_REPLAYS",
    "Hint",
    "Moment",
    "Replays",
    "Review",
    "Turn",
    "explain",
    "hint",
    "review",
    "review_in_steps",
]
