from fractions import Fraction
from statistics import mean

import numpy as np
import pytest
from traitlets import TraitError

from sleuthlab.ui import Die, Simulation, Tally
from tests.ui.driver import Driver


def test_it_follows_a_die_and_its_own_traits_until_it_is_closed():
    user = Driver(tally := Tally(die := Die(), at_least=4))
    assert user.text == "0 rolls 0 worked – so far" and tally.counts["so far"] is None
    die.rolls = [4, 1, 3, 2, 2, 1, 3, 3] * 200
    assert user.text == "1,600 rolls 200 worked 12.5% so far"
    tally.at_least = np.float64(2.5)
    assert tally.counts == {"rolls": 1600, "worked": 800, "so far": 0.5}
    tally.labels = ["pushes", "talked"]
    assert user.text == "1,600 pushes 800 talked"
    tally.close()
    die.roll()
    assert tally.counts["pushes"] == 1600


def test_it_follows_a_simulation_and_speaks_only_when_that_rests(time):
    simulation = Simulation(lambda rng, number: number % 4 == 0, 100, noun="crowds")
    user = Driver(tally := Tally(simulation))
    simulation.start()
    time.pass_by(0.5)
    assert 0 < tally.counts["crowds"] < 100 and not user.page.select("[data-say]")
    time.pass_by(60)
    assert user.page.select_one("[data-say]")["data-say"].startswith("crowds: 100. worked: 25.")


def test_it_counts_each_outcome():
    tally = Tally(die := Die(4, rolls=[2, 2, 4]))
    assert tally.counts == {1: 0, 2: 2, 3: 0, 4: 1}
    assert Driver(tally).text.startswith("0 showed 1 2 showed 2")
    die.sides = 2
    assert tally.counts == {1: 0, 2: 0}
    assert list(Tally([10, 9, 10]).counts.items()) == [(9, 1), (10, 2)]
    assert Tally(["won", None, "won", 0]).counts == {0: 1, None: 1, "won": 2}
    assert Driver(Tally(np.arange(20))).text == "20 in all 9.5 on average"
    assert Tally([{"a": 1}]).counts == {"in all": 1}


def test_it_shows_plain_values_as_people_write_them():
    values = {
        "<left>": 125_000,
        "exact": Fraction(1, 3),
        "mean": 2.675,
        "rare": 0.001234,
        "t": 20.0,
    }
    user = Driver(tally := Tally(values))
    assert user.text == "125,000 <left> 1/3 exact 2.68 mean 0.0012 rare 20 t"
    tally.boxes = {"95% interval": "40% to 60%"}
    assert user.text == "40% to 60% 95% interval"


def test_a_box_of_ones_own_waits_for_outcomes_and_names_its_mistake():
    user = Driver(Tally(die := Die(), boxes={"mean": mean, "third": lambda rolls: rolls[2]}))
    assert user.text == "– mean – third"
    die.rolls = [1, 2]
    assert "1.5 mean – third “third” could not be worked out. It raised IndexError" in user.text
    die.rolls += (6,)
    assert user.text == "3 mean 6 third"


@pytest.mark.parametrize("traits", [{"at_least": 2}, {"labels": ["games", "won"]}])
def test_it_does_not_guess_what_worked(traits):
    for outcomes in (["W", "L"], [1, None]):
        user = Driver(tally := Tally(outcomes, **traits))
        assert "Cannot tell whether" in user.text and tally.counts == {"in all": 2}


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="a list or a dict, not 7"):
        Tally(7)
    for traits in ({"at_least": "4"}, {"labels": ["a", "a"]}, {"colours": ["pink"]}):
        with pytest.raises(TraitError, match=next(iter(traits))):
            Tally([1], **traits)
