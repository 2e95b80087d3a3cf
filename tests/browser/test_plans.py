import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.visitor import PHONE


@pytest.mark.quick
def test_a_teacher_checks_an_answer_prints_the_plan_and_opens_the_lesson(voila, visit):
    teacher = visit(voila, "teacher/lesson_plans.ipynb", PHONE)
    teacher.click("lesson-1")
    assert teacher.overflow()[0] == 0

    answer = teacher.app.locator("[data-question=find-the-gap] output")
    teacher.control("number-2-1").select_option("16")
    teacher.control("number-2-0").select_option("17")
    expect(teacher.control("number-2-1")).to_have_value("20")
    expect(answer).to_contain_text("2/3")

    name, content = teacher.download("print-plan")
    assert name == "lesson-1-plan-a4.pdf" and len(PdfReader(io.BytesIO(content)).pages) == 1

    teacher.app.get_by_role("link", name="Open the lesson").click()
    teacher.page.wait_for_url("**/lessons/01_should_i_roll.ipynb*")
    teacher.arrive()
    expect(teacher.app).to_contain_text("Should I roll?")
