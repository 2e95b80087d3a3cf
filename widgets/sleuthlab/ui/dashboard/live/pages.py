"""The pages that a learner can be at, by notebook."""

from sleuthlab.classroom.games import NOTEBOOK
from sleuthlab.classroom.store.presence import HOME
from sleuthlab.course.syllabus import number_in

GAMES = {
    NOTEBOOK: "Play together",
    "play/breaking_point.ipynb": "Breaking Point",
    "play/painter_detective.ipynb": "Painter Detective",
    "play/sketchpad.ipynb": "Sketch pad",
    "play/bot_workshop.ipynb": "Bot workshop",
}
_TITLES = {HOME: "Home page", **GAMES}


def title(notebook: str) -> str:
    """A browser says which page it is at, so its own words are never shown."""
    if number := number_in(notebook):
        return f"Lesson {number}"
    return _TITLES.get(notebook, "Another page")
