import pytest
from playwright.sync_api import expect

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.cards import Card, Colour, Meld
from sleuthlab.breaking_point.match import Match, Seating
from tests.breaking_point.staging import stacked
from tests.browser import axe
from tests.browser.access import Keyboard
from tests.browser.visitor import LAPTOP, PHONE, TABLET
from tests.ui.card_player import GUIDED_CLICKS, next_control

NOTEBOOK = "play/breaking_point.ipynb"


def sit(player, game, rival="rookie", **seating):
    player.upload("open", Match(game, Seating(rival, pace="fast", **seating)).to_json().encode())


def play_to_the_verdict(player, press):
    """The computer's pauses are waited out. Its turn leaves the player nothing to press."""
    for _ in range(600):
        player.app.locator(
            ".bp-interlude, .bp-do button, .bp-held:not([aria-disabled])"
        ).first.wait_for()
        controls = player.controls()
        if "again" in controls:
            return
        if key := next_control(controls, player.app.locator(".sl-page").inner_text()):
            # A card in a full hand shows only its corner.
            press(key, **({"position": {"x": 10, "y": 40}} if key.startswith("card-") else {}))
    pytest.fail("the game did not end")


def test_a_game_is_played_to_an_accusation_by_clicking(visit, host):
    player = visit(host, NOTEBOOK, reduced_motion="reduce")
    sit(player, Game(seed=3))
    play_to_the_verdict(player, player.click)
    expect(player.app).to_contain_text("accused")
    expect(player.app.locator(".sl-stamp").first).to_have_text("Guilty")


@pytest.mark.slow
def test_the_guided_game_teaches_a_first_clue_by_touch(visit, voila):
    player = visit(voila, NOTEBOOK, TABLET)
    for key in ("guided", "menu", "pace-fast", "dialog-close", *GUIDED_CLICKS):
        player.tap(key)
    expect(player.app.locator(".pc-crossed")).to_have_count(8)


@pytest.mark.quick
def test_a_turn_is_played_by_keyboard_and_the_focus_follows(visit, host):
    player = visit(host, NOTEBOOK)
    player.control("guided").press("Enter")
    expect(player.control("draw")).to_be_focused()
    Keyboard(player).press("Enter")
    expect(player.control("lay-red")).to_be_focused()
    # In JupyterLab these would delete the cell.
    player.page.keyboard.type("dd")
    player.page.keyboard.press("Space")
    expect(player.app.locator(".bp-mine .pc-meld")).to_have_count(1)
    player.control("rules").press("Enter")
    expect(player.app.get_by_role("dialog")).to_contain_text("House rules")
    player.page.keyboard.press("Escape")
    expect(player.app.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("device", [LAPTOP, TABLET, PHONE], ids=["laptop", "tablet", "phone"])
def test_the_table_holds_25_cards_and_each_can_be_picked(visit, voila, device):
    melds = [Meld((card,) * 3) for card in (Card.RED_1, Card.BLUE_1, Card.GREEN_1)]
    hand = [*Card, *list(Card)[-7:]]
    player = visit(voila, NOTEBOOK, device, reduced_motion="reduce")
    sit(player, stacked(hands=(hand, ()), melds=(melds, ()), seed=1))
    player.click("draw")
    on_top = player.app.locator(".bp-held").evaluate_all(
        """cards => cards.map(card => {
            card.scrollIntoView({block: "nearest"});
            const box = card.getBoundingClientRect();
            return box.right <= innerWidth
                && card.contains(document.elementFromPoint(box.left + 24, box.top + 30));
        })"""
    )
    assert on_top == [True] * 25
    across, down = player.overflow()
    assert across == 0
    assert (down > 0) == (device is PHONE)


def test_a_game_is_downloaded_and_opened_in_another_browser(visit, voila):
    player = visit(voila, NOTEBOOK)
    sit(player, Game(seed=1))
    player.click("draw")
    hand = player.controls("card-")
    player.click("menu")
    name, content = player.download("download")
    assert name == "breaking-point-turn-1.json"
    for bad, cause in (content[:200], "damaged"), (b" " * 3_000_000, "too large"), (b"", "empty"):
        player.upload("open", bad)
        expect(player.notice).to_contain_text(cause)
    assert player.controls("card-") == hand

    elsewhere = visit(voila, NOTEBOOK)
    elsewhere.upload("open", content)
    assert elsewhere.controls("card-") == hand


def test_a_double_click_on_discard_does_not_lift_the_cover(visit, voila):
    player = visit(voila, NOTEBOOK, reduced_motion="reduce")
    sit(player, Game(seed=1), "friend")
    player.click("uncover")
    player.click("draw")
    player.click(player.controls("card-")[-1])
    player.click("discard")
    player.control("uncover").dispatch_event("click", {"detail": 2})
    player.settle()
    expect(player.app).to_contain_text("Pass the screen to Detective 2")


def test_a_phone_shows_the_poster_from_beside_the_prompt(visit, voila):
    player = visit(voila, NOTEBOOK, PHONE, reduced_motion="reduce")
    sit(player, stacked(broken=([Colour.RED], []), seed=1))
    expect(player.control("poster")).to_be_in_viewport(ratio=1)
    expect(player.control("poster")).to_contain_text("8 suspects left")
    player.tap("poster")
    expect(player.app.locator("dialog .pc-crossed")).to_have_count(8)
    expect(player.control("peek-16")).to_be_in_viewport(ratio=1)


def test_four_melds_to_spend_sit_in_one_row(visit, voila):
    melds = [Meld((card,) * 3) for card in (Card.RED_1, Card.RED_2, Card.BLUE_2, Card.GREEN_2)]
    player = visit(voila, NOTEBOOK, reduced_motion="reduce")
    sit(player, stacked(melds=(melds, ()), seed=1))
    for key in "draw", "room-black", "question":
        player.click(key)
    tops = [player.control(key).bounding_box()["y"] for key in player.controls("give-up-")]
    assert tops == tops[:1] * 4


@pytest.mark.slow
def test_jupyterlab_keeps_the_tracks_numbers_and_its_dark_theme_changes_no_colour(visit, lab):
    player = visit(lab, NOTEBOOK, reduced_motion="reduce")
    player.click("guided")
    expect(player.app.locator(".pc-track > span").first).not_to_have_css("font-size", "0px")

    def colours():
        player.click("rules")
        found = player.app.evaluate(
            """app => [app, ...app.querySelectorAll(":not(.sl-picture *)")].map(each => {
                const style = getComputedStyle(each);
                return [each.tagName, style.color, style.backgroundColor];
            })"""
        )
        player.click("dialog-close")
        return found

    light = colours()
    player.choose_theme("Dark")
    assert colours() == light


def test_on_a_phone_the_guides_outline_stays_inside_its_own_card(visit, voila):
    player = visit(voila, NOTEBOOK, PHONE, reduced_motion="reduce")
    player.click("guided")
    player.click("draw")
    card = player.control("card-red_3-0")
    expect(card).to_have_css("outline-offset", "-3px")
    expect(card).to_have_css("isolation", "isolate")


def test_the_odds_are_called_by_keyboard_and_reviewed_after_a_reload(visit, voila):
    player = visit(voila, NOTEBOOK, reduced_motion="reduce")
    position = {"melds": "red 3 3 3", "hand": "Re-Roll", "rival_hand": "blue 1", "rolls": [6]}
    sit(player, Game.position(markers={"red": 13}, culprit=1, seed=1, **position))
    for key in "menu", "call-the-odds", "dialog-close", "draw", "room-red":
        player.click(key)
    expect(player.control("call-2")).to_be_in_viewport(ratio=1)
    expect(player.control("room-red")).to_contain_text("4 short")
    assert "3 in 6 (50%)" not in player.heard()
    assert axe.violations(player.page) == []
    player.page.keyboard.press("2")
    expect(player.app.locator(".bp-answer")).to_contain_text("Too low. You called 2 in 6.")
    assert "3 in 6 (50%)" in player.heard()
    assert player.overflow() == [0, 0]
    player.reload()
    for key in "room-red", "roll", "accuse", "suspect-1", "name-culprit", "review-0", "page-calls":
        player.click(key)
    expect(player.app.locator(".rv-calls h2")).to_have_text("You got 0 of 1 call spot on")
    assert axe.violations(player.page) == []
