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
        ("questions_needed", lambda suspects: math.log2(suspects), "only fault. questions_"),
        ("questions_needed", lambda suspects: math.log2(suspects) - 0.5, "0 of 6 so far"),
        ("chance_of_a_six", lambda rolls: round(1 - (5 / 6) ** rolls, 2), "only fault"),
        ("chance_of_a_six", lambda rolls: float(f"{1 - (5 / 6) ** rolls:.4g}"), "only fault"),
        ("chance_of_a_six", lambda rolls: round(rolls / 6, 2), "0 of 6 so far"),
        ("chance_of_a_six", lambda rolls: round(1 / 6, 2) / (rolls == 1), "0 of 6 so far"),
        ("chance_of_a_six", lambda rolls: math.nan, "gave nan"),
        ("chance_of_a_six", lambda rolls: 10**400, "0 of 6 so far"),
        ("other", lambda: 1, "function itself"),
    ],
)
def test_the_checker_says_how_a_function_did(name, function, says, capsys):
    function.__name__ = name
    check_task(function)
    assert says in capsys.readouterr().out
