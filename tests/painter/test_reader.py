import math
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sleuthlab.art import faces
from sleuthlab.painter import PARTS, read_part
from sleuthlab.painter.reader.reading import SURE
from sleuthlab.painter.suspects import VARIANTS

CIRCLE = [(0.5 + 0.5 * math.cos(n / 4), 0.5 + 0.5 * math.sin(n / 4)) for n in range(27)]
SHAPES = {
    "round": CIRCLE,
    "square": [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)],
    "pointed": [(0, 0), (1, 0), (0.5, 1), (0, 0)],
    "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5), (0.5, 0)],
}


def best(part, strokes):
    chances = read_part(part, strokes)
    return max(chances, key=chances.get)


def moved(line, scale=1, degrees=0, to=0.5 + 0.5j):
    turn = scale * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    points = (complex(x - 0.5, y - 0.5) * turn + to for x, y in line)
    return [(point.real, point.imag) for point in points]


HABITS = {
    "filling the sheet": lambda line: [line],
    "tiny, in a corner": lambda line: [moved(line, 0.05, to=0.1 + 0.9j)],
    "tilted": lambda line: [moved(line, 0.7, 12)],
    "squashed": lambda line: [[(x, y * 0.75) for x, y in line]],
    "backwards": lambda line: [line[::-1]],
    "in pieces": lambda line: [line[n : n + 2] for n in range(len(line) - 1)][::-1],
    "twice over": lambda line: [moved(line, 0.8), moved(line, 0.76, 3)],
    "unfinished": lambda line: [
        line[:-4] if len(line) > 9 else [*line[:-1], np.mean(line[-2:], 0)]
    ],
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_contour_is_read_however_it_is_drawn(habit):
    assert [best("contour", HABITS[habit](line)) for line in SHAPES.values()] == list(SHAPES)


@pytest.mark.parametrize("part", PARTS)
def test_every_portraits_own_strokes_are_read(part):
    assert tuple(best(part, faces.strokes(part, name)) for name in VARIANTS[part]) == VARIANTS[part]


@pytest.mark.parametrize("blank", [[], [[]], ()])
def test_a_blank_says_nothing(blank):
    assert read_part("nose", blank) == dict.fromkeys(VARIANTS["nose"], 1 / 6)


@pytest.mark.parametrize("part", PARTS)
def test_a_scribble_gives_no_confident_answer(part):
    rng = Random(1)
    for count in range(10, 110, 10):
        scribble = [(rng.random(), rng.random()) for _ in range(count)]
        assert max(read_part(part, [scribble]).values()) < SURE / 2


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(PARTS),
    st.lists(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), max_size=6), max_size=4),
)
def test_any_strokes_give_probabilities_and_the_same_ones_again(part, strokes):
    chances = read_part(part, strokes)
    assert tuple(chances) == VARIANTS[part]
    assert min(chances.values()) >= 0
    assert sum(chances.values()) == pytest.approx(1)
    assert read_part(part, [np.array(stroke) for stroke in strokes]) == chances


@pytest.mark.parametrize(
    ("part", "strokes", "message"),
    [
        ("ears", [], "no part called 'ears'.*contour"),
        ("nose", None, "a list of strokes"),
        ("nose", "circle", "a list of strokes"),
        ("nose", [(0.1, 0.2)], "stroke 1 is not a list of"),
        ("nose", [CIRCLE, [(0.1, 0.2), (0.3,)]], "stroke 2 is not a list of"),
        ("nose", [[("0.1", "0.2")]], "made of numbers"),
        ("nose", [[(120, 255)]], r"\(120, 255\).*0 to 1"),
        ("nose", [[(math.nan, 0)]], "nan"),
        ("nose", [[(0, 0)]] * 1_001, "1,000 strokes"),
        ("nose", [[(0, 0)] * 40_001], "40,000 points"),
    ],
)
def test_bad_input_is_refused_with_its_cause(part, strokes, message):
    with pytest.raises(ValueError, match=message):
        read_part(part, strokes)


def test_numpy_waits_until_the_reader_is_wanted():
    code = "import sys, sleuthlab.painter; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
