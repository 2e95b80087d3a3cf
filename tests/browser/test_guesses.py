"""A witness answers the computer detective's pictures, and takes back what it noted."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_painter import NOTEBOOK, fits
from tests.browser.visitor import LAPTOP, PHONE
from tests.ui.detective import next_control


def go_to_testimony(visitor, part):
    """Seats a computer detective and two people, and goes on to that part."""
    visitor.click("go-party")
    for key in visitor.controls("remove-"):
        visitor.click("remove-0" if "remove-0" in visitor.controls() else key)
    for key in ("add-computer", "add-person", "add-person", "first-0", "pace-off", "deal"):
        visitor.click(key)
    while f"typed-{part}" not in (controls := visitor.controls()):
        visitor.click(next_control(controls))


def tell(visitor, words):
    visitor.control("words").fill(words)
    visitor.control("words").press("Enter")
    visitor.settle()


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_pictures_fit_the_screen_and_work_by_keyboard(voila, visit, device):
    visitor = visit(voila, NOTEBOOK, device, reduced_motion="reduce")
    go_to_testimony(visitor, "hair")
    pictures, noted = visitor.app.locator(".pd-guesses button"), visitor.app.locator(".pd-noted")
    tell(visitor, "straight instead of curly")
    expect(pictures).to_have_count(3)
    assert fits(visitor)

    visitor.app.get_by_role("button", name="A bob with a fringe").press("Enter")
    expect(noted).to_contain_text("A bob with a fringe")
    assert fits(visitor)

    visitor.click("say-hair-Take that back")
    expect(pictures).to_have_count(12)
    expect(noted).to_have_count(0)
    expect(pictures.first).to_be_focused()
    assert fits(visitor)
