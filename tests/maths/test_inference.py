from fractions import Fraction

import pytest
from scipy import stats

from sleuthlab.maths import posterior, wilson_interval


def test_a_witness_who_says_scar_is_right_four_times_in_nineteen():
    says_scar = {"scar": Fraction(4, 5), "none": Fraction(1, 5)}
    after = posterior({"scar": 3, "none": 45}, says_scar)
    assert after == {"scar": Fraction(4, 19), "none": Fraction(15, 19)}


def test_floats_give_floats_however_small():
    assert repr(posterior({1: 1e-200, 2: 1e-200}, {1: 1e-200, 2: 0})) == "{1: 1.0, 2: 0.0}"


@pytest.mark.parametrize(
    ("prior", "likelihood", "message"),
    [
        ({"a": 1, "b": 1}, {"a": 1}, "no entry for 'b'"),
        ({"a": 1}, {"a": 0}, "impossible"),
        ({}, {}, "prior must give"),
        ({"a": -1}, {"a": 1}, "prior of 'a' must be 0 or more"),
    ],
)
def test_a_posterior_that_cannot_be_had_says_why(prior, likelihood, message):
    with pytest.raises(ValueError, match=message):
        posterior(prior, likelihood)


def test_eighteen_of_thirty_matches_the_course():
    assert wilson_interval(18, 30) == pytest.approx((0.4232, 0.7541), abs=5e-5)


@pytest.mark.parametrize("confidence", [0.5, 0.95, 0.999])
@pytest.mark.parametrize(("wins", "games"), [(0, 1), (1, 1), (0, 30), (7, 9), (5123, 10_000)])
def test_intervals_match_scipy(wins, games, confidence):
    expected = stats.binomtest(wins, games).proportion_ci(confidence, method="wilson")
    low, high = wilson_interval(wins, games, confidence)
    assert (low, high) == pytest.approx(tuple(expected))
    assert 0 <= low <= wins / games <= high <= 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((0, 0), "trials must be at least 1"),
        ((31, 30), "successes must be at most 30"),
        ((1, 2, 95), "such as 0.95"),
    ],
)
def test_an_interval_that_cannot_be_had_says_why(arguments, message):
    with pytest.raises(ValueError, match=message):
        wilson_interval(*arguments)
