"""The teacher's plan of each lesson, from lesson_data/plan_NN.toml."""

from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab import data
from sleuthlab.course.formulas import fill

# A plan of our length prints on one page. A longer one runs on.
Line = Annotated[str, Meta(min_length=1, max_length=240)]
Lines = Annotated[list[Line], Meta(min_length=1, max_length=4)]


def _filled(lines: list[str]) -> list[str]:
    return [fill(line, {}) for line in lines]


class Part(Struct, forbid_unknown_fields=True):
    minutes: Annotated[int, Meta(ge=1, le=600)]
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    what: Line

    def __post_init__(self) -> None:
        self.what = fill(self.what, {})


class KeyQuestion(Struct, forbid_unknown_fields=True):
    ask: Line
    listen_for: Line

    def __post_init__(self) -> None:
        self.ask, self.listen_for = _filled([self.ask, self.listen_for])


class LikelyMistake(Struct, forbid_unknown_fields=True):
    sounds_like: Line
    reply: Line

    def __post_init__(self) -> None:
        self.sounds_like, self.reply = _filled([self.sounds_like, self.reply])


class Plan(Struct, forbid_unknown_fields=True):
    """Any text may hold {formulas}, which are worked out on loading."""

    goals: Lines
    before: Lines  # What a learner must already know.
    standards: Lines
    paper: Lines  # The lesson with no computers, step by step.
    timing: Annotated[list[Part], Meta(min_length=1, max_length=8)]
    key_question: Annotated[list[KeyQuestion], Meta(min_length=1, max_length=4)]
    mistake: Annotated[list[LikelyMistake], Meta(min_length=1, max_length=4)]

    def __post_init__(self) -> None:
        self.goals, self.before, self.paper = map(_filled, (self.goals, self.before, self.paper))


def plan_file(lesson: int) -> str:
    return f"plan_{lesson:02}.toml"


def load_plan(lesson: int) -> Plan | None:
    """None if the lesson has none. A file that cannot be used raises a DataError."""
    name = plan_file(lesson)
    return data.read(name, Plan) if data.is_packaged(name) or data.replaced(name) else None
