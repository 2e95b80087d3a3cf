import re

import pytest
from playwright.sync_api import expect

from sleuthlab.breaking_point import Game
from tests.benchmarks.review_speed import hoarder, played
from tests.browser.access import Keyboard
from tests.browser.test_breaking_point import NOTEBOOK, play_to_the_verdict, sit
from tests.browser.visitor import LAPTOP, PHONE
from tests.ui.test_review import finished

SOME = re.compile(r"^[1-9]")


def test_chief_is_played_with_a_hint_then_reviewed_and_a_moment_replayed(visit, host):
    player = visit(host, NOTEBOOK, reduced_motion="reduce")
    sit(player, Game(seed=3), "chief")
    player.click("hint")
    expect(player.app.locator(".bp-coach")).to_contain_text("estimated chance to win")
    expect(player.app.locator("[data-coached]").first).to_be_visible()
    assert player.overflow() == [0, 0]
    play_to_the_verdict(player, player.click)

    player.control("review-0").press("Enter")
    expect(player.app.get_by_role("img", name="turn by turn")).to_be_visible()
    expect(player.control("onward")).to_be_focused()
    Keyboard(player).press("Enter")
    expect(player.app).to_contain_text("Big choice 1 of")
    player.reload()
    expect(player.app).to_contain_text("Big choice 1 of")

    player.control("replay").press("Enter")
    done = player.app.locator(".rv-count b")
    expect(done).to_have_text(SOME)
    expect(player.control("trial-stop")).to_be_focused()
    Keyboard(player).press("Enter")
    expect(player.control("trial-run")).to_have_text("Carry on")
    expect(player.control("trial-run")).to_be_focused()
    assert player.overflow() == [0, 0]
    stopped_at = done.inner_text()
    player.click("trial-run")
    expect(done).not_to_have_text(stopped_at)

    player.click("page-moves")
    player.control("move").press("ArrowRight")
    expect(player.app).to_contain_text("Move 2 of")


def test_a_long_game_is_read_with_progress_while_the_page_answers(visit, voila):
    player = visit(voila, NOTEBOOK, reduced_motion="reduce")
    sit(player, played(0, (hoarder, hoarder)))
    player.click("review-0")
    progress = player.app.get_by_role("progressbar", name="Moves read")
    expect(progress).to_be_visible()
    player.click("page-moves")
    expect(player.app.locator(".rv-tabs [aria-current]")).to_have_text("Every move")
    expect(progress).to_be_visible()
    player.click("verdict")
    expect(player.control("again")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_each_page_of_the_review_fits(visit, voila, device):
    player = visit(voila, NOTEBOOK, device, reduced_motion="reduce")
    sit(player, finished(0), "sergeant")
    for key in ("review-0", "as-table", "turn-5", "page-surprises", "page-choices", "replay"):
        player.click(key)
        across, down = player.overflow()
        assert across == 0, key
        assert down == 0 or device is PHONE, key
