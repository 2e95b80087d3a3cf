from fractions import Fraction
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from sleuthlab.art.chart import PERCENTS, Axis, Frame, Plot, numbered
from sleuthlab.art.chart.shares import run_of, running_chart, tries_axis

FRAME = Frame(width=300, height=200, left=50, right=250, top=20, foot=120)


def drawn(plot, tag):
    return ElementTree.fromstring(plot.svg()).findall(f".//{{*}}{tag}")


def place(plot, words):
    (text,) = (text for text in drawn(plot, "text") if text.text == words)
    return float(text.get("x")), float(text.get("y"))


@pytest.mark.parametrize(
    ("across", "middle"), [(Axis(-5, 15), 5), (Axis(1, 10_000, log=True), 100)]
)
def test_a_mark_lies_where_its_axes_say(across, middle):
    plot = Plot(across._replace(marks={middle: "here"}), Axis(0, 1, PERCENTS), frame=FRAME)
    plot.dots([across.low, middle, across.high], [0, 0.25, 1], "red")
    dots = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in drawn(plot, "circle")]
    assert dots == [(50, 120), (150, 95), (250, 20)]
    assert place(plot, "here")[0] == 150 and abs(place(plot, "25%")[1] - 95) < 5


def test_words_stay_text():
    words = "<b>&amp;</b>"
    plot = Plot(Axis(0, 1, {0: words}, words), Axis(0, 1, {1: words}, words), words)
    plot.note(words, 0, 0)
    assert [text.text for text in drawn(plot, "text")] == [words] * 6


def test_the_scale_makes_room_for_long_numbers():
    plot = Plot(Axis(0, 1), Axis(0, 10**7, numbered([10**7])))
    assert place(plot, "10,000,000")[0] > 70


def test_a_long_run_is_exact_at_few_points():
    run = run_of(n % 3 == 0 for n in range(1, 100_001))
    assert list(run)[:100] == list(range(1, 101)) and max(run) == 100_000 and len(run) < 900
    assert all(share == float(Fraction(n // 3, n)) for n, share in run.items())
    assert all(after <= before * 1.01 + 1 for before, after in pairwise(run))


@pytest.mark.parametrize("one", [0, 0.05, 0.3, 0.5, 0.87, 1])
@pytest.mark.parametrize("other", [0, 0.1, 0.13, 0.33, 0.5, 0.86, 0.95])
def test_the_words_of_two_levels_keep_apart(one, other):
    levels = [("One", one, "blue"), ("Other", other, "green")]
    plot = running_chart({}, tries_axis(1_000, "Rolls"), "", levels)
    (x, y), (far_x, far_y) = place(plot, "One"), place(plot, "Other")
    assert abs(x - far_x) > 250 or abs(y - far_y) >= 12
