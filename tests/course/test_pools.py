import pytest

from sleuthlab.course.pools import MOST_BARS, Done, Pool, count_up


def counted(values):
    own, *others = (Done({"value": value}) for value in values)
    return count_up(Pool("", lambda done: [done.play["value"]]), own, others)


@pytest.mark.parametrize(
    ("values", "bars", "nearest"),
    [
        ([3, 1, 1, 1, 4], {"1": 3, "2": 0, "3": 1, "4": 1}, ""),
        ([0.5] * 5, {"0.5": 5}, ""),
        ([True, False, False, False, False], {"No": 4, "Yes": 1}, ""),
        ([1, 1, 1, [1], 1e300], {"1": 3, "Other": 2}, ""),
        ([0.25, 0, 0.04, 0.3, 1], {"0": 2, "0.3": 2, "1": 1}, "0.1"),
        ([-1_000, 0, 99, 100, 1_000], {"-1,000": 1, "0": 2, "200": 1, "1,000": 1}, "200"),
    ],
)
def test_outcomes_are_counted_in_a_few_bars(values, bars, nearest):
    found = counted(values)
    assert {b.name: b.everyone for b in found.bars if b.everyone or b.name in bars} == bars
    assert found.nearest == nearest and len(found.bars) <= MOST_BARS
    assert sum(bar.own for bar in found.bars) == 1


def test_too_few_learners_make_no_bars():
    assert not counted([1, 2, 3, 4]).bars
