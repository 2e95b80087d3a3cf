"""Between friends at one screen, nothing that one of them does shows or leaves a secret."""

import pytest
from playwright.sync_api import expect

from sleuthlab.breaking_point.cards import Colour
from sleuthlab.painter.suspects import suspects
from tests.breaking_point import staging as st
from tests.browser import game_scenes as scenes
from tests.browser.stage import mount, update

# The app's text and attributes, with those of the logs in dialogs.
EVERYTHING = """(app) => [app, ...app.querySelectorAll("*")]
  .map((each) => (each === app ? each.outerHTML : each.shadowRoot?.innerHTML)).join("")"""


def test_enter_does_not_lift_the_cover_and_no_clue_stays_behind_it(visit, host):
    player = visit(host, scenes.CARDS, reduced_motion="reduce")
    game = st.staged([st.B1], deck=(st.R3, st.G3), broken=([Colour.RED], []))
    [clue] = map(str, game.view(0).clues)
    scenes.sit(player, game, "friend")
    scenes.press(player, "uncover draw card-blue_1-0")
    player.app.locator(".bp-poster [aria-disabled]").first.press("Enter")
    expect(player.notice).to_contain_text(clue)

    keys = player.page.keyboard
    player.control("discard").focus()
    keys.down("Enter")
    expect(player.control("uncover")).to_be_focused()
    for _ in range(5):
        keys.down("Enter")
    keys.up("Enter")
    for _ in range(3):
        keys.press("Enter")
    player.settle()
    expect(player.app).to_contain_text("Pass the screen to Detective 2")
    left = player.app.evaluate(EVERYTHING)
    assert clue not in left and "Red 3" not in left

    player.page.wait_for_timeout(1100)
    keys.press("Enter")
    expect(player.control("draw")).to_be_focused()


def test_a_held_enter_stops_at_each_look_away_and_the_offender_leaves_no_words(visit, voila):
    player = visit(voila, scenes.PAINTER, reduced_motion="reduce")
    scenes.press(player, "go-party remove-2 add-person first-0 pace-off")
    player.control("deal").focus()
    keys = player.page.keyboard
    for waiting in "start", "seen", "interview":
        keys.down("Enter")
        expect(player.control(waiting)).to_be_focused()
        for _ in range(3):
            keys.down("Enter")
            player.settle()
        keys.up("Enter")
        expect(player.app.locator(f'[data-cover] [data-control="{waiting}"]')).to_be_focused()
        looks = [each.description.partition(each.name)[2] for each in suspects()]
        left = player.app.evaluate(EVERYTHING)
        assert any(words in left for words in looks) == (waiting == "seen")
        keys.press("Shift")


@pytest.mark.parametrize("next_scene", ["<p>Cover</p>", "<p data-secret>Other hand</p>"])
def test_all_that_was_said_beside_a_secret_leaves_with_its_scene(visit, next_scene):
    page = mount(visit().page)
    update(page, html='<div data-scene="a"><i data-say="Welcome"></i></div>')
    update(page, html='<div data-scene="b"><p data-secret></p><i data-say="Dark hair"></i></div>')
    page.locator(".sl-page").evaluate(
        "page => page.dispatchEvent(new CustomEvent('sl-say', {detail: 'Glasses'}))"
    )
    lines = page.locator(".sl-said p")
    expect(lines).to_have_text(["Welcome", "Dark hair", "Glasses"])
    update(page, html=f'<div data-scene="c">{next_scene}<i data-say="Next"></i></div>')
    expect(lines).to_have_text(["Welcome", "Next"])
