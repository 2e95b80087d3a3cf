import json
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from scipy.stats import chisquare
from traitlets import TraitError

from sleuthlab.ui import Simulation
from sleuthlab.ui.pieces.simulation import MOST_TRIALS
from sleuthlab.ui.pieces.slices import FRAME_SECONDS, SLICE_SECONDS
from tests.ui.driver import Driver


def roll(rng):
    return rng.randint(1, 6)


def test_it_runs_a_goal_at_a_time_to_what_code_gets_at_once(time):
    user, called = Driver(pressed := Simulation(roll, seed=3)), Simulation(roll, seed=3)
    for goal, words in ((10, "Run 10 trials"), (100, "Run on to 100"), (1000, "Run on to 1,000")):
        assert words in user.text and not pressed.done
        user.use(f"run-{goal}")
        assert pressed.running and user.controls() == ["stop"]
        time.pass_by(60)
        assert len(pressed.results) == goal and not pressed.running
    called.run()
    assert pressed.results == called.results and pressed.done
    assert "1,000 of 1,000 trials" in user.text and user.controls() == ["again"]


def test_one_trial_says_nothing_about_the_next():
    simulation = Simulation(roll, 10_000, seed=1)
    simulation.run()
    pairs = Counter(zip(simulation.results[::2], simulation.results[1::2], strict=True))
    assert len(pairs) == 36 and chisquare(list(pairs.values())).pvalue > 0.001


def test_a_double_press_starts_one_run(time):
    calls = []
    user = Driver(simulation := Simulation(lambda rng: calls.append(1) or 1))
    user.use("run-10")
    user.message(control="run-10")
    simulation.start()
    time.pass_by(60)
    user.message(control="run-10")
    time.pass_by(60)
    assert len(calls) == len(simulation.results) == 10


def test_a_stopped_run_is_kept_and_carried_on_elsewhere_as_if_it_had_not_been(time):
    user = Driver(first := Simulation(lambda rng: [roll(rng), roll(rng)], 200))
    user.use("run-200")
    time.pass_by(6 * FRAME_SECONDS)
    user.use("stop")
    kept = json.dumps({"seed": first.seed, "results": first.results})
    time.pass_by(60)
    assert 0 < len(first.results) == len(json.loads(kept)["results"]) < 200
    second = Simulation(lambda rng: [roll(rng), roll(rng)], 200, **json.loads(kept))
    second.run()
    user.use("run-200")
    time.pass_by(60)
    assert first.results == second.results and len(first.results) == 200


def test_starting_again_brings_new_luck_that_the_seed_still_settles():
    def both_runs():
        user = Driver(simulation := Simulation(roll, 30, seed=5))
        simulation.run()
        first = simulation.results
        user.use("again")
        assert simulation.results == () and not simulation.done
        simulation.run()
        return first, simulation.results

    first, second = both_runs()
    assert first != second and (first, second) == both_runs()
    assert Driver(Simulation(roll, 1, results=[4], restart=False)).controls() == []


@pytest.mark.parametrize("seconds", [1e-6, SLICE_SECONDS / 2.5, 3])
def test_no_slice_holds_the_page_for_more_than_its_time_and_one_trial(time, seconds):
    def trial(rng):
        time.now += seconds
        return 1

    user, sizes = Driver(simulation := Simulation(trial, 60)), [0]
    simulation.observe(lambda change: sizes.append(len(change.new)), "results")
    user.use("run-60")
    assert time.now == 0
    time.pass_by(600)
    longest = max(b - a for a, b in pairwise(sizes)) * seconds
    assert sizes[-1] == 60 and longest < SLICE_SECONDS + seconds


def test_a_trial_that_yields_can_be_stopped_part_way(time):
    moves = []

    def long_game(rng, number):
        for _ in range(50):
            time.now += SLICE_SECONDS / 5
            moves.append(rng.random())
            yield
        return number

    user = Driver(simulation := Simulation(long_game, 3))
    user.use("run-3")
    time.pass_by(3 * FRAME_SECONDS)
    user.use("stop")
    time.pass_by(60)
    assert 0 < len(moves) < 50 and simulation.results == ()
    user.use("run-3")
    time.pass_by(60)
    simulation.run(1)
    assert simulation.results == (1, 2, 3, 4)


def test_setting_the_results_stops_a_run(time):
    simulation = Simulation(roll, 500)
    simulation.start()
    time.pass_by(5 * FRAME_SECONDS)
    simulation.results = [6]
    time.pass_by(60)
    assert simulation.results == (6,) and not simulation.running


def faulty(rng, number):
    return 12 // (4 - number)


def test_a_trial_that_raises_names_the_cause_and_keeps_what_came_before(time):
    user = Driver(simulation := Simulation(faulty))
    user.use("run-10")
    time.pass_by(60)
    assert simulation.results == (4, 6, 12) and not simulation.running and not user.notices
    assert "Trial 4 went wrong. It raised ZeroDivisionError" in user.text
    assert "return 12 // (4 - number)" in user.text
    user.use("again")
    assert "went wrong" not in user.text
    with pytest.raises(ZeroDivisionError, match="in trial 4"):
        simulation.run(10)
    assert simulation.results == (4, 6, 12)


def test_a_trial_cannot_end_the_kernel(time):
    def leaves(rng):
        raise SystemExit("<b>bye</b>")

    user = Driver(Simulation(leaves))
    user.use("run-10")
    time.pass_by(60)
    assert "SystemExit: <b>bye</b>" in user.text and user.controls() == ["run-10"]


def test_outcomes_are_kept_as_plain_values():
    given = [np.bool_(True), np.int64(2), np.float64(0.5), np.array([1, 2]), Fraction(1, 3), None]
    simulation = Simulation(lambda rng, number: given[number - 1], np.int64(6))
    simulation.run()
    assert repr(simulation.results) == "(True, 2, 0.5, (1, 2), Fraction(1, 3), None)"
    with pytest.raises(TraitError, match=r"What a trial gives must be .* not {1}"):
        Simulation(lambda rng: {1}).run(1)


def test_it_has_the_teachers_words():
    user = Driver(Simulation(roll, 2000, noun="rolls", button="Roll {goal} <dice> {at} once"))
    assert "0 of 2,000 rolls" in user.text and "Roll 2,000 <dice> {at} once" in user.text


def test_mistakes_are_named():
    with pytest.raises(ValueError, match=r"not 4\. Give its name, without calling it"):
        Simulation(4)
    with pytest.raises(ValueError, match=r"def trial\(rng\), not one that takes \(\)"):
        Simulation(lambda: 1)
    for goals in ([], [100, 10], [0], [MOST_TRIALS + 1], range(1, 9), 2.5):
        with pytest.raises(TraitError, match="goals"):
            Simulation(roll, goals)
    with pytest.raises(ValueError, match="at most 1,000,000"):
        Simulation(roll, results=[1]).run(MOST_TRIALS)
