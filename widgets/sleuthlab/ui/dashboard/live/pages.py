"""The pages that a learner can be at, by notebook."""

from sleuthlab.classroom.games import NOTEBOOK
from sleuthlab.classroom.store.presence import HOME
from sleuthlab.course.syllabus import LESSONS

GAMES = {
    NOTEBOOK: "Play together",
    "play/breaking_point.ipynb": "Breaking Point",
    "play/painter_detective.ipynb": "Painter Detective",
    "play/sketchpad.ipynb": "Sketch pad",
    "play/bot_workshop.ipynb": "Bot workshop",
}
_LESSONS = {entry.notebook: f"Lesson {number}" for number, entry in LESSONS.items()}
_TITLES = {HOME: "Home page", **GAMES, **_LESSONS}


def title(notebook: str) -> str:
    """A browser says which page it is at, so its own words are never shown."""
    return _TITLES.get(notebook, "Another page")
