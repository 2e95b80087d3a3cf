"""The games, for people who zoom in, listen, or have no mouse."""

import re
from itertools import chain, cycle

import pytest
from playwright.sync_api import expect

from sleuthlab.painter.suspects import suspects
from tests.breaking_point import staging as st
from tests.browser import game_scenes as scenes
from tests.browser.access import MAGNIFIED, ZOOMED, Keyboard, listen
from tests.browser.axe import violations
from tests.browser.test_painter import kept
from tests.browser.visitor import LAPTOP
from tests.ui.card_player import GUIDED_CLICKS, next_control

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 320, "height": 640}


def barriers(visitor, *ways):
    """Each scene must fit a small phone and a zoomed laptop. axe-core takes the sizes in turn."""
    page, found = visitor.page, []
    small = [SMALL_PHONE, ZOOMED["viewport"]]
    for scene, audited in zip(chain(*ways), cycle([LAPTOP["viewport"], *small])):
        page.set_viewport_size(audited)
        found += [f"{scene} at {audited['width']}px: {each}" for each in violations(page)]
        for size in small:
            page.set_viewport_size(size)
            found += [f"{scene} at {size['width']}px: {each}" for each in page.evaluate(MAGNIFIED)]
    return found


@pytest.fixture
def zoomed(visit):
    return visit(device=ZOOMED, reduced_motion="reduce")


def test_breaking_point_and_its_review_have_no_barrier(voila, zoomed):
    zoomed.open(voila, scenes.CARDS)
    assert barriers(zoomed, scenes.cards(zoomed), scenes.review(zoomed)) == []


def test_painter_detective_has_no_barrier(voila, zoomed):
    zoomed.open(voila, scenes.PAINTER)
    ways = scenes.gallery, scenes.quick_case, scenes.big_case, scenes.race
    assert barriers(zoomed, *(way(zoomed) for way in ways)) == []


def test_every_suspect_can_be_chosen_at_double_size_with_no_name_cut_off(voila, zoomed):
    """The scenes above choose one face of a random deal, and so seldom meet the longest name."""
    zoomed.open(voila, scenes.PAINTER)
    scenes.press(zoomed, "go-case pace-off start")
    scenes.to_the_poster(zoomed)
    zoomed.click("search")
    faces, found = zoomed.controls("face-"), []
    assert len(faces) == len(suspects())
    for face in faces:
        zoomed.click(face)
        found += zoomed.page.evaluate(MAGNIFIED)
    assert found == []


def test_the_workshop_and_the_pad_have_no_barrier(voila, zoomed):
    zoomed.open(voila, "play/bot_workshop.ipynb")
    assert barriers(zoomed, scenes.workshop(zoomed)) == []
    zoomed.open(voila, "play/sketchpad.ipynb")
    assert barriers(zoomed, scenes.sketchpad(zoomed)) == []


def test_the_tables_in_rooms_have_no_barrier(class_server, zoomed, visit):
    friend = visit(reduced_motion="reduce")
    assert barriers(zoomed, scenes.rooms(class_server, zoomed, friend)) == []


def test_what_is_needed_together_is_in_sight_together_at_double_size(voila, zoomed):
    def in_sight(*parts):
        for part in parts:
            expect(zoomed.app.locator(part).first).to_be_in_viewport(ratio=0.9)

    zoomed.open(voila, scenes.PAINTER)
    scenes.press(zoomed, "go-case start")
    zoomed.click(zoomed.controls("say-")[0])
    in_sight(".pad-sheet", ".pd-speech", ".sl-countdown", ".pd-done")

    scenes.press(zoomed, "lobby go-race remove-2 add-person start-race")
    zoomed.app.locator(".pr-poster").wait_for()
    zoomed.control("face-30").scroll_into_view_if_needed()
    in_sight(".pr-poster", ".pr-task .sl-countdown", ".pr-buzzer")


def in_order(lines, *patterns):
    rest = iter(lines)
    missing = [each for each in patterns if not any(re.search(each, line) for line in rest)]
    assert not missing, lines


def test_a_card_game_is_heard_and_finished_by_keyboard_alone(voila, zoomed):
    zoomed.open(voila, scenes.CARDS)
    keys, heard = Keyboard(zoomed), listen(zoomed)
    keys.use("guided", "menu", "pace-fast")
    keys.press("Escape")
    expect(zoomed.control("menu")).to_be_focused()

    def wait_for_turn():
        mine = ".bp-interlude, .bp-do button, .bp-held:not([aria-disabled])"
        zoomed.app.locator(mine).first.wait_for()

    for nth, key in enumerate(GUIDED_CLICKS):
        wait_for_turn()
        if nth and key in ("draw", "take"):
            expect(zoomed.app.locator(".bp-do :focus")).to_have_count(1)
        keys.use(key)
    in_order(
        heard(),
        r"^Your turn\.$",
        "^You drew Red 3 and Friendly Persuasion",
        "^You laid a red meld worth 7",
        r"^Rookie’s turn\.$",
        r"^Rookie drew two cards\.$",
        "^Rookie discarded Red 1",
        r"^Your turn\.$",
        "The die showed 1",
        "The die showed 5",
        "You got the red clue: .* hair",
    )

    for _ in range(400):
        wait_for_turn()
        if "again" in (controls := zoomed.controls()):
            break
        if key := next_control(controls, zoomed.app.locator(".sl-page").inner_text()):
            keys.use(key)
    expect(zoomed.control("review-0")).to_be_focused()
    culprit = zoomed.app.locator(".bp-reveal figure b").first.inner_text()
    verdict = re.compile(rf"accused .* The culprit was {culprit}\. (You win|Rookie wins)!")
    # The log waits a moment after a dialog has closed.
    expect(zoomed.app.locator("> .sl-said > p").last).to_have_text(verdict)


def test_a_dialog_has_its_own_log_and_a_shared_screens_log_keeps_no_secret(voila, zoomed):
    zoomed.open(voila, scenes.CARDS)
    scenes.sit(zoomed, st.staged([st.B1], deck=(st.R3, st.G3)), "friend")
    scenes.press(zoomed, "uncover draw")
    log = zoomed.app.locator("> .sl-said")
    expect(log).to_contain_text("drew Red 3 and Green 3")
    scenes.press(zoomed, "card-blue_1-0 discard")
    expect(log).to_contain_text("Pass the screen to Detective 2")
    expect(log).not_to_contain_text("Red 3 and Green 3")

    zoomed.click("menu")
    zoomed.upload("open", b"")
    expect(zoomed.app.locator("dialog .sl-said")).to_contain_text("empty")


def test_a_painter_round_is_heard_drawn_and_solved_by_keyboard_alone(voila, zoomed):
    zoomed.open(voila, scenes.PAINTER)
    keys, heard = Keyboard(zoomed), listen(zoomed)
    keys.use("go-case", "pace-off", "start")
    opening = kept(zoomed).opening
    offender = suspects()[opening.offender - 1]
    keys.tab_to(zoomed.control("words"))
    zoomed.page.keyboard.type("is it big?")
    keys.press("Enter")
    in_order(heard(), "^Case 1: ", "1 of 6", r"^\w+: ", r"^Detective X: is it big\?", r"^\w+: ")

    keys.use("pad-stamps")
    for _, part in opening.turns:
        keys.use(f"pad-stamp-{offender.parts[part]}")
        keys.press("ArrowRight")
        assert re.fullmatch(r"Stamped .*, \d% right\.", heard()[-1])
        keys.use(f"done-{part}")
    keys.use("search")
    drawn = {stroke.part for stroke in kept(zoomed).view(0).poster.strokes}
    assert drawn == {part for _, part in opening.turns}

    keys.tab_to(zoomed.control("face-0"))
    down, across = divmod(place := opening.line_up.index(offender.number), 6)
    for key in ["ArrowDown"] * down + ["ArrowRight"] * across + ["Enter"]:
        keys.press(key)
    expect(zoomed.control(f"face-{place}")).to_have_attribute("aria-pressed", "true")
    keys.use("getting")
    in_order(heard(), "^Pencils down!", f"^Case solved! You got {offender.name}!")
    expect(zoomed.control("next-case")).to_be_focused()
