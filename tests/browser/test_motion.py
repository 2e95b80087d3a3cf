"""On a phone, no animation widens the page or moves a control from under a finger."""

from itertools import chain, islice
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import game_scenes as scenes
from tests.browser.visitor import PHONE

MOTION = Path(__file__).with_name("motion.js").read_text(encoding="utf-8")


def disturbances(visitor, *ways):
    return [f"{scene}: {each}" for scene in chain(*ways) for each in visitor.page.evaluate(MOTION)]


def test_painter_detective_holds_still(voila, visit):
    player = visit(voila, scenes.PAINTER, PHONE)
    first_poster = islice(scenes.race(player), 3)
    ways = scenes.gallery(player), scenes.quick_case(player), scenes.big_case(player), first_poster
    found = disturbances(player, *ways)
    assert not found, "\n".join(found)


def test_breaking_point_holds_still(voila, visit):
    player = visit(voila, scenes.CARDS, PHONE)
    found = disturbances(player, scenes.cards(player))
    assert not found, "\n".join(found)


def test_a_tap_on_bring_them_in_lands_while_the_stamp_comes_down(voila, visit):
    player = visit(voila, scenes.PAINTER, PHONE, is_mobile=True)
    scenes.press(player, "go-case pace-off start")
    scenes.to_the_poster(player)
    player.control("search").scroll_into_view_if_needed()
    player.page.wait_for_timeout(700)
    box = player.control("search").bounding_box()
    player.app.locator(".sl-stamp").evaluate(
        "stamp => { stamp.style.animation = 'none'; stamp.offsetTop;"
        "stamp.style.animation = 'sl-stamp 1s paused' }"
    )
    assert player.page.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [390, 390]
    player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(player.control("face-0")).to_be_visible()
