import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory."),
]


def test_input_past_a_limit_is_refused_with_little_memory_and_time():
    from tests.readers.past_limits import CASES

    command = [sys.executable, "-m", "tests.readers.past_limits"]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    said = {name: words for name, (words, _) in json.loads(printed).items()}
    assert {name: said[name] for name, case in CASES.items() if case.says not in said[name]} == {}
