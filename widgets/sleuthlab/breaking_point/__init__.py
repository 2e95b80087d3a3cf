"""Breaking Point: lay melds, break witnesses and name the culprit before your rival does."""

from sleuthlab.breaking_point.duelling import duel
from sleuthlab.breaking_point.game import Game, IllegalMove
from sleuthlab.breaking_point.reviewing import review

__all__ = ["Game", "IllegalMove", "duel", "review"]
