"""nbval runs each notebook once through. A learner also runs cells again."""

import nbformat
import pytest

from sleuthlab import folders
from sleuthlab.course.syllabus import LESSONS


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.slug)
def test_running_each_cell_twice_prints_the_same(lesson, capsys):
    notebook = nbformat.read(folders.packaged("notebooks") / lesson.notebook, 4)
    names, printed = {}, ""
    for cell in notebook.cells:
        if cell.cell_type == "code":
            stored = "".join(output.get("text", "") for output in cell.outputs)
            for _ in range(2):
                exec(cell.source, names)
                assert capsys.readouterr().out == stored, cell.source
            printed += stored
    assert f"{lesson.outline.task.name}(" in printed
    in_voila = [cell for cell in notebook.cells if "lab-only" not in cell.metadata.get("tags", ())]
    assert [cell.cell_type for cell in in_voila] == ["code"]
