import pytest
from playwright.sync_api import expect

from sleuthlab.painter.suspects import suspects
from tests.browser.app_only import app_only
from tests.browser.visitor import LAPTOP
from tests.ui.test_race import face, kept

NOTEBOOK = "play/painter_detective.ipynb"


def saved(visitor):
    return visitor.page.evaluate("localStorage['sleuthlab:painter-detective']")


def heard(visitor):
    """The websocket's traffic since it was last asked for."""
    frames = visitor.heard()
    visitor.forget()
    return frames


def fits(visitor):
    box, window = visitor.app.bounding_box(), visitor.page.viewport_size
    return box["width"] <= window["width"] and box["height"] <= window["height"]


def two_people_and_a_computer(host, visit):
    """The computer has seat 1. Seats 0 and 2 have the keys A and L."""
    visitor = visit(host, NOTEBOOK, {**LAPTOP, "has_touch": True}, reduced_motion="reduce")
    for key in ("go-race", "remove-2", "add-person"):
        visitor.click(key)
    visitor.control("name-0").press_sequentially("<i>Al</i>")
    visitor.click("pace-double")
    expect(visitor.app.locator(".pr-stock")).to_be_visible()
    assert fits(visitor)
    visitor.click("start-race")
    return visitor


def begin(visitor):
    # The count-in may end by itself first.
    visitor.app.evaluate("app => app.querySelector('[data-control=go-now]')?.click()")
    expect(visitor.app.locator(".pr-poster")).to_be_visible()
    visitor.settle()


def test_ten_posters_by_key_and_touch_and_each_number_is_secret_until_its_check(host, visit):
    app_only(host, NOTEBOOK)
    visitor = two_people_and_a_computer(host, visit)
    page, cells = visitor.page, visitor.page.locator(".jp-Cell").count()
    for turn, entry in enumerate(kept(saved(visitor)).entries):
        begin(visitor)
        number, by_key = f"No. {entry.blank.offender}", turn < 6
        right, wrong = face(saved(visitor)), face(saved(visitor), right=False)
        # Off the app altogether: in JupyterLab, A would now insert a cell.
        page.evaluate(
            "document.activeElement.blur(); document.querySelector('.jp-Cell[tabindex]')?.focus()"
        )
        if by_key:
            page.keyboard.press("a")
        else:
            visitor.control("buzz-2").tap()
        expect(visitor.app.locator(".pr-held")).to_be_visible()
        shown = page.content()
        before = heard(visitor) + shown
        assert "No. ?" in before and "offender" not in before and "Face shape" not in before
        assert f"{number}<" not in before and f"{number}:" not in before
        assert {shown.count(s.description) for s in suspects()} == {1}
        assert fits(visitor)

        visitor.click(right) if by_key else visitor.control(right).tap()
        expect(visitor.app.locator(".pr-claimed")).to_have_count(1)
        assert f"{number}<" not in heard(visitor)
        visitor.control("buzz-2").tap() if by_key else page.keyboard.press("A")
        visitor.control(wrong).tap()
        taker = "<i>Al</i>" if by_key else "Player 2"
        expect(visitor.app.locator(".pr-outcome")).to_contain_text(f"{taker} takes the poster!")
        assert f"{number}<" in heard(visitor)
        assert fits(visitor)
        page.keyboard.press("a")
        visitor.click("next-poster")
    expect(visitor.app).to_contain_text("<i>Al</i> wins the race!")
    expect(visitor.app.locator(".pd-podium li")).to_contain_text(
        ["6 posters", "4 posters", "0 posters"]
    )
    assert fits(visitor)
    assert page.locator(".jp-Cell").count() == cells


@pytest.mark.slow
def test_a_buzzer_answers_on_touch_down_and_a_second_finger_picks_while_it_is_held(voila, visit):
    visitor = two_people_and_a_computer(voila, visit)
    begin(visitor)
    screen, fingers = visitor.context.new_cdp_session(visitor.page), []
    for key, shows in (("buzz-2", ".pr-held"), ("face-20", ".pr-claimed")):
        box = visitor.control(key).bounding_box()
        fingers.append({"x": box["x"] + 30, "y": box["y"] + 30, "id": len(fingers)})
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        expect(visitor.app.locator(shows)).to_be_visible()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    visitor.control("buzz-0").press("Enter")
    expect(visitor.app).to_contain_text("<i>Al</i>, press a face!")
    visitor.click("pause")
    visitor.reload()
    expect(visitor.app).to_contain_text("Tea break")
    visitor.click("resume")
    expect(visitor.control("face-20")).to_have_class("pr-claimed")
    visitor.click("pause")
