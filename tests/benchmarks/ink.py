"""How long ink takes to show on a slow network: the pad against plain ipycanvas.

Run with `python -m tests.benchmarks.ink`.
"""

import random
import statistics
import tempfile
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

from tests.browser.drawing import WET, delay_websocket
from tests.browser.servers import Server
from tests.browser.visitor import LAPTOP, Visitor, launch

DELAY_MS = 150
TRIALS = 30
TARGET = 0.1

BOTH = """
from ipycanvas import Canvas
from sleuthlab.ui import Sketchpad

plain = Canvas(width=500, height=500, layout={"width": "500px", "height": "500px"})
plain.add_class("plain")
plain.on_mouse_move(lambda x, y: plain.fill_circle(x, y, 4))
display(Sketchpad(), plain)
"""

# From the next pointer move's own timestamp until a frame with ink under it has been painted.
WATCH = """(name) => {
  window.lag = new Promise((done) => addEventListener("pointermove", (event) => {
    const canvas = document.querySelector(name), box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const [x, y] = [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
    let frames = 0;
    const look = () => {
      frames += 1;
      if (!canvas.getContext("2d").getImageData(x, y, 1, 1).data[3]) requestAnimationFrame(look);
      else {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done([performance.now() - event.timeStamp, frames]);
        port2.postMessage(null);
      }
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""


def measure(page, name):
    page.locator(name).evaluate("canvas => canvas.scrollIntoView({ block: 'center' })")
    page.wait_for_timeout(1000)
    box = page.locator(name).bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 200)
    page.mouse.down()
    page.wait_for_timeout(1000)
    lags = []
    for trial in range(TRIALS):
        page.evaluate(WATCH, name)
        # A hand is not in step with the screen's frames.
        page.wait_for_timeout(random.uniform(30, 47))
        page.mouse.move(box["x"] + 40 + 14 * trial, box["y"] + 200)
        lags.append(page.evaluate("lag"))
    page.mouse.up()
    return statistics.median(ms for ms, _ in lags), max(frames for _, frames in lags)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Server("lab", folder) as lab,
    ):
        notebook = nbformat.read(Path(folder, "play/sketchpad.ipynb"), 4)
        notebook.cells = [nbformat.v4.new_code_cell(BOTH)]
        nbformat.write(notebook, Path(folder, "both.ipynb"))
        visitor = Visitor(launch(playwright).new_context(**LAPTOP))
        delay_websocket(visitor.page, DELAY_MS)
        visitor.open(lab, "both.ipynb")
        pad, plain = (measure(visitor.page, name) for name in (WET, "canvas.plain"))
    print(f"With {DELAY_MS} ms added to each round trip, over {TRIALS} moves:")
    for name, (median, frames) in {"sketch pad": pad, "plain ipycanvas": plain}.items():
        print(f"{name:16} median {median:6.1f} ms, at worst in frame {frames}")
    ratio = pad[0] / plain[0]
    print(f"ratio {ratio:.3f}, target at most {TARGET}: {'met' if ratio <= TARGET else 'MISSED'}")


if __name__ == "__main__":
    main()
