"""Thirty learners arrive at `sleuthlab class`, move to a game and then to a lesson, and leave.

The learners are scripts, since thirty browsers on two cores would measure the browsers. Each
fetches the files that a real browser fetched earlier in the run, and keeps them as it would. The
baseline's lone visitor is the same script. With SLEUTHLAB_FORK=0, kernels start as they do on
Windows and macOS.
"""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from sleuthlab.classroom.games import NOTEBOOK as ROOMS
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.serve import forking
from tests.benchmarks import baseline
from tests.browser.classroom import ClassServer
from tests.browser.scripted import Device, Tab
from tests.browser.visitor import launch

LEARNERS = 30
RUSH_SECONDS = 10
STAY_SECONDS = 20  # From the last learner's working page to the next move.
MOST_BYTES = 2.5e9
LEAVING_SECONDS = 120
GAME = "play/breaking_point.ipynb"


def files_of(browser, server, notebook, shown):
    page = browser.new_page()
    asked = []
    page.on("request", lambda request: asked.append(urlsplit(request.url).path))
    baseline.keep_at_home(page)
    page.goto(f"{server.url}voila/render/{notebook}", timeout=120_000)
    page.locator(shown).wait_for(timeout=120_000)
    page.goto("about:blank")
    page.close()
    return [path for path in dict.fromkeys(asked) if path.endswith(".js")]


class Browser(Device):
    def __init__(self, server, files):
        super().__init__(server)
        self.tags = dict.fromkeys(files, "")  # Of the files that the next page must ask for.
        self.downloaded = 0

    def load_files(self):
        for path, tag in list(self.tags.items()):
            reply, body = self.fetch(path, **{"Accept-Encoding": "gzip", "If-None-Match": tag})
            assert reply.status in (200, 304), path
            self.downloaded += len(body)
            self.tags[path] = reply.headers.get("Etag", "")
            if "no-cache" not in reply.headers.get("Cache-Control", ""):
                del self.tags[path]


class Learner(Browser):
    page = None

    def arrive(self, number):
        self.fetch("/")
        self.load_files()
        self.page = self.open(ROOMS).join(self.server.school.group.code, f"Learner {number}")

    def move(self, notebook):
        if self.page:
            self.page.close()
        self.page = None
        self.fetch("/")
        self.load_files()
        self.page = self.open(notebook)
        assert "door-menu" in self.page.controls() and len(self.page.controls()) > 2


def lone_waits(server, files):
    """The median wait for a first page, and for a later one."""
    waits = []
    for _ in range(3):
        visitor = Browser(server, files)
        for _ in range(2):
            began = time.monotonic()
            visitor.load_files()
            with Tab(visitor, baseline.NOTEBOOK) as tab:
                waits.append(time.monotonic() - began)
                assert tab.state["description"] == "0"
    return median(waits[::2]), median(waits[1::2])


def rush(server, learners, step):
    """The waits of those who got a working page, and the most memory that was seen in use."""
    start, waits, failures, over = time.monotonic(), [], [], []

    def play(number, learner):
        due = start + RUSH_SECONDS * number / LEARNERS
        try:
            (learner.page.idle if learner.page else time.sleep)(max(0, due - time.monotonic()))
            step(number, learner)
        except (OSError, AssertionError) as error:
            failures.append(error)
            return
        waits.append(time.monotonic() - due)
        while not over:
            learner.page.idle(0.5)

    with ThreadPoolExecutor(LEARNERS) as threads:
        jobs = [threads.submit(play, *each) for each in enumerate(learners)]
        try:
            while len(waits) + len(failures) < LEARNERS and not any(
                job.done() and job.exception() for job in jobs
            ):
                time.sleep(0.2)
            # Reading memory is slow, so it is kept out of the rush.
            memory = server.memory()
            time.sleep(STAY_SECONDS)
            memory = max(memory, server.memory())
        finally:
            over.append(True)
    for job in jobs:
        job.result()
    for failure in failures:
        print(f"  {failure!r}")
    return waits, memory


def leave(server, learners):
    """Half close their tabs, and half vanish. The seconds until only the pool is left, or None."""
    pages = [learner.page for learner in learners if learner.page]
    for number, page in enumerate(pages):
        page.drop() if number % 2 else page.close()
    start, looker = time.monotonic(), Device(server)
    while (passed := time.monotonic() - start) < LEAVING_SECONDS:
        pages = [p for p in pages if looker.fetch(f"/api/kernels/{p.kernel}")[0].status != 404]
        if not pages and len(server.kernels()) <= LEARNERS:
            return passed
        time.sleep(2)
    return None


def main():
    verdict = baseline.verdict
    print(f"Kernels are {'forked' if forking.in_use() else 'not forked'}. Visitors are scripted.")
    with (
        tempfile.TemporaryDirectory() as folder,
        ClassServer(Path(folder), LEARNERS, patience=180) as server,
    ):
        with baseline.Baseline() as plain:
            with sync_playwright() as playwright, launch(playwright) as browser:
                our_files = files_of(browser, server, ROOMS, ".sl-door")
                plain_files = files_of(browser, plain, baseline.NOTEBOOK, baseline.BUTTON)
            first, later = lone_waits(plain, plain_files)
        print(f"A lone visitor at the baseline waits {first:.2f} s, and then {later:.2f} s a page.")

        learners, most = [Learner(server, our_files) for _ in range(LEARNERS)], 0
        for name, lone, step in (
            ("Arrive and join", first, lambda number, learner: learner.arrive(number)),
            ("Move to a game", later, lambda _, learner: learner.move(GAME)),
            ("Move to a lesson", later, lambda _, learner: learner.move(LESSONS[1].notebook)),
        ):
            waits, memory = rush(server, learners, step)
            most, middle = max(most, memory), median(waits)
            print(
                f"{name}: {len(waits)} of {LEARNERS} pages work; median wait {middle:.2f} s, "
                f"{middle / lone:.2f} times the baseline; longest {max(waits):.2f} s: "
                f"{verdict(len(waits) == LEARNERS and middle <= lone)}. "
                f"{memory / 1e9:.2f} GB with {len(server.kernels())} kernels.",
                flush=True,
            )
        print(f"Each learner downloaded {learners[0].downloaded / 1e6:.1f} MB of scripts.")
        print(f"Memory in all (PSS): {most / 1e9:.2f} GB: {verdict(most <= MOST_BYTES)}.")
        seconds = leave(server, learners)
        when = "not within two minutes" if seconds is None else f"after {seconds:.0f} s"
        print(f"Only the warm pool is left {when}: {verdict(seconds is not None)}.")


if __name__ == "__main__":
    main()
