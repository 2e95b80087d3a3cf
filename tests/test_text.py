from fractions import Fraction

import pytest

from sleuthlab.text import decimal, percent, whole_percent


@pytest.mark.parametrize(
    ("share", "whole"),
    [(Fraction(1, 8), 13), (0.125, 13), (0.145, 15), (-0.125, -13), (0.1249, 12), (-0.001, 0)],
)
def test_half_a_percent_is_rounded_away_from_zero(share, whole):
    assert whole_percent(share) == whole
    assert percent(share) == f"{whole}%".replace("-", "−")


@pytest.mark.parametrize(
    ("value", "places", "shown"),
    [(2.5, 0, "3"), (-0.25, 1, "−0.3"), (-0.004, 2, "0.00"), (1234.005, 2, "1,234.01")],
)
def test_a_decimal_is_rounded_as_schools_teach(value, places, shown):
    assert decimal(value, places) == shown
