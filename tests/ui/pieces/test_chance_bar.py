import pytest
from ipywidgets import FloatSlider, dlink
from traitlets import TraitError

from sleuthlab.ui import ChanceBar
from tests.ui.driver import Driver


def test_it_follows_a_slider_and_names_the_rest():
    user = Driver(bar := ChanceBar(name="Rain", rest="Dry"))
    dlink((slider := FloatSlider(0, max=1), "value"), (bar, "chance"))
    slider.value = 0.3
    assert user.text == "Rain 30% Dry 70%" and "--chance:0.3000" in bar.html
    bar.chance, bar.hidden = "2/6", ["Dry"]
    assert user.text == "Rain 2 / 6 ≈ 33% Dry ?"


def test_a_hidden_chance_does_not_reach_the_page():
    one, other = (ChanceBar({"A": 1, "B": b}, hidden=["B"], words=True) for b in (0.2, "5/6"))
    assert (one.html, one.still()) == (other.html, other.still())
    one.hidden = []
    assert Driver(one).text == "A certain 100% B unlikely 20%"
    with pytest.raises(TraitError, match="hidden has 'b'"):
        other.hidden = ["b"]


def test_one_bar_is_picked_for_as_long_as_it_is_there():
    user = Driver(bars := ChanceBar({"Push": 0.5, "Wait": 0.6}, click="pick one"))
    user.use("bar-0")
    user.use("bar-1")
    bars.chance = {"Push": 0.1, "Wait": 0.2}
    assert bars.picked == ("Wait",) and bars.done
    bars.chance = {"Push": 0.1}
    assert bars.picked == () and not bars.done
