"""Each lesson's notebook, as it reads without a kernel."""

import json

import pytest

from sleuthlab.course.syllabus import LESSONS


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.slug)
def test_it_reads_as_a_lesson_unrun(lesson):
    cells = json.loads(lesson.path.read_bytes())["cells"]
    words, code = (
        "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)
        for kind in ("markdown", "code")
    )
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    assert words.startswith(f"# {lesson.title}\n") and lesson.blurb and lesson.ages
    assert "$$" in words and "plt." in code and "lesson.notice(" in code
    assert f"check_task({lesson.outline.task.name})" in code
    assert sum("image/png" in output.get("data", ()) for output in outputs) >= 5
    assert any(section.long_only for section in lesson.script.sections)
    stored = json.dumps(outputs, ensure_ascii=False)
    assert not any(asked.why in stored for asked in lesson.outline.predictions)
