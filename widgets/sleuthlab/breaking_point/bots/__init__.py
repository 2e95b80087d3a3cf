"""Computer players. Each is called as `bot(view, rng)` and returns a legal move."""

from sleuthlab.breaking_point.bots.beginner import rookie
from sleuthlab.breaking_point.bots.learned import chief
from sleuthlab.breaking_point.bots.playbook import options
from sleuthlab.breaking_point.bots.veteran import sergeant

__all__ = ["chief", "options", "rookie", "sergeant"]
