"""Class lists, as schools' systems and teachers really write them."""

from sleuthlab.classroom.roster.files import MAX_BYTES, open_roster, read_roster
from sleuthlab.classroom.roster.model import MAX_LEARNERS, Learner, PassedOver, Roster, as_csv

__all__ = [
    "MAX_BYTES",
    "MAX_LEARNERS",
    "Learner",
    "PassedOver",
    "Roster",
    "as_csv",
    "open_roster",
    "read_roster",
]
