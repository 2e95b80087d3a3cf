"""One piece of work that went on both in class and at home."""

import pytest

from sleuthlab.classroom.intake import Intake
from sleuthlab.classroom.overview import Overview
from sleuthlab.classroom.store import work
from tests.classroom import hand_ins
from tests.classroom.hand_ins import RIGHT, SOLUTION, saved
from tests.ui.test_lessons_in_class import Pupil

A, B, C = (question.id for question in hand_ins.packaged()[:3])


def dropped(school, ana, raw):
    Intake(Overview(school.database, school.group)).take([hand_ins.file(raw)])


def opened(school, ana, raw):
    page = Pupil(school, ana)
    page.use("menu")
    page.open("open", raw)


def left_in_the_browser(school, ana, raw):
    Pupil(school, ana, stored=raw.decode())
    school.wait(3)


@pytest.mark.parametrize("bring", [dropped, opened, left_in_the_browser])
@pytest.mark.parametrize("further", ["class", "home"])
def test_neither_copy_loses_an_answer_or_an_explanation(school, bring, further):
    ana = school.enrol("Ana")
    less = hand_ins.work(**{A: [RIGHT]})
    less.explanations["why"] = "Only here"
    more = hand_ins.work(**{A: [SOLUTION], B: [RIGHT], C: [RIGHT]})
    in_class, at_home = (more, less) if further == "class" else (less, more)
    work.keep(ana, 1, saved(in_class).decode())
    bring(school, ana, saved(at_home))
    [piece] = Overview(school.database, school.group).pieces.values()
    assert {key for key, answer in piece.work.answers.items() if answer.solved} == {A, B, C}
    assert piece.work.explanations == {"why": "Only here"}
