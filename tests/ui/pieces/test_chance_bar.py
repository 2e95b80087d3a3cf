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


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0.545, "A 54.5% B 45.5%"),
        (0.544, "A 54% B 46%"),
        (0.0055, "A 0.55% B 99.45%"),
        ("1/8", "A 1 / 8 = 12.5% B 7 / 8 = 87.5%"),
        ("12.345%", "A 12.345% B 87.655%"),
    ],
)
def test_a_chance_and_its_rest_add_up(chance, words):
    assert Driver(ChanceBar(chance, name="A", rest="B")).text == words


def test_the_words_agree_with_the_figure():
    bars = ChanceBar({"A": 0.496, "B": 0.5, "C": 0.504, "D": 0.505}, words=True)
    assert (
        Driver(bars).text == "A about even 50% B an even chance 50% C about even 50% D likely 51%"
    )


def test_a_new_name_uncovers_nothing_even_for_a_moment():
    bar = ChanceBar(0.37, name="A", rest="B", hidden=["A", "B"], click="pick one", picked=["A"])
    pages = []
    bar.observe(lambda change: pages.append(change.new), "html")
    bar.name = "C"
    bar.rest = ""
    bar.rest = "D"
    with bar.hold_trait_notifications():
        bar.words, bar.name, bar.rest = True, "D", "C"
    assert pages and not any("37" in page or "63" in page for page in pages)
    assert (bar.hidden, bar.picked) == (("D", "C"), ("D",))
    bar.hidden = []
    assert "37%" in bar.html
