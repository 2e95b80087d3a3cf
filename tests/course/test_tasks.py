import math

import pytest

from sleuthlab.course import check_task


@pytest.mark.parametrize(
    ("name", "function", "says"),
    [
        ("chance_to_fail", lambda gap, sides: min(max(gap - 1, 0), sides) / sides, "Case closed"),
        ("chance_to_fail", lambda gap, sides: (gap - 1) / sides, "4 of 6 so far"),
        ("chance_to_fail", lambda gap, sides: gap / sides, "gave 0.375, and should give 1/4"),
        ("chance_to_fail", lambda gap, sides: None, "no answer yet"),
        ("chance_to_fail", lambda gap, sides: "1/4", "should give a number"),
        ("chance_to_fail", lambda gap, sides: gap / 0, "stopped with ZeroDivisionError"),
        ("questions_needed", lambda suspects: math.ceil(math.log2(suspects)), "Case closed"),
        ("questions_needed", lambda suspects: int(math.log2(suspects)), "bigger half"),
        ("other", lambda: 1, "function itself"),
    ],
)
def test_the_checker_says_how_a_function_did(name, function, says, capsys):
    function.__name__ = name
    check_task(function)
    assert says in capsys.readouterr().out
