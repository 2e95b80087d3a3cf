"""Thirty learners work through the real server while kernels, connections and the server die.

The seed fixes the faults and the learners' choices. The deals and the timing differ each time.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, product
from random import Random

import psutil
import pytest

from sleuthlab.classroom.games.following import Following
from sleuthlab.classroom.store import members, rooms
from tests.browser.classroom import ClassServer
from tests.browser.servers import wait_until
from tests.faults.players import CardPlayer, Racer
from tests.faults.pupil import Pupil
from tests.faults.victim import PATIENCE_SECONDS, Fault, Moment

pytestmark = pytest.mark.slow

SEED = 7
PUPILS = 12
PARTIES = [(CardPlayer, 2)] * 5 + [(Racer, 4)] * 2
SIZE = PUPILS + sum(size for _, size in PARTIES)


def enrol(server, rng):
    def someone():
        return server, f"Learner {len(learners) + 1:02}", Random(rng.random())

    learners = []
    for _ in range(PUPILS):
        learners.append(Pupil(*someone()))
    for kind, size in PARTIES:
        party = []
        for _ in range(size):
            learners.append(kind(party, *someone()))
    return learners


class Period:
    """Each learner has a thread, and the first to fail ends the test."""

    def __init__(self, server, learners):
        self.server, self.learners = server, learners
        self._bell, self._threads = threading.Event(), ThreadPoolExecutor(len(learners))
        self._lives = []

    def work(self, plans):
        for learner, plan in zip(self.learners, plans, strict=False):
            learner.plan = plan
        self._lives = self._lives or [
            self._threads.submit(learner.live, self._bell) for learner in self.learners
        ]
        self._wait(lambda: not any(learner.busy for learner in self.learners))

    def outage(self, kill):
        """It waits for as many unanswered presses as there are pupils and rooms."""
        for learner in self.learners:
            learner.doomed = True
        self._wait(lambda: sum(each.hanging for each in self.learners) >= PUPILS + len(PARTIES))
        # With no connection left open, SQLite has to recover from its journal.
        self.server.school.database.engine.dispose()
        kernels = self.server.kernels()
        kill()
        self._wait(lambda: not any(map(alive, kernels)))
        assert "Traceback" not in self.server.output, self.server.output
        for learner in self.learners:
            learner.killed.set()
        self.server.start()
        self._wait(lambda: not any(learner.doomed for learner in self.learners))

    def _wait(self, condition):
        def looked():
            for life in self._lives:
                if life.done():
                    life.result()
            return condition()

        wait_until(looked, 2 * PATIENCE_SECONDS)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self._bell.set()
        for learner in self.learners:
            learner.killed.set()
        self._threads.shutdown()
        if not failure:
            self._wait(lambda: True)


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_nothing_confirmed_is_lost_or_counted_twice_and_everyone_gets_back_in(tmp_path):
    rng = Random(SEED)
    blows = cycle(product(Moment, (Fault.KERNEL, Fault.LINE)))

    def plans(calm, count):
        """For each learner, `count` faults, each after fewer than `calm` deeds."""
        while True:
            yield [
                e for _ in range(count) for e in [*[None] * rng.randrange(calm), next(blows)[::-1]]
            ]

    with ClassServer(tmp_path, SIZE, patience=PATIENCE_SECONDS) as server:
        learners = enrol(server, rng)
        with Period(server, learners) as period:
            # The first deeds are joining the class, and opening a lesson or finding a room.
            period.work(plans(calm=3, count=1))
            period.work([None] * 3 for _ in learners)
            period.outage(server.kill)
            period.work(plans(calm=4, count=2))
            period.outage(lambda: (server.process.kill(), server.process.wait()))
            period.work([None] * 2 for _ in learners)
        assert "Traceback" not in server.output, server.output

    database, group = server.school.database, server.school.group
    assert sorted(m.name for m in members.everyone(database, group.id)) == [
        learner.name for learner in learners
    ]
    games = [Following(database, room) for room in rooms.of_class(database, group.id)]
    assert sum(game.played > 5 for game in games) >= len(PARTIES)

    struck = {(type(each), *blow) for each in learners for blow in each.struck}
    assert {"join", "seat", "answer", "move", "claim"} <= {deed for _, _, deed, _ in struck}
    outcomes = {(kind, fault, stored) for kind, fault, _, stored in struck}
    kinds = Pupil, CardPlayer, Racer
    assert outcomes >= set(product(kinds, (Fault.KERNEL, Fault.LINE), (True, False)))
    assert {kind for kind, fault, _ in outcomes if fault is Fault.SERVER} == set(kinds)
