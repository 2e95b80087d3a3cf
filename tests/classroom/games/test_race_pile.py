"""Which posters a race is dealt."""

from random import Random

from sleuthlab.classroom.games.sitting import Sitting
from sleuthlab.classroom.store import posters, rooms
from sleuthlab.painter.drawing import Drawing
from sleuthlab.session.race import entries
from tests.classroom.games.racers import NAMES, from_class, hang
from tests.painter.posters import poster


def test_a_small_class_has_all_its_posters_in_the_pile_and_the_computer_draws_the_rest(school):
    ana = school.enrol("Ana")
    own = hang(ana, [poster(serial) for serial in range(4)])
    for seed in range(3):
        room = school.seat("race", [ana, None], Random(seed))
        pile = entries.read_deal(room.opening).pile
        assert from_class(room) == own
        assert sum(entry.blank.by_computer for entry in pile) == 6
        assert len({entry.blank.offender for entry in pile}) == 10


def test_hidden_blank_and_outdated_posters_stay_out(school):
    ana = school.enrol("Ana")
    [hidden] = hang(ana, [poster(0)])
    posters.hide(school.database, ana.class_id, hidden, True)
    hang(ana, [poster(1, drawing=Drawing()), poster(2, offender=4)])
    fit = hang(ana, [poster(5)])
    assert from_class(school.seat("race", [ana, None], Random(1))) == fit


def test_posters_that_no_racer_drew_or_described_come_first(school):
    ana, ben, cy, dee = map(school.enrol, NAMES)
    school.seat("big_case", [ana, cy, None], Random(1))
    unseen = hang(dee, [poster(serial) for serial in range(10)])
    hang(ben, [poster(serial) for serial in range(10, 15)])
    hang(cy, [poster(serial) for serial in range(15, 20)])
    assert from_class(school.seat("race", [ana, ben], Random(1))) == unseen


def test_a_room_that_learners_start_themselves_avoids_their_own_posters(school):
    ana, ben = map(school.enrol, NAMES[:2])
    unseen = hang(ben, [poster(serial) for serial in range(10)])
    hang(ana, [poster(serial) for serial in range(10, 20)])
    sitting = Sitting(ana, rooms.open_room(ana, "race"))
    sitting.start()
    assert from_class(sitting.room) == unseen


def test_the_wall_is_spread_over_races_and_nobody_meets_a_poster_again_too_soon(school):
    ana, ben, cy = map(school.enrol, NAMES[:3])
    wall = hang(cy, [poster(serial) for serial in range(20)])
    first, second = (from_class(school.seat("race", [b, None], Random(1))) for b in (ana, ben))
    assert first | second == wall
    assert from_class(school.seat("race", [ana, None], Random(1))) == second
