"""Work outlives the page, the kernel and the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.servers import Server

NOTEBOOK = "play/breaking_point.ipynb"
KEY = "sleuthlab:breaking-point"


def start_a_game(player):
    player.click("first-0")
    player.app.get_by_role("button", name="Deal the cards").click()
    player.click("draw")
    hand = player.controls("card-")
    assert len(hand) == 9
    return hand


def test_a_game_survives_a_reload(visit, host):
    player = visit(host, NOTEBOOK)
    hand = start_a_game(player)
    player.reload()
    assert player.controls("card-") == hand
    player.click(hand[-1])
    assert "discard" in player.controls()


@pytest.mark.slow
def test_a_dead_server_is_announced_and_a_new_one_finds_the_game(visit):
    with Server() as server:
        player = visit(server, NOTEBOOK)
        hand = start_a_game(player)
        assert not player.problems
        server.kill()
        player.control(hand[-1]).click()
        expect(player.app.locator(".sl-warnings")).to_contain_text("not answering")
        server.start()
        player.reload()
        assert player.controls("card-") == hand
        # The browser has logged each connection that the dead server refused.
        player.problems.clear()


def test_a_tab_left_behind_catches_up_and_does_not_write_over_newer_work(visit, voila):
    player = visit(voila, NOTEBOOK)
    hand = start_a_game(player)
    newer = player.page.evaluate("key => localStorage[key]", KEY)

    stale = visit(voila, NOTEBOOK)
    stale.click("guided")
    stale.page.evaluate("([key, text]) => { localStorage[key] = text }", [KEY, newer])
    stale.click("draw")
    expect(stale.notice).to_contain_text("another tab")
    assert stale.controls("card-") == hand
    assert stale.page.evaluate("key => localStorage[key]", KEY) == newer


def test_stored_work_from_a_newer_version_is_not_written_over(visit, voila):
    player = visit(voila, NOTEBOOK)
    player.click("guided")
    newer = player.page.evaluate("key => localStorage[key]", KEY).replace(
        '"format":1', '"format":9'
    )
    player.page.evaluate("([key, text]) => { localStorage[key] = text }", [KEY, newer])
    player.reload()
    expect(player.app).to_contain_text("newer version")
    assert player.download("rescue")[1].decode() == newer
    assert player.page.evaluate("key => localStorage[key]", KEY) == newer


def test_a_browser_that_keeps_nothing_says_so_and_still_plays(visit, voila):
    player = visit()
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player.open(voila, NOTEBOOK)
    start_a_game(player)
    expect(player.app.locator(".sl-warnings")).to_contain_text("not keeping your work")
