"""No test's deal is left to chance, and no real one can be foreseen."""

import os
import subprocess
import sys

from sleuthlab.breaking_point import Game
from tests.seeding import sitecustomize as seeding

DEAL = "from sleuthlab import dealing; print(dealing.new_seed(128))"


def deal_elsewhere(**env):
    return subprocess.check_output([sys.executable, "-c", DEAL], env=os.environ | env)


def test_a_test_is_dealt_the_same_here_and_in_its_servers_on_every_run():
    runs = []
    for _ in range(2):
        seeding.begin("a test")
        runs.append([Game().to_json(), Game().to_json(), deal_elsewhere(), deal_elsewhere()])
    assert runs[0] == runs[1]
    assert len(set(runs[0])) == 4


def test_outside_the_tests_every_deal_is_new():
    runs = set()
    for _ in range(2):
        seeding.begin("a test")
        runs.add(deal_elsewhere(PYTHONPATH=os.environ["PYTHONPATH"].partition(os.pathsep)[2]))
    assert len(runs) == 2
