"""Learners' files must open for ever, so nothing that shapes them may change by accident."""

import json

import msgspec

from sleuthlab.course.luck import Luck
from sleuthlab.course.syllabus import LESSONS
from tests.samples import SAMPLES


def shapes():
    schemas = {
        f"lesson {number}, format {kind.version}": msgspec.json.schema(kind.shape)
        for number, lesson in LESSONS.items()
        if (kind := lesson.outline.format)
    }
    prose = ("description", "title")
    return json.loads(
        json.dumps(schemas),
        object_hook=lambda part: {
            key: value for key, value in part.items() if not (key in prose and type(value) is str)
        },
    )


def test_no_field_or_bound_of_a_stored_lesson_has_changed():
    """If this fails, either every old file still opens, or the format needs a new number."""
    assert shapes() == json.loads((SAMPLES / "shapes_of_lessons.json").read_text(encoding="utf-8"))


def test_a_seed_deals_what_it_always_has():
    luck = Luck("7 case 0")
    dealt = luck.choice("abcdef"), luck.choices(range(1, 7), 4), luck.sample(range(16), 3)
    assert dealt == ("a", [4, 1, 6, 4], [13, 15, 5])
