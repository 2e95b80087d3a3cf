import subprocess
import sys
import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from sleuthlab.maths import push_chance, simulate_pushes

PUBLISHED = {
    (0, 0): "1 5/6 2/3 1/2 1/3 1/6",
    (1, 0): "1 35/36 8/9 3/4 5/9 11/36",
    (0, 1): "1 25/36 4/9 1/4 1/9 1/36",
    (1, 1): "1 25/27 20/27 1/2 7/27 2/27",
}


def played_out(gap, rerolls, cops):
    """The chance found by following the cards roll by roll."""
    good = Fraction(sum(face >= gap for face in range(1, 7)), 6)
    after_success = played_out(gap, rerolls, cops - 1) if cops else 1
    after_failure = played_out(gap, rerolls - 1, cops) if rerolls else 0
    return good * after_success + (1 - good) * after_failure


@pytest.mark.parametrize(("cards", "row"), PUBLISHED.items())
def test_chances_match_the_course_table(cards, row):
    assert [push_chance(gap, *cards) for gap in range(1, 7)] == [Fraction(x) for x in row.split()]


@pytest.mark.parametrize("gap", range(-1, 9))
def test_chances_match_playing_the_cards_out_and_scipy(gap):
    for rerolls in range(4):
        for cops in range(4):
            chance = push_chance(gap, rerolls, cops)
            assert isinstance(chance, Fraction)
            assert chance == played_out(gap, rerolls, cops)
            tail = stats.binom.sf(cops, rerolls + cops + 1, float(played_out(gap, 0, 0)))
            assert chance == pytest.approx(tail)


@pytest.mark.parametrize("cards", [*PUBLISHED, (3, 2)])
@pytest.mark.parametrize("gap", range(2, 7))
def test_simulated_pushes_work_as_often_as_they_should(gap, cards):
    worked = simulate_pushes(gap, 100_000, *cards, seed=gap)
    assert worked.dtype == bool and worked.shape == (100_000,)
    chance = float(push_chance(gap, *cards))
    assert stats.binomtest(int(worked.sum()), worked.size, chance).pvalue > 1e-4


def test_sure_and_hopeless_pushes_never_surprise():
    assert all(simulate_pushes(gap, 500, cops=1).all() for gap in (1, 0, -1000))
    assert not any(simulate_pushes(gap, 500, rerolls=1).any() for gap in (7, 1000))


def test_a_seed_repeats_its_rolls_and_no_seed_does_not():
    assert np.array_equal(simulate_pushes(4, 200, seed=1), simulate_pushes(4, 200, seed=1))
    assert not np.array_equal(simulate_pushes(4, 200, seed=1), simulate_pushes(4, 200, seed=2))
    assert not np.array_equal(simulate_pushes(4, 200), simulate_pushes(4, 200))
    assert simulate_pushes(4, 0).size == 0


def test_simulating_needs_little_memory_beyond_its_result():
    simulate_pushes(4, 1)
    tracemalloc.start()
    worked = simulate_pushes(4, 5_000_000, rerolls=2, cops=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < worked.nbytes + 1_000_000


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: push_chance(2.5), TypeError, "gap must be a whole number"),
        (lambda: push_chance(3, rerolls=-1), ValueError, "rerolls must be at least 0"),
        (lambda: push_chance(3, cops=10**9), ValueError, "cops must be at most 100"),
        (lambda: simulate_pushes(3, -1), ValueError, "trials must be at least 0"),
        (lambda: simulate_pushes(3, 10**12), ValueError, "trials must be at most"),
        (lambda: simulate_pushes(3, 5, seed="x"), TypeError, "seed must be a whole number"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_exact_maths_does_not_load_numpy():
    code = "import sys, sleuthlab.maths as m; m.push_chance(3); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
