"""A rude pupil in the big case, and the teacher's response.

room = rude_pupil.deal(server, ana, ben)      # Visitors who have joined. Ana is the detective.
rude_pupil.misbehave(ana, ben)
rude_pupil.open_room(teacher, room)
rude_pupil.hide_line(teacher)
rude_pupil.hide_poster(teacher)
rude_pupil.expect_nothing_rude(ana, ben)
"""

from random import Random

import msgspec
from msgspec.structs import replace
from playwright.sync_api import expect

from sleuthlab.classroom.games import KINDS
from sleuthlab.classroom.games.setting import Setting
from sleuthlab.classroom.store import presence, rooms
from sleuthlab.painter.game import Game
from sleuthlab.session.big_case.entries import Start
from tests.browser.drawing import Hand

RUDE = "you smell of cabbage"
SCRAWL = "A sketch of 2 strokes"


def learner_id(server, visitor):
    token = visitor.page.evaluate("localStorage['sleuthlab:learner-secret']")
    return presence.standing(server.school.database, token).member.id


def deal(server, rude, *others):
    """A room with no clock, for visitors at Play together. The computer fills any gap."""
    school, kind = server.school, KINDS["big_case"]
    seated = [learner_id(server, visitor) for visitor in (rude, *others)]
    seated += [None] * (kind.fewest - len(seated))
    setting = Setting(school.database, school.group.id)
    dealt = kind.deal([each is None for each in seated], setting, Random(1))
    first = Game(len(seated), 0).shuffle(Random(1)).opening
    opening = msgspec.json.encode(replace(msgspec.json.decode(dealt, type=Start), first=first))
    group = opening.decode(), seated
    return rooms.seat_groups(school.database, school.group.id, kind.key, 0, [group])[0]


def misbehave(rude, *others):
    """The first round begins, and the detective scrawls on the poster and types a rude line."""
    for visitor in (rude, *others):
        visitor.click("start")
    for witness in others:
        witness.click("seen")
    rude.click("interview")
    hand = Hand(rude, "mouse")
    hand.draw((0.2, 0.2), (0.5, 0.5), (0.8, 0.8))
    hand.draw((0.8, 0.2), (0.5, 0.5), (0.2, 0.8))
    field = rude.control("words")
    field.fill(RUDE)
    field.press("Enter")
    for visitor in (rude, *others):
        expect(visitor.app.locator(".pd-speech")).to_contain_text(RUDE)


def show_poster(rude):
    """The detective hurries through the testimony, and the search begins."""
    while parts := rude.controls("done-"):
        rude.click(parts[0])
    rude.click("search")


def open_room(teacher, room):
    for key in ("tab-live", "view-rooms", f"room-{room.code}"):
        teacher.click(key)


def hide_line(teacher):
    teacher.app.get_by_role("button", name=f"Hide this line: {RUDE}").click()
    teacher.settle()


def hide_poster(teacher):
    teacher.click("hide-seat-0")


def mute(teacher, name):
    teacher.app.get_by_role("button", name=f"Mute {name}", exact=True).click()
    teacher.settle()


def end_room(teacher):
    teacher.click("end-room-ask")
    teacher.click("end-room-yes")


def close_room(teacher):
    teacher.click("room-file-close")


def expect_nothing_rude(*visitors):
    """On the page or in its screen reader's log, and then in all that a reload is sent."""
    for visitor in visitors:
        expect(visitor.app).not_to_contain_text(RUDE)
        expect(visitor.app.locator(f'[aria-label*="{SCRAWL}"]')).to_have_count(0)
        visitor.forget()
        visitor.reload()
        heard = visitor.heard()
        assert "sl-frame" in heard and RUDE not in heard and SCRAWL not in heard
