"""The eight lessons. Reading this list imports none of them."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sleuthlab.course.outline import Outline


@dataclass(frozen=True)
class Entry:
    number: int
    slug: str  # Names its notebook, so it never changes.
    title: str
    blurb: str

    @property
    def ages(self) -> str:
        return "12 to 14" if self.number <= 4 else "15 and up"

    @property
    def notebook(self) -> str:
        return f"lessons/{self.number:02}_{self.slug}.ipynb"

    @property
    def shelf(self) -> str:
        """Where a browser keeps its work."""
        return f"lesson-{self.number}"

    @property
    def outline(self) -> "Outline[Any]":
        found: Outline[Any] = import_module(f"sleuthlab.course.lessons.{self.slug}").OUTLINE
        return found


_TITLES = {
    "should_i_roll": (
        "Should I roll?",
        "Roll ten dice, then ten thousand. Are you ever due a six?",
    ),
    "what_is_a_re_roll_worth": (
        "What is a re-roll worth?",
        "Two 50% tries. Does that make it a sure thing?",
    ),
    "how_many_questions": (
        "How many questions find anyone?",
        "Find one face in 16. Then one in a million.",
    ),
    "can_i_draw_from_words_alone": (
        "Can I draw from words alone?",
        "Sketch six parts, and watch 48 faces fall away.",
    ),
    "can_i_trust_the_witness": (
        "Can I trust the witness?",
        "She is usually right, and she says “scar”. Is there one?",
    ),
    "push_or_wait": (
        "Push or wait?",
        "Replay one turn a thousand times. Was it a good call?",
    ),
    "accuse_now": (
        "Accuse now?",
        "Two suspects left, and your rival is closing in.",
    ),
    "is_my_strategy_better": (
        "Is my strategy better?",
        "Your bot won 18 of 30. What does that prove?",
    ),
}
LESSONS = {
    number: Entry(number, slug, *words) for number, (slug, words) in enumerate(_TITLES.items(), 1)
}
