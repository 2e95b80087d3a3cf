"""The interactives of Lesson 3, "How many questions find anyone?"."""

from sleuthlab.ui.scenes.how_many_questions.case import FindCulprit, LineUp
from sleuthlab.ui.scenes.how_many_questions.million import City, Doubling, MindReader
from sleuthlab.ui.scenes.how_many_questions.race import BestQuestion, Race
from sleuthlab.ui.scenes.how_many_questions.tree import QuestionTree, Switches

__all__ = [
    "BestQuestion",
    "City",
    "Doubling",
    "FindCulprit",
    "LineUp",
    "MindReader",
    "QuestionTree",
    "Race",
    "Switches",
]
