from random import Random

import pytest

from sleuthlab.classroom.games import NOTEBOOK
from sleuthlab.classroom.games.sitting import Following
from sleuthlab.classroom.store import classes, logs, members, rooms
from sleuthlab.ui import Rooms
from tests.ui.driver import Driver


@pytest.fixture
def pair(school):
    """Ana, who has opened a room for the race, and Ben in the hall."""
    ana, ben = (school.visit(Rooms(), school.enrol(name)) for name in ("Ana", "<i>Ben"))
    ana.use("open-race")
    return ana, ben


def code(visit):
    return visit.page.select_one("[data-room]").get_text()


def played(school, room):
    return len(logs.read(school.database, room))


def test_without_a_class_it_offers_the_games_on_one_screen():
    page = Driver(Rooms())
    assert "need a class server" in page.text
    assert "../play/breaking_point.ipynb" in [link["href"] for link in page.page.select("a")]


def test_a_friend_comes_in_by_the_code_and_only_the_host_starts(school, pair):
    ana, ben = pair
    ben.use("room-code", {"code": code(ana).lower()})
    ana.use("add-computer")
    ana.use("stretch-0")
    school.wait()
    assert [b.get_text() for b in ana.page.select(".rm-players b")] == [
        "Ana",
        "<i>Ben",
        "The computer",
    ]
    assert "Ana will start" in ben.text and "start" not in ben.controls()
    ana.use("start")
    school.wait()
    (room,) = rooms.of_class(school.database, school.group.id)
    assert room.opening and room.stretch == 0 and "room-menu" in ben.controls()


def test_wrong_room_codes_are_slowed(pair):
    ana, ben = pair
    for typed in ("", "AAAA", "AAAA", "AAAA", code(ana)):
        ben.use("room-code", {"code": typed})
    assert [notice.split()[0] for notice in ben.notices] == ["Type", "No", "No", "No", "Too"]


def test_a_hidden_name_changes_on_the_other_screens(school, pair):
    ana, ben = pair
    ben.use("room-code", {"code": code(ana)})
    members.hide_name(school.database, school.group.id, ben.screen.badge.learner_id, True)
    school.wait(2)
    assert "Ben" not in ana.screen.html and "Detective 2" in ana.text


def test_the_teachers_grouping_moves_a_learner_who_is_in_another_room(school, pair):
    room = school.seat("breaking_point", [visit.screen.badge for visit in pair], Random(1))
    school.wait(2)
    assert all(f"Room {room.code}" in visit.text for visit in pair)


def test_a_player_who_goes_is_stood_in_for_and_comes_back(school, pair):
    ana, ben = pair
    school.seat("breaking_point", [badge := ben.screen.badge, ana.screen.badge], Random(1))
    school.wait(members.AWAY_SECONDS)
    assert not ana.controls("stand-in")
    ben.close()
    school.wait(members.AWAY_SECONDS + 1)
    ana.use("stand-in-0")
    back = school.visit(Rooms(), badge)
    assert "The computer is in your seat" in back.text
    back.use("take-back")
    school.wait(2)
    assert "room-menu" in back.controls() and not ana.controls("stand-in")


def test_one_who_leaves_finds_their_seat_in_the_hall(school, pair):
    ana, ben = pair
    room = school.seat("breaking_point", [ana.screen.badge, ben.screen.badge], Random(1))
    school.wait(2)
    ben.use("room-menu")
    ben.use("menu-leave")
    school.wait(members.AWAY_SECONDS)
    assert ana.controls("stand-in") == ["stand-in-1"]
    ben.use(f"back-{room.code}")
    ana.use("stand-in-1")
    assert ana.notices == ["<i>Ben is back."]
    assert not any(seat.computer for seat in rooms.seating(school.database, room))


def test_the_computer_waits_out_a_pause(school):
    badge = school.enrol("Ana")
    opened = (school.seat("breaking_point", [None, badge], Random(seed)) for seed in range(20))
    room = next(r for r in opened if Following(school.database, r).play.waiting_for() == [0])
    classes.pause(school.database, school.group.id, True)
    ana = school.visit(Rooms(), badge, NOTEBOOK)
    school.wait(10)
    assert played(school, room) == 0 and not ana.notices
    classes.pause(school.database, school.group.id, False)
    school.wait(5)
    assert played(school, room) > 0
