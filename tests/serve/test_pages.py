"""Who gets a page when there is not room for all. test_hogs.py has the real server."""

from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab.classroom.page_notes import TEACHER, seat
from sleuthlab.serve.pages import (
    AWAY_SECONDS,
    MOST_TABS,
    MOST_TEACHERS_TABS,
    NoRoom,
    Page,
    Pages,
    Stage,
    most_pages,
    most_unjoined,
)

SIZE = 4


class Room(Pages):
    def __init__(self, size=SIZE):
        super().__init__(size)
        self.now, self._cookies = 0, map(str, count())

    def visit(self, browser="", address="shared", who="", stage=Stage.CONNECTED, **more):
        """The page, or None if it is refused. With no `browser`, it has no cookie."""
        page = Page(browser or next(self._cookies), address, **more)
        try:
            self.admit(page, self.now)
        except NoRoom:
            return None
        page.stage, page.heard_at = stage, self.now
        self.note(page, who)
        return page

    def dashboard(self, **more):
        return self.visit("laptop", takes_key=True, for_teachers=True, **more)

    def holds(self, *pages):
        return all(page in self.open for page in pages)


@pytest.fixture
def room():
    return Room()


@pytest.mark.parametrize(
    ("who", "most"), [("", MOST_TABS), (seat(1), MOST_TABS), (TEACHER, MOST_TEACHERS_TABS)]
)
def test_a_browser_has_a_few_tabs_and_is_told_to_close_some(room, who, most):
    tabs = [room.visit("hog", who=who) for _ in range(25)]
    assert room.open == tabs[:most]
    with pytest.raises(NoRoom) as refusal:
        room.admit(Page("hog", "shared"), room.now)
    assert refusal.value.too_many_tabs


def test_a_tab_that_is_dropped_out_of_view_or_never_connected_makes_way_for_its_own(room):
    neighbour = room.visit("ben", stage=Stage.DROPPED)
    used, hidden, dropped, unconnected = (room.visit("ana") for _ in range(MOST_TABS))
    room.now = used.heard_at = unconnected.heard_at = dropped.heard_at = AWAY_SECONDS + 1
    dropped.stage, unconnected.stage = Stage.DROPPED, Stage.SENT
    for leaving in hidden, dropped, unconnected:
        assert room.holds(leaving) and room.visit("ana") and not room.holds(leaving)
    assert room.holds(neighbour, used) and not room.visit("ana")


@pytest.mark.parametrize("size", [1, 4, 30])
@pytest.mark.parametrize("who", ["", seat(99)], ids=["unjoined", "seated"])
def test_a_hog_with_no_cookie_displaces_no_class_before_or_after_it(size, who):
    room = Room(size)
    before = [room.visit() for _ in range(size)]
    for _ in range(200):
        room.visit(who=who)
    assert len(room.open) <= size + most_unjoined(size) + MOST_TABS
    after = [room.visit(stage=Stage.OPENING) for _ in range(size)]
    assert room.holds(*before, *after, room.dashboard())


def test_a_hog_at_its_own_address_displaces_only_itself_however_long_it_goes_on(room):
    class_ = []
    for number in range(2 * SIZE):
        class_.append(room.visit(address=f"tablet {number}"))
        for _ in range(50):
            room.visit(address="hog")
    assert room.holds(*class_) and len(room.open) == most_unjoined(SIZE)


def test_a_second_tab_does_not_displace_someones_only_one(room):
    only = [room.visit(f"browser {number}") for number in range(most_unjoined(SIZE))]
    assert not room.visit("browser 0") and room.open == only


def test_a_class_with_every_tab_open_leaves_room_for_a_latecomer_and_the_teacher():
    room = Room(30)
    for _ in range(MOST_TABS):
        for number in range(30):
            room.visit(f"browser {number}", who=seat(number))
    assert room.visit("late") and room.dashboard()
    assert len({page.browser for page in room.open}) == 32


def test_one_pupil_with_many_seats_shuts_out_neither_the_seated_nor_the_teacher(room):
    room.remove(room.visit("ana", "tablet", who=seat(0)))
    for number in range(1, 100):
        room.visit(address="hog", who=seat(number))
    assert room.visit("ana", "tablet") and room.dashboard() and room.dashboard()


def test_a_browser_is_known_from_its_last_page_until_its_seat_moves_or_it_signs_out(room):
    room.remove(room.visit("old", who=seat(1)))
    assert room.visit("old") and room.knows("old")
    new = room.visit("new", who=seat(1))
    assert room.knows("new") and not room.knows("old")
    room.note(new, "")
    assert not room.knows("new")


@given(st.lists(st.tuples(st.sampled_from(["", "hog", "ana", "ben", "cy"]), st.integers(1, 9))))
def test_whatever_others_open_a_seated_learner_keeps_a_page_and_can_move(visits):
    room, seats = Room(), {"ana": seat(1), "ben": seat(2), "cy": seat(3)}
    dashboard, mine = room.dashboard(who=TEACHER), room.visit("me", who=seat(0))
    for browser, tabs in visits:
        room.remove(mine)
        for _ in range(tabs):
            room.visit(browser, who=seats.get(browser, ""))
        mine = room.visit("me")
        for _ in range(tabs):
            room.visit(browser, who=seats.get(browser, ""))
        assert room.holds(mine, dashboard) and len(room.open) <= most_pages(SIZE)
