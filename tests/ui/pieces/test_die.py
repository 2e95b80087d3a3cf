from collections import Counter

import numpy as np
import pytest
from ipywidgets import interactive
from scipy.stats import chisquare
from traitlets import TraitError

from sleuthlab.ui import Die, RunningShare
from sleuthlab.ui.pieces.die import MOST_ROLLS
from tests.ui.driver import Driver


def test_a_click_and_a_call_make_the_same_rolls():
    user, called = Driver(clicked := Die(seed=4)), Die(seed=4)
    assert (clicked.rolls, clicked.value) == ((), None)
    for _ in range(12):
        user.use("roll")
    called.roll(12)
    assert clicked.rolls == called.rolls and clicked.value == called.rolls[-1]
    assert f"The die shows {clicked.value}" in clicked.html and "12 rolls" in user.text


def test_dice_with_no_seed_differ():
    one, other = Die(), Die()
    one.roll(30)
    other.roll(30)
    assert one.rolls != other.rolls


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_it_is_fair(sides):
    die = Die(sides, seed=1)
    die.roll(20_000)
    counts = Counter(die.rolls)
    assert sorted(counts) == list(range(1, sides + 1))
    assert chisquare(list(counts.values())).pvalue > 0.001


def test_an_observer_of_rolls_sees_the_new_value():
    die, seen = Die(seed=2), []
    die.observe(lambda change: seen.append((change.new[-1], die.value)), "rolls")
    for _ in range(10):
        die.roll()
    assert len(seen) == 10 and all(last == value for last, value in seen)


def test_rolls_can_be_given_and_new_sides_start_afresh():
    die = Die(8, rolls=np.array([8, 3]))
    assert (die.rolls, die.value) == ((8, 3), 3) and type(die.value) is int
    die.sides = 4
    assert (die.rolls, die.value) == ((), None)


def test_bad_values_are_named():
    with pytest.raises(TraitError, match=r"rolls .* 1 to 6, not 7"):
        Die(rolls=[1, 7])
    with pytest.raises(TraitError, match=r"times .* not 2\.5"):
        Die().roll(2.5)
    with pytest.raises(TraitError, match="sides"):
        Die(1)
    with pytest.raises(ValueError, match="at most 1,000,000 rolls"):
        Die(rolls=[1]).roll(MOST_ROLLS)


def test_interact_hears_of_every_roll():
    die, seen = Die(seed=1), []
    interactive(lambda face: seen.append(face), face=die)
    for _ in range(60):
        die.roll()
    assert seen == [None, *die.rolls]


def test_a_die_that_is_put_back_carries_on_as_it_would_have():
    whole, part = Die(seed=1), Die(seed=1)
    whole.roll(10)
    part.roll(5)
    built, set_later = Die(seed=1, rolls=part.rolls), Die(seed=9)
    set_later.roll(5)
    set_later.seed, set_later.rolls = part.seed, part.rolls
    for die in (part, built, set_later):
        die.roll(5)
        assert die.rolls == whole.rolls
    part.rolls = part.rolls[:2]
    part.roll(8)
    assert part.rolls == whole.rolls and whole.rolls[:5] != whole.rolls[5:]


def test_a_full_die_says_why_it_will_not_roll():
    user = Driver(Die(rolls=[1] * MOST_ROLLS))
    assert not user.controls() and "at most 1,000,000 rolls" in user.screen.html


def test_a_loaded_die_follows_its_weights_and_never_shows_them():
    loaded, fair = Die(3, seed=1, weights=[0, 1, 3]), Die(3, seed=1)
    assert Driver(loaded).screen.html == Driver(fair).screen.html
    assert loaded.progress() == fair.progress()
    loaded.roll(4_000)
    assert 1 not in loaded.rolls and 2_900 < loaded.rolls.count(3) < 3_100
    assert "Exactly 3/4" in RunningShare(loaded, works=3, exact=True).html
    loaded.sides = 4
    assert loaded.weights is None
    for weights in ([1, 2], [0] * 4, [1, 1, 1, -1]):
        with pytest.raises(ValueError, match="one for each face"):
            loaded.weights = weights


def test_clicks_never_go_past_the_budget():
    user = Driver(die := Die(budget=7, at_once=5))
    user.use("roll")
    assert "Roll 2 times" in user.text
    user.use("roll")
    assert len(die.rolls) == 7 and user.page.select_one(".kit-die[aria-disabled]")
