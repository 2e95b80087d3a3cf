"""Whether widgets and memory have stopped growing after ten games in one page.

Run with `python -m tests.benchmarks.ten_games`.

One page plays Breaking Point. Another plays Painter Detective, a case and a race in turn. Each is
measured after every second game, on the same screen, once the browser has collected its garbage.
The verdict compares the last measure with that of four games before.
"""

import argparse
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.benchmarks import playing
from tests.browser.servers import Server
from tests.browser.visitor import LAPTOP, Visitor, launch

PAGES = {
    "Breaking Point": (playing.CARDS, (playing.card_game, playing.card_game)),
    "Painter Detective": (playing.PAINTER, (playing.painter_case, playing.painter_race)),
}
# Memory is handed out in blocks and each case adds a poster, so no figure but widgets is exact.
SLACK = 0.03
KIND = re.compile(rb'"msg_type": ?"(\w+)"')


class Size(NamedTuple):
    widgets_added: int
    kernel_mb: float
    browser_heap_mb: float
    page_nodes: int
    page_listeners: int


def measure(visitor, kernel, devtools):
    if visitor.controls("lobby"):
        visitor.click("lobby")
    devtools.send("HeapProfiler.collectGarbage")
    page = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
    kinds = Counter(
        KIND.search(frame.encode() if isinstance(frame, str) else frame)[1]
        for frame in visitor.received
    )
    return Size(
        kinds[b"comm_open"] - kinds[b"comm_close"],
        kernel.memory_full_info().uss / 1e6,
        page["JSHeapUsedSize"] / 1e6,
        page["Nodes"],
        page["JSEventListeners"],
    )


def play(notebook, pair, games):
    with sync_playwright() as playwright, Server() as server:
        visitor = Visitor(launch(playwright).new_context(**LAPTOP, reduced_motion="reduce"))
        visitor.open(server, notebook)
        devtools = visitor.context.new_cdp_session(visitor.page)
        devtools.send("Performance.enable")
        sizes = []
        for _ in range(games // 2):
            for game in pair:
                game(visitor, visitor.click)
            # Any other kernel is a spare, which has done next to nothing.
            kernel = max(server.kernels(), key=lambda kernel: kernel.cpu_times().user)
            sizes.append(measure(visitor, kernel, devtools))
        assert not visitor.problems, visitor.problems
        return sizes


def report(name, sizes):
    print(f"{name:18}" + "".join(f"{2 * n:>8}" for n in range(1, len(sizes) + 1)), "games")
    for field, figures in zip(Size._fields, zip(*sizes, strict=True), strict=True):
        slack = 0 if field == "widgets_added" else SLACK
        verdict = "level: met" if figures[-1] <= figures[-3] * (1 + slack) else "growing: MISSED"
        row = "".join(f"{round(figure, 1):>8g}" for figure in figures)
        print(f"  {field.replace('_', ' '):16}{row}  {verdict}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10, help="at least 6")
    games = parser.parse_args().games
    with ThreadPoolExecutor() as threads:
        pages = {name: threads.submit(play, *page, games) for name, page in PAGES.items()}
        for name, sizes in pages.items():
            report(name, sizes.result())


if __name__ == "__main__":
    main()
