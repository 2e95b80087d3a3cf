"""Breaking Point: lay melds, break witnesses and name the culprit before your rival does."""

from sleuthlab.breaking_point.game import Game, IllegalMove

__all__ = ["Game", "IllegalMove"]
