"""A pupil is rude in the big case, and the teacher deals with it from the Live tab."""

import pytest
from playwright.sync_api import expect

from tests.browser import axe, rude_pupil
from tests.browser.rude_pupil import RUDE, SCRAWL
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.slow


def check(visitor):
    assert visitor.overflow()[0] == 0 and not axe.violations(visitor.page)


def test_the_teacher_hides_puts_back_mutes_and_ends(class_server, visit):
    ana = class_server.join(visit(), "Ana")
    ben = class_server.join(visit(device=PHONE), "Ben")
    room = rude_pupil.deal(class_server, ana, ben)
    teacher = class_server.teach(visit())
    rude_pupil.open_room(teacher, room)
    rude_pupil.misbehave(ana, ben)
    expect(teacher.app.get_by_role("img", name=SCRAWL)).to_be_visible()
    expect(ben.app.locator(".sl-said")).to_contain_text(RUDE)
    check(teacher)

    rude_pupil.hide_line(teacher)
    rude_pupil.hide_poster(teacher)
    expect(ana.app).to_contain_text("taken your poster down")
    check(teacher)
    check(ana)
    rude_pupil.expect_nothing_rude(ana, ben)

    teacher.control("show-seat-0").press("Enter")
    expect(teacher.control("hide-seat-0")).to_be_focused()
    expect(ana.app.get_by_role("img", name=SCRAWL)).to_be_visible()
    rude_pupil.show_poster(ana)
    expect(ben.app.get_by_role("img", name=SCRAWL)).to_be_visible()
    rude_pupil.mute(teacher, "Ana")
    expect(ana.app).to_contain_text("You are muted")
    check(ana)
    rude_pupil.expect_nothing_rude(ben)
    ana.click("face-0")
    ana.click("getting")
    expect(ben.app.get_by_role("img", name="taken this poster down")).to_be_visible()
    assert "graded" in ben.app.inner_html() and not ben.controls("png")

    rude_pupil.end_room(teacher)
    for visitor in (ana, ben):
        expect(visitor.app).to_contain_text("Your teacher has ended this room")
        check(visitor)
        visitor.click("leave")
        visitor.control("open-race").wait_for()
    rude_pupil.close_room(teacher)
    expect(teacher.app.locator(".lv-earlier")).to_contain_text(room.code)
    check(teacher)
