import pytest
from playwright.sync_api import expect

from sleuthlab.art.faces import strokes
from sleuthlab.course.lessons.can_i_draw_from_words_alone.deck import choose_offender
from sleuthlab.course.syllabus import LESSONS
from tests.browser.drawing import WET, Hand
from tests.browser.in_lab import InNotebook
from tests.browser.pupil import AtBrowser


def begin(visitor):
    hands = InNotebook if "/lab/" in visitor.page.url else AtBrowser
    learner = hands(visitor, 4).begin()
    expect(visitor.app.get_by_text("48 of 48 faces left")).to_be_visible()
    return learner, Hand(visitor)


@pytest.mark.quick
def test_a_drawn_part_narrows_the_faces_and_outlives_a_reload(host, visit):
    visitor = visit(host, LESSONS[4].notebook)
    whole, page = visitor.app, visitor.page
    learner, hand = begin(visitor)
    outline = strokes("contour", choose_offender(learner.work["seed"]).parts["contour"])[0][::4]
    hand.draw(*outline, outline[0])
    expect(page.locator(".dw-read")).to_contain_text("That rules out 40 faces")
    learner.click("part")
    expect(page.locator(".dw-line-up .sl-picture")).to_have_count(8)

    visitor.app = whole
    # In JupyterLab this runs every cell again.
    page.once("dialog", lambda dialog: dialog.accept())
    visitor.open(host, LESSONS[4].notebook)
    expect(page.locator(".ls-sheet").get_by_text("Part 2 of 6")).to_be_visible()
    hand.expect(outline[0])
    assert not hand.inked((0.5, 0.5))


def test_a_stroke_in_hand_is_kept_and_painted_when_the_steps_cells_run_again(host, visit):
    visitor = visit(host, LESSONS[4].notebook)
    page, (_, hand) = visitor.page, begin(visitor)
    hand.draw((0.2, 0.2), (0.8, 0.2))
    hand.down((0.2, 0.5))
    hand.move((0.5, 0.5), (0.8, 0.5))
    if "/lab/" in page.url:
        before = page.locator(WET).element_handle()
        page.locator(".jp-Cell", has=page.locator(WET)).focus()
        page.keyboard.press("Control+Enter")
        page.wait_for_function("pad => !pad.isConnected", arg=before)
    else:
        visitor.control("chapter-1").dispatch_event("click")
    # The pen is still down, so only the page can have sent it.
    hand.expect((0.5, 0.5))
    hand.up()
    hand.draw((0.2, 0.8), (0.8, 0.8))
    for height in (0.2, 0.5, 0.8):
        hand.expect((0.5, height))
