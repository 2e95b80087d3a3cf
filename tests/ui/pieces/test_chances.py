from fractions import Fraction

import numpy as np
import pytest
from traitlets import TraitError

from sleuthlab.ui.pieces.chances import Chance, percent_after


def read(given):
    return Chance.read("chance", given)


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("2/6", "2/6"),
        (Fraction(2, 6), "1/3"),
        (1 / 3, "1/3"),
        (1 - 0.8, "0.2"),
        (np.float32(0.1), "0.1"),
        (np.int64(1), "1"),
        (0, "0"),
        ("12.5%", "12.5%"),
        ("100%", "100%"),
        (0.5**0.5, "0.7071"),
        (0.12341, "0.1234"),
        (1e-9, "0.000000001"),
        (0.99999, "0.99999"),
        ("0.001%", "0.001%"),
        (1e-14, "almost 0"),
    ],
)
def test_a_chance_is_written_as_it_was_given(given, written):
    assert str(read(given)) == written


def test_sums_and_products_are_not_cancelled():
    assert str(read("4/6") * read("2/6") + read("2/6")) == "20/36"
    assert str(read("80%") * read("80%")) == "64%"
    assert str(read(0.5) * read("2/6")) == "2/12"
    assert (read(0.123) * read(0.123)).sign == "≈"


@pytest.mark.parametrize("given", [50, -0.1, "7/6", "1/0", "half", float("nan"), None])
def test_anything_else_is_refused(given):
    with pytest.raises(TraitError, match="chance must be from 0 to 1"):
        read(given)


def test_a_percentage_owns_up_to_rounding_and_never_makes_a_chance_certain():
    chances = ("0", "1/2", "1/8", "1/200", "996/1000", "1/5000", "4999/5000")
    assert [percent_after(Fraction(each)) for each in chances] == [
        *("= 0%", "= 50%", "≈ 13%", "= 0.5%", "= 99.6%", "(under 0.1%)", "(over 99.9%)")
    ]
