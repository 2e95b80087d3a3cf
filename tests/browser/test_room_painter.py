"""Three learners play Game 1 on their own devices, and then race with their posters."""

import re

import pytest
from playwright.sync_api import expect

from sleuthlab.classroom.games.following import Following
from sleuthlab.classroom.store import rooms
from sleuthlab.painter.suspects import suspects
from tests.browser import racing
from tests.browser.classroom import fill
from tests.browser.drawing import Hand
from tests.browser.visitor import LAPTOP, PHONE, TABLET

pytestmark = pytest.mark.slow

DEVICES = {"Ana": LAPTOP, "Ben": PHONE, "Cy": TABLET}
PENS = ("mouse", "touch", "pen")
MARKUP = "<img src=x onerror=alert(1)> <b>round</b>"


def press(visitor, key):
    (visitor.tap if visitor.page.viewport_size == PHONE["viewport"] else visitor.click)(key)


def reach(visitor, *prefixes):
    """The key of the first such control, once there is one."""
    wanted = visitor.app.locator(", ".join(f'[data-control^="{each}"]' for each in prefixes))
    return wanted.first.get_attribute("data-control")


def own_line(suspect):
    """The longest line in this face and no other. Freckles, say, are the same on many."""
    others = "".join(other.svg() for other in suspects() if other is not suspect)
    lines = re.findall(r' d="([^"]*)"', suspect.svg())
    return max((line for line in lines if line not in others), key=len)


def glimpse(detective, witnesses, looks):
    for visitor in (detective, *witnesses):
        press(visitor, "start")
    for witness in witnesses:
        assert looks in witness.app.locator(".pd-mugshot [role=img]").get_attribute("aria-label")
        press(witness, "seen")
    press(detective, "interview")


def interview(players, opening, reloading):
    detective = players[opening.detective]
    hand = Hand(detective, PENS[opening.detective])
    for turn, (seat, part) in enumerate(opening.turns):
        detective.control(f"done-{part}").wait_for()
        if turn == 0:
            fill(players[seat], f"typed-{part}", MARKUP)
            fill(detective, f"typed-{part}", "How round?")
            for visitor in players:
                speech = visitor.app.locator(".pd-speech")
                expect(speech).to_contain_text(MARKUP)
                expect(speech).to_contain_text("How round?")
                assert not speech.locator("img, b:text-is('round')").count()
                assert visitor.overflow() == [0, 0]
        if turn < 2:
            hand.draw((0.2, 0.3 + turn / 3), (0.5, 0.3 + turn / 3), (0.8, 0.3 + turn / 3))
        if turn == 1 and reloading:
            detective.reload()
            hand.expect((0.6, 0.3))
            hand.expect((0.6, 0.3 + 1 / 3))
        press(detective, f"done-{part}")


def grade_and_award(players, detective):
    for visitor in players:
        visitor.control("graded").wait_for()
    for part in re.findall(r"grade-(\w+)-okay", " ".join(detective.controls("grade-"))):
        detective.click(f"grade-{part}-okay")
    for visitor in players:
        expect(visitor.control("graded")).not_to_have_attribute("aria-disabled", "true")
        press(visitor, "graded")
    press(detective, reach(detective, "award-"))
    if (key := reach(detective, "appoint-", "next-")).startswith("appoint-"):
        press(detective, key)


def test_three_play_the_big_case_and_then_race_with_its_posters(class_server, visit):
    school = class_server.school
    players = [class_server.join(visit(device=each), name) for name, each in DEVICES.items()]
    players[0].click("open-big_case")
    code = players[0].app.locator("[data-room]").inner_text()
    for guest in players[1:]:
        fill(guest, "room-code", code)
    # The games' covers have suspects on them, and no offender has been drawn yet.
    for visitor in players:
        expect(visitor.app.locator(".rm-players b")).to_have_count(3)
        visitor.forget()
    players[0].click("stretch-0")
    players[0].click("start")
    room = rooms.with_code(school.database, school.group.id, code)
    following = Following(school.database, room)

    for number in range(3):
        for visitor in players:
            if number:
                press(visitor, "next-round")
            visitor.control("start").wait_for()
        following.read(room)
        opening = following.play.state.game.round.opening
        detective, offender = players[opening.detective], suspects()[opening.offender - 1]
        witnesses = [visitor for visitor in players if visitor is not detective]
        looks = offender.description.removeprefix(offender.name)[:60]
        # An earlier round's line-up may have had this face in it.
        for visitor in players if number else ():
            visitor.forget()

        glimpse(detective, witnesses, looks)
        interview(players, opening, reloading=number == 0)
        for secret in (looks, own_line(offender)):
            assert all(secret in witness.heard() for witness in witnesses)
            assert secret not in detective.heard()
        assert not any("A sketch of" in witness.heard() for witness in witnesses)

        detective.forget()
        press(detective, "search")
        for witness in witnesses:
            expect(witness.app.get_by_role("img", name="A sketch of 2 strokes")).to_be_visible()
        heard = detective.heard()
        assert len({heard.count(f">{suspects()[n - 1].name}<") for n in opening.line_up}) == 1
        faces = {heard.count(suspects()[n - 1].svg()) for n in opening.line_up}
        assert len(faces) == 1 and 0 not in faces
        assert f">{offender.name}<" in heard and f"No. {offender.number}" not in heard
        press(detective, f"face-{opening.line_up.index(offender.number)}")
        press(detective, "getting")
        expect(detective.app).to_contain_text("Case solved!")
        assert f"No. {offender.number}" in detective.heard()
        grade_and_award(players, detective)

    for visitor in players:
        expect(visitor.app.locator(".pd-podium > li")).to_have_count(3)
        visitor.forget()
        press(visitor, "next-race")
    expect(players[0].app.locator(".rm-players b")).to_have_count(3)
    players[0].click("start")
    racing.play_out(players)
    assert all(f"A sketch of 2 strokes by {name}." in players[1].heard() for name in DEVICES)

    teacher = class_server.teach(visit())
    teacher.click("tab-wall")
    wall = teacher.app.locator(".wl-posters > li")
    expect(wall).to_have_count(3)
    for name in DEVICES:
        expect(wall.filter(has_text=name)).to_have_count(1)
