"""The most memory that one learner needs on Binder, server included.

Run with `python -m tests.benchmarks.binder_memory`, on Linux. The learner plays both games, reads
the review, takes a lesson and marks its hand-in. In JupyterLab they close nothing, and then go on
opening notebooks to see how many fit.

Memory is counted as a container would be charged for it, over the server and all its descendants:
the peak of their anonymous and shared-memory PSS, sampled ten times a second, plus every file that
they have mapped, once, at the most that any of them had resident. Plain PSS would split those
files with programs outside the container. The browser and the operating system are not counted.
"""

import contextlib
import tempfile
import threading
from collections import Counter
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.benchmarks.baseline import BUTTON, NOTEBOOK, Baseline, keep_at_home, verdict
from tests.browser.installs import Binder, Image
from tests.browser.tour import NOTEBOOKS, InLab, InVoila, tour
from tests.browser.visitor import LAPTOP, Visitor, launch

TARGET_MB = 450


class Meter:
    def __init__(self, server):
        self._server = psutil.Process(server.process.pid)
        self._files, self._peak = Counter(), 0
        self._done = threading.Event()
        self._watcher = threading.Thread(target=self._watch)

    def __enter__(self):
        self._watcher.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._watcher.join()

    def _each(self, read):
        for process in (self._server, *self._server.children(recursive=True)):
            with contextlib.suppress(psutil.Error, OSError):
                yield read(process)

    def _watch(self):
        while not self._done.wait(0.1):
            self._peak = max(self._peak, sum(self._each(anonymous)))

    def peak(self):
        """So far, in millions of bytes."""
        for files in self._each(mapped):
            self._files |= files
        return (max(self._peak, sum(self._each(anonymous))) + self._files.total()) / 1e6


def anonymous(process):
    rows = map(str.split, Path(f"/proc/{process.pid}/smaps_rollup").read_text().splitlines())
    return sum(int(row[1]) * 1024 for row in rows if row[0] in ("Pss_Anon:", "Pss_Shmem:"))


def mapped(process):
    maps = (each for each in process.memory_maps() if each.path.startswith("/"))
    return Counter({each.path: each.rss - each.anonymous for each in maps})


@contextlib.contextmanager
def watching(browser, server):
    with server, Meter(server) as meter, browser.new_context(**LAPTOP) as context:
        yield Visitor(context), meter


def baseline(browser):
    with watching(browser, server := Baseline()) as (visitor, meter):
        keep_at_home(visitor.page)
        visitor.page.goto(f"{server.url}voila/render/{NOTEBOOK}")
        visitor.page.locator(BUTTON).click()
        visitor.page.locator(BUTTON, has_text="1").wait_for()
        return meter.peak()


def learner(browser, binder, kind, link, base):
    with watching(browser, binder) as (visitor, meter):
        way = kind(visitor, binder.link(link))
        for part in tour(way):
            print(f"  after {part}: {meter.peak():.0f} MB", flush=True)
        peak = meter.peak()
        met = verdict(peak < TARGET_MB)
        print(f"{link}: {peak:.0f} MB, {peak / base:.1f} baselines. Under {TARGET_MB}: {met}")
        if kind is InLab:
            for notebook in sorted(set(NOTEBOOKS) - way.opened):
                way.open(notebook)
                print(
                    f"  {len(way.opened)} open, with {notebook}: {meter.peak():.0f} MB", flush=True
                )
                if meter.peak() >= TARGET_MB:
                    break


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        # As pip would have: compiling at import leaves a process larger.
        image = Image(Path(scratch), "--compile-bytecode")
        browser = launch(playwright)
        base = baseline(browser)
        print(f"The baseline, server included: {base:.0f} MB")
        for kind, link in (InVoila, "voila"), (InLab, "lab"):
            learner(browser, Binder(image, Path(scratch, link)), kind, link, base)


if __name__ == "__main__":
    main()
