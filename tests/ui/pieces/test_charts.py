from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from ipywidgets import FloatSlider, IntSlider, link
from traitlets import TraitError

from sleuthlab.art.chart.axis import axis_over
from sleuthlab.maths import push_chance
from sleuthlab.ui import Bars, Die, RunningShare, Simulation, Sweep, Tally
from tests.ui.driver import Driver, parsed


def table(piece):
    return [[cell.text for cell in row("td")] for row in parsed(piece.html).select("tr")[1:]]


def drawn(piece, tag):
    return ElementTree.fromstring(piece._repr_svg_()).findall(f".//{{*}}{tag}")


def words(piece):
    return [text.text for text in drawn(piece, "text")]


def sent(piece):
    return piece.html, piece._repr_svg_()


def test_the_share_follows_a_die_and_a_slider():
    die, slider = Die(rolls=[6, 1, 4]), IntSlider(4, min=1, max=6)
    chart = RunningShare(die, at_least=4, exact=True)
    link((slider, "value"), (chart, "at_least"))
    die.rolls += (2,)
    assert [row[2] for row in table(chart)] == ["100.0%", "50.0%", "66.7%", "50.0%"]
    assert len(drawn(chart, "circle")) == 4 and "Exactly 1/2" in chart.html
    slider.value = 5
    assert chart.share == 0.25 and "Exactly 1/3" in chart.html
    die.sides = 20
    assert chart.share is None and "Exactly 4/5" in chart.html


def test_with_no_end_there_is_nothing_to_do():
    user = Driver(chart := RunningShare(Die(), at_least=4))
    assert chart.done and "Nothing to show yet" in user.text and not user.controls()


def test_the_computer_rolls_on_in_slices_and_the_answer_waits(time):
    die = Die(seed=3)
    die.roll(10)
    first = die.rolls
    user = Driver(chart := RunningShare(die, 4, until=2_500, exact=True, others=3))
    for goal in (100, 1_000, 2_500):
        assert not chart.done and "Exactly" not in "".join(sent(chart))
        assert len(drawn(chart, "polyline")) == 1 and f"Roll on to {goal:,}" in user.text
        user.use("carry-on")
        assert len(die.rolls) < goal and not user.controls()
        time.pass_by(5)
        assert len(die.rolls) == goal
    assert chart.done and die.rolls[:10] == first and not user.controls()
    assert chart.share == sum(face >= 4 for face in die.rolls) / 2_500
    assert "Exactly 1/2" in user.text and len(drawn(chart, "polyline")) == 5


def test_closing_the_chart_stops_the_rolling(time):
    user = Driver(RunningShare(die := Die(), 4, until=100))
    user.use("carry-on")
    user.screen.close()
    time.pass_by(5)
    assert len(die.rolls) == 1


def test_the_share_follows_a_simulation(time):
    coins = Simulation(lambda rng: rng.choice("HT"), goals=200, noun="tosses", seed=1)
    user = Driver(chart := RunningShare(coins, works="H", until=100))
    user.use("carry-on")
    time.pass_by(10)
    assert chart.done and chart.share == coins.results.count("H") / 100 and "Tosses" in user.text


@pytest.mark.parametrize(
    ("results", "rule"),
    [
        ([True, False, False, False], {}),
        (np.array([3, 1, 1, 2]) > 2, {}),
        ((n == 0 for n in range(4)), {}),
        (["win", "lose", "draw", "lose"], {"works": "win"}),
        ([0, 1, 2, 3], {"works": 0}),
        ([1, 2, 3, 6], {"works": [5, 6]}),
        ([1, 2, 3, 6], {"works": range(5, 7)}),
        ([(6, 6), (1, 6), (2, 3), (4, 5)], {"works": (6, 6)}),
        ([(6, 6), (1, 6), (2, 3), (4, 5)], {"works": lambda dice: sum(dice) == 12}),
        ([0.5, 0.1, 0.2, 0.3], {"at_least": Fraction(1, 2)}),
    ],
)
def test_the_share_of_a_list(results, rule):
    assert RunningShare(results, **rule).share == 0.25


def test_a_share_that_cannot_be_told_is_never_guessed():
    with pytest.raises(ValueError, match="at_least=4"):
        RunningShare(Die())
    with pytest.raises(TraitError, match="whether 2 worked"):
        RunningShare([1, 2])
    with pytest.raises(TraitError, match=r"prediction .* not 30"):
        RunningShare([], prediction=30)
    chart = RunningShare(coins := Simulation(lambda rng: "heads"))
    coins.run(3)
    assert chart.share is None and "works=" in Driver(chart).text


def test_setting_results_puts_them_back_in_the_die():
    chart = RunningShare(die := Die(), at_least=4)
    chart.results = [4, 1]
    with pytest.raises(TraitError, match="not 7"):
        chart.results = [7]
    assert die.rolls == chart.results == (4, 1) and chart.share == 0.5


def test_bars_are_revealed_one_by_one_and_tell_nothing_before():
    one, other = (Bars({"A": 3, "B": b, "C": c}, covered=True) for b, c in ((6, 1), (900, -4)))
    for bars in (one, other):
        Driver(bars).use("reveal-0")
    assert sent(one) == sent(other) and table(one) == [["A", "3"], ["B", "?"], ["C", "?"]]
    assert one.revealed == ("A",) and not one.done
    Driver(one).use("reveal")
    heights = [float(bar.get("height")) for bar in drawn(one, "rect")[1:]]
    assert one.done and heights == pytest.approx([3 * heights[2], 6 * heights[2], heights[2]], 0.01)


def test_bars_count_what_they_follow():
    bars = Bars(die := Die(4), percent=True)
    assert table(bars) == [[face, "?"] for face in "1234"]
    die.rolls = [1, 4, 4, 4]
    assert [row[1] for row in table(bars)] == ["25.0%", "0.0%", "0.0%", "75.0%"]
    assert Bars(np.array([5, 2, 5])).values == {2: 1, 3: 0, 4: 0, 5: 2}
    assert list(Bars(["b", "a", "b"]).values.items()) == [("a", 1), ("b", 2)]
    many = Bars(numbers := Simulation(lambda rng: rng.random()))
    numbers.run(200)
    assert "at most 101 different outcomes" in Driver(many).text


def test_rounding_never_makes_a_bar_certain_or_like_another():
    assert {"0.2%", "over 99.9%"} <= {*words(Bars({"a": 0.002, "b": 0.9999}, percent=True))}
    assert {"12.9%", "12.6%"} <= {*words(Bars({"a": 0.129, "b": 0.126}, percent=True))}


def test_a_teachers_words_stay_text():
    forged = "<img src=x>\x00"
    bars = Bars({forged: 1}, title=forged, xlabel=forged, lines={forged: 1}, covered=True)
    assert "<img" not in bars.html and "<img src=x>\ufffd" in words(bars)


@pytest.mark.parametrize("bad", [float("nan"), float("inf"), "3", 10**400])
def test_a_bar_must_be_a_number(bad):
    with pytest.raises(TraitError, match="'Red' must be a number"):
        Bars({"Red": bad})


@pytest.mark.parametrize(
    ("ends", "marks"),
    [
        ((0, 1, True), "0% 25% 50% 75% 100%"),
        ((0, 0.18, True), "0% 5% 10% 15% 20%"),
        ((0, 0.3), "0 0.1 0.2 0.3"),
        ((-3, 7), "−4 −2 0 2 4 6 8"),
        ((0, 2, False, True), "0 1 2"),
        ((0, 0, False, True), "0 1"),
        ((0, 42_000), "0 10,000 20,000 30,000 40,000 50,000"),
    ],
)
def test_a_scale_has_round_marks(ends, marks):
    assert " ".join(axis_over(*ends).marks.values()) == marks


def test_a_drag_fills_in_all_that_it_passes():
    user = Driver(sweep := Sweep(push_chance, range(1, 8), 4))
    assert table(sweep) == [["4", "1/2"]] and words(sweep).count("?") == 6
    user.use("sweep", "6")
    assert (sweep.value, sweep.result, sweep.tried, sweep.done) == (7, 0, (4, 5, 6, 7), False)
    user.use("sweep", "7")
    assert user.notices == ["That is not one of the choices."]
    user.use("sweep", "0")
    assert sweep.done and [row[1] for row in table(sweep)][:3] == ["1", "5/6", "2/3"]
    again = Sweep(push_chance, range(1, 8), 4)
    again.tried, again.value = sweep.tried, sweep.value
    assert again.done and sent(again) == sent(sweep)


@pytest.mark.parametrize("stops", [10, 100])
def test_a_sweep_tells_nothing_of_where_it_has_not_been(stops):
    one, other = (Sweep(lambda n, k=k: n if n < 6 else k * n, range(stops)) for k in (1, -50))
    one.value = other.value = 5
    assert sent(one) == sent(other) and one.curve == (stops == 100)


def test_a_sweep_can_end_at_a_goal_and_take_a_new_function():
    sweep = Sweep(lambda p: p * p, np.linspace(0, 1, 101), works=lambda chance: chance >= 0.5)
    link((slider := FloatSlider(0, max=1, step=0.01), "value"), (sweep, "value"))
    slider.value = 0.7
    assert not sweep.done and sweep.result == pytest.approx(0.49)
    sweep.function = lambda p: p
    assert sweep.done and "At 0.7 it is 0.7." in sweep.html


def test_neighbouring_stops_have_different_names():
    sweep = Sweep(abs, [-1, Fraction(1, 3), 0.1 + 0.3, 1000.01, 1000.02, 20_000], covered=False)
    assert [row[0] for row in table(sweep)] == [
        "−1",
        "1/3",
        "0.4",
        "1,000.01",
        "1,000.02",
        "20,000",
    ]


def test_a_sweeps_mistakes_are_named():
    with pytest.raises(ZeroDivisionError) as caught:
        Sweep(lambda n: 1 / (n - 2), range(5))
    assert "slider at 2" in caught.value.__notes__[0]
    with pytest.raises(TraitError, match=r"function\(0\) must be a number, not None"):
        Sweep(lambda n: None, range(5))
    with pytest.raises(TraitError, match="over must be 2 to 1,001"):
        Sweep(abs, range(10**12))
    with pytest.raises(TraitError, match=r"value .* from 0 to 4, not 9"):
        Sweep(abs, range(5), 9)


@pytest.mark.parametrize(("worked", "share"), [(1, "under 0.1%"), (9_999, "over 99.9%")])
def test_a_share_that_is_possible_is_never_shown_as_impossible_or_certain(worked, share):
    results, chance = [n < worked for n in range(10_000)], f"{worked}/10000"
    chart = RunningShare(results, exact=chance)
    assert f"of 10,000 worked: {share}. Exactly {chance}: {share}." in chart.html
    assert table(chart)[-1][2] == share and f"{share} so far" in Driver(Tally(results)).text
    plain = str(worked / 10_000)
    assert table(Bars({"A": worked / 10_000})) == [["A", plain]]
    assert Driver(Tally({"A": worked / 10_000})).text == f"{plain} A"


def test_only_shares_are_written_as_percentages():
    for make in (
        lambda: Bars({"Red": 3, "Blue": 5}, percent=True),
        lambda: Bars({"Red": 0.3}, percent=True, lines={"Half": 50}),
        lambda: Sweep(abs, range(4), percent=True),
        lambda: setattr(Bars({"Red": 3}), "percent", True),
        lambda: setattr(Bars(percent=True), "values", {"Red": 3}),
        lambda: setattr(Sweep(abs, [0, 1], percent=True), "function", lambda n: n + 1),
    ):
        with pytest.raises(ValueError, match="from 0 to 1 with percent=True"):
            make()
    assert table(Bars(["a", "b", "b", "b"], percent=True)) == [["a", "25.0%"], ["b", "75.0%"]]


def test_a_bar_can_be_a_chance_as_it_is_written():
    bars = Bars({"A": "2/6", "B": "50%"}, lines={"Half": "1/2"})
    assert table(bars) == [["A", "2/6"], ["B", "50%"]]
    bars.percent = True
    assert table(bars) == [["A", "33.3%"], ["B", "50.0%"]]


def test_a_label_must_be_that_of_a_bar():
    for source in ({"Red": 1}, ["Red"], Die()):
        for traits in ({"highlight": "red"}, {"revealed": ["red"]}):
            with pytest.raises(ValueError, match="has 'red': choose from"):
                Bars(source, **traits)
    assert Bars(Die(), highlight=6).highlight == 6
    assert Bars(Simulation(lambda rng: "won"), highlight="won").highlight == "won"
    user = Driver(bars := Bars({"A": 1}, covered=True, revealed=["A"], highlight="A"))
    bars.values = {"B": 2}
    user.use("reveal-0")
    assert (bars.revealed, bars.highlight) == (("B",), None)
