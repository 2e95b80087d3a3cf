from fractions import Fraction
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from sleuthlab.maths import entropy, expected_questions, race_chance

WEIGHTS = st.lists(st.integers(1, 50), min_size=1, max_size=6)


@cache
def raced(mine, theirs):
    """The mover's chance, found by trying every question."""

    def after(left):
        return Fraction(left, mine) * (1 if left == 1 else 1 - raced(theirs, left))

    return max(after(asked) + after(mine - asked) for asked in range(1, mine // 2 + 1))


@cache
def cheapest_tree(weights):
    """Weight times depth, summed, found by trying every split."""
    places = range(len(weights))
    splits = (
        cheapest_tree(tuple(weights[i] for i in yes))
        + cheapest_tree(tuple(weights[i] for i in places if i not in yes))
        for size in range(1, len(weights) // 2 + 1)
        for yes in combinations(places, size)
    )
    return sum(weights) + min(splits) if len(weights) > 1 else 0


def test_equal_suspects_match_the_course():
    assert entropy([1] * 16) == expected_questions([1] * 16) == 4
    assert entropy([1] * 48) == pytest.approx(5.585, abs=5e-4)
    assert expected_questions([1] * 48) == Fraction(17, 3)


@given(WEIGHTS)
def test_entropy_matches_scipy(weights):
    assert entropy([0, *weights]) == pytest.approx(stats.entropy(weights, base=2))


@given(WEIGHTS)
def test_no_tree_beats_the_expected_questions(weights):
    assert expected_questions(weights) == Fraction(cheapest_tree(tuple(weights)), sum(weights))


def test_exact_weights_give_a_fraction_and_floats_a_float():
    assert isinstance(expected_questions(np.array([1, 1, 2])), Fraction)
    assert repr(expected_questions([0.25, 0.25, 0.5])) == "1.5"


def test_weights_may_be_a_dict_a_generator_huge_or_zero():
    assert entropy({"a": 1, "b": 1}) == entropy(1e308 for _ in "ab") == 1
    assert expected_questions([5, 0, 0]) == 0
    assert repr(entropy([5, 0])) == "0.0"


@pytest.mark.parametrize("measure", [entropy, expected_questions])
@pytest.mark.parametrize(
    ("weights", "error", "message"),
    [
        ([], ValueError, "above 0"),
        ([0, 0], ValueError, "above 0"),
        ([1, -1], ValueError, "0 or more"),
        ([1, float("nan")], ValueError, "finite"),
        (["1"], TypeError, "must be a number"),
        (16, TypeError, "list of numbers"),
    ],
)
def test_bad_weights_are_refused(measure, weights, error, message):
    with pytest.raises(error, match=message):
        measure(weights)


def test_the_race_matches_the_published_values():
    assert race_chance(16, 16) == Fraction(43, 64)
    assert race_chance(16, 4) == Fraction(5, 32)


def test_the_race_matches_trying_every_question():
    sizes = range(2, 41)
    assert all(
        race_chance(mine, theirs) == raced(mine, theirs) for mine in sizes for theirs in sizes
    )


def test_whoever_is_down_to_one_has_won():
    assert (race_chance(1, 5), race_chance(5, 1)) == (1, 0)
    with pytest.raises(ValueError, match="both be 1"):
        race_chance(1, 1)
    with pytest.raises(ValueError, match="theirs must be at least 1"):
        race_chance(4, 0)
