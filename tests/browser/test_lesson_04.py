import pytest
from playwright.sync_api import expect

from sleuthlab.art.faces import strokes
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.painter.suspects import suspects
from tests.browser.drawing import Hand
from tests.browser.pupil import AtBrowser


@pytest.mark.quick
def test_a_drawn_part_narrows_the_faces_and_outlives_a_reload(host, visit):
    visitor = visit(host, LESSONS[4].notebook)
    learner, hand = AtBrowser(visitor, 4).begin(), Hand(visitor)
    expect(visitor.app).to_contain_text("48 of 48 faces left")
    offender = suspects()[learner.work["play"]["poster"]["offender"] - 1]
    outline = strokes("contour", offender.parts["contour"])[0][::4]
    hand.draw(*outline, outline[0])
    expect(visitor.app).to_contain_text("That rules out 40 faces")
    learner.click("part")
    expect(visitor.app.locator(".dw-line-up .sl-picture")).to_have_count(8)

    visitor.reload()
    expect(visitor.app).to_contain_text("Part 2 of 6")
    hand.expect(outline[0])
    assert not hand.inked((0.5, 0.5))
