"""The interactives of Lesson 1, "Should I roll?"."""

from sleuthlab.ui.scenes.should_i_roll.counting import AnyDie, CountFaces, EveryGap, Ladder
from sleuthlab.ui.scenes.should_i_roll.rolling import RollTray, Search, Witness

__all__ = ["AnyDie", "CountFaces", "EveryGap", "Ladder", "RollTray", "Search", "Witness"]
