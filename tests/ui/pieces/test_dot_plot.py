from itertools import combinations
from xml.etree import ElementTree

import pytest

from sleuthlab.ui import Die, DotPlot, Simulation
from tests.ui.driver import Driver


@pytest.mark.parametrize("outcomes", [[3] * 300, [n % 61 for n in range(300)], [0, 1, 1, 8]])
def test_every_outcome_has_a_counter_of_its_own_inside_the_picture(outcomes):
    picture = ElementTree.fromstring(DotPlot(outcomes, first=300).plot().svg())
    counters = [
        [float(each.get(name)) for name in ("x", "y", "width")]
        for each in picture.iterfind(".//{*}rect[@rx]")
    ]
    assert len(counters) == len(outcomes)
    assert all(0 < x < 374 - side and 25 < y < 205 - side for x, y, side in counters)
    assert all(
        max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= a[2] for a, b in combinations(counters, 2)
    )


def test_it_follows_the_first_rolls_of_a_die():
    user = Driver(plot := DotPlot(die := Die(), at_least=5, first=4, marks={"Mine": 6}))
    die.rolls = [5, 3, 3, 6, 6]
    assert plot.counts == {3: 2, 4: 0, 5: 1, 6: 1} and "5 or more: 2 of 4" in user.screen.html


def test_what_cannot_be_stacked_is_named():
    with pytest.raises(ValueError, match="room for 61"):
        DotPlot([1, 100])
    user = Driver(DotPlot(simulation := Simulation(lambda rng: "heads")))
    simulation.run(1)
    assert "must be a whole number" in user.text


@pytest.mark.parametrize("marks", [{"Mine": 20}, {"Mine": 20, "Yours": 19}])
def test_the_tallest_stack_stays_clear_of_the_score(marks):
    plot = DotPlot([2] * 100, at_least=20, over=range(25), marks=marks)
    picture = ElementTree.fromstring(plot.plot().svg())
    [score] = (each for each in picture.iterfind(".//{*}text") if "or more" in (each.text or ""))
    tops = [
        float(r.get("y")) for r in picture.iterfind(".//{*}rect[@rx]") if float(r.get("x")) < 99
    ]
    assert min(tops) > float(score.get("y")) + 6
