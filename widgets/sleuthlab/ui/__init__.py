"""The apps. Each shows itself in a notebook. Only this package imports widgets and charts."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sleuthlab.ui.lessons.how_many_questions import HowManyQuestions
    from sleuthlab.ui.lessons.should_i_roll import ShouldIRoll
    from sleuthlab.ui.pad.app import Sketchpad
    from sleuthlab.ui.painter.app import PainterDetective
    from sleuthlab.ui.table.app import BreakingPoint
    from sleuthlab.ui.workshop.app import BotWorkshop

__all__ = [
    "BotWorkshop",
    "BreakingPoint",
    "HowManyQuestions",
    "PainterDetective",
    "ShouldIRoll",
    "Sketchpad",
]

# Every learner pays for a kernel of their own, so each imports only the app that it shows.
_MODULES = {
    "BotWorkshop": "workshop.app",
    "BreakingPoint": "table.app",
    "HowManyQuestions": "lessons.how_many_questions",
    "PainterDetective": "painter.app",
    "ShouldIRoll": "lessons.should_i_roll",
    "Sketchpad": "pad.app",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
