from sleuthlab.ui import Die
from sleuthlab.ui.pieces.slices import FRAME_SECONDS, SLICE_SECONDS, Slices, one_slice, pour


def rolling(die, goal):
    return pour(lambda: len(die.rolls), goal, die.roll)


def test_it_pours_in_growing_slices_and_ends_on_the_goal(time):
    slices, seen = Slices(die := Die()), []
    die.observe(lambda change: seen.append(len(change.new)), "rolls")
    slices.run(rolling(die, 20))
    assert seen == [1] and slices.running
    time.pass_by(60)
    assert seen == [1, 2, 4, 7, 11, 17, 20] and not slices.running


def test_a_second_job_takes_the_place_of_the_first(time):
    slices = Slices(die := Die())
    slices.run(rolling(die, 1000))
    slices.run(rolling(die, 10))
    time.pass_by(60)
    assert len(die.rolls) == 10


def test_an_observer_can_stop_it_in_the_middle_of_a_slice(time):
    slices = Slices(die := Die())
    die.observe(lambda change: len(change.new) == 4 and slices.stop(), "rolls")
    slices.run(rolling(die, 1000))
    time.pass_by(100 * FRAME_SECONDS)
    assert len(die.rolls) == 4 and not slices.running


def test_a_slice_takes_only_the_work_that_it_has_time_for(time):
    def slow(seconds):
        while True:
            time.now += seconds
            yield

    assert len(list(one_slice(slow(0.3 * SLICE_SECONDS)))) == 4
    assert len(list(one_slice(slow(100 * SLICE_SECONDS)))) == 1
