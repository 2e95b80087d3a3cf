"""How long a full gallery takes to open, and what a page of it weighs.

Run with `python -m tests.benchmarks.gallery`.
"""

import time
from random import Random

from playwright.sync_api import sync_playwright

from sleuthlab.painter import hand
from sleuthlab.painter.gallery import MAX_POSTERS, Entry, Gallery
from sleuthlab.painter.suspects import suspects
from tests.browser.servers import Server
from tests.browser.test_gallery import NOTEBOOK, enter
from tests.browser.visitor import LAPTOP, Visitor, launch
from tests.painter.posters import poster, scribble


def main():
    rng, heaviest = Random(0), scribble()
    kinds = {
        "computer-drawn": lambda serial: hand.draw(suspects()[serial % 48].parts, rng),
        "sheets filled with scribble": lambda _: heaviest,
    }
    with sync_playwright() as playwright, Server() as server:
        browser = launch(playwright)
        for kind, draw in kinds.items():
            full = Gallery.of(Entry(poster(n, drawing=draw(n)), n, 0) for n in range(MAX_POSTERS))
            visitor = Visitor(browser.new_context(**LAPTOP))
            visitor.open(server, NOTEBOOK)
            start = time.perf_counter()
            enter(visitor).upload("add-pack", full.pack())
            adding = time.perf_counter() - start
            for key in visitor.controls("poster-"):
                visitor.click(key)
                visitor.click("to-wall")
            visitor.page.reload()
            visitor.app.wait_for(state="attached")
            start = time.perf_counter()
            visitor.app.locator(".pg-wall").wait_for()
            opening = time.perf_counter() - start
            print(
                f"{len(full.entries)} {kind}: pack {len(full.pack()) / 1e6:.1f} MB, "
                f"added in {adding:.1f} s, opens in {opening:.1f} s, "
                f"page {len(visitor.app.inner_html()) / 1e3:.0f} kB"
            )
            visitor.page.goto("about:blank")
        browser.close()


if __name__ == "__main__":
    main()
