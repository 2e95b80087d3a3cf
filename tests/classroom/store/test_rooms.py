import pytest

from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store import classes, members, rooms
from sleuthlab.classroom.store.rooms import Behind, Seat


@pytest.fixture
def table(database, form, join):
    """A room of six, and their tokens."""
    tokens, learners = zip(*map(join, "ABCDEF"), strict=True)
    return rooms.open_room(database, form, "race", "deal", list(map(Seat, learners))), tokens


def test_of_claims_made_at_once_exactly_one_is_first(database, table, at_once):
    room, tokens = table
    results = at_once(lambda own, token: rooms.append(own, room, token, 0, token, token), tokens)
    assert sorted(isinstance(result, Behind) for result in results) == [False] + [True] * 5
    assert rooms.log(database, room) == [tokens[results.index(0)]]


def test_a_double_click_or_a_late_retry_counts_once(database, table, at_once):
    room, (ana, ben, *_) = table
    assert at_once(lambda own, _: rooms.append(own, room, ana, 0, "a", "draw"), [1, 2]) == [0, 0]
    rooms.append(database, room, ben, 1, "b", "pass")
    assert rooms.append(database, room, ana, 2, "a", "draw") == 0
    assert rooms.log(database, room) == ["draw", "pass"] and rooms.log(database, room, 1) == [
        "pass"
    ]


def test_a_code_opens_a_room_in_its_own_class_only(database, form, table):
    room, _ = table
    other = classes.open_class(database, "9C").made.id
    assert rooms.with_code(database, form, room.code.lower()) == room
    assert rooms.with_code(database, other, room.code) is None
    with pytest.raises(Refused, match="no longer in the class"):
        rooms.open_room(database, other, "cards", "", rooms.seating(database, room))


def test_one_of_many_gets_the_last_seat(database, form, table, at_once):
    _, tokens = table
    room = rooms.open_room(database, form, "cards", "", [Seat(computer=True), Seat()])
    results = at_once(lambda own, token: rooms.sit(own, room, token), tokens)
    assert sorted(map(str, results)) == ["1"] + ["That room is full."] * 5


def test_a_seat_waits_for_its_learner_while_the_computer_plays_it(database, form, table, join):
    room, tokens = table
    stranger, _ = join("Stranger")
    rooms.seat_computer(database, room, 2)
    for token in (tokens[2], stranger):
        with pytest.raises(Refused, match="no seat"):
            rooms.append(database, room, token, 0, "a", "draw")
    with pytest.raises(Refused, match="full"):
        rooms.sit(database, room, stranger)
    assert rooms.sit(database, room, tokens[2]) == 2
    assert rooms.append(database, room, tokens[2], 0, "a", "draw") == 0

    members.remove(database, form, members.holder(database, tokens[2]).id)
    assert rooms.sit(database, room, stranger) == 2 and rooms.log(database, room) == ["draw"]


def test_the_limits_are_kept(database, form, table, monkeypatch):
    room, (ana, *_) = table
    monkeypatch.setattr(rooms, "MAX_ENTRIES", 0)
    monkeypatch.setattr(rooms, "MAX_ROOMS", 1)
    for attempt, cause in (
        (lambda: rooms.append(database, room, ana, 0, "a", "x" * 1_000_001), "limit is 1 MB"),
        (lambda: rooms.append(database, room, ana, 0, "a", "draw"), "up to 0 moves"),
        (lambda: rooms.open_room(database, form, "cards", "", []), "up to 1 rooms"),
    ):
        with pytest.raises(Refused, match=cause):
            attempt()
