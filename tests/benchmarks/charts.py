"""How long each lesson's charts take to follow a slider, against `interact` with pyplot.

Run with `python -m tests.benchmarks.charts [LESSON ...]`. Both are served by one Voila. The
baseline draws seven bars at pyplot's default size, which is less than any lesson's chart shows.
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

from sleuthlab.course.syllabus import LESSONS
from tests.browser.servers import Server
from tests.browser.visitor import LAPTOP, Visitor, launch
from tests.lessons.learner import AtDriver, sample

MOVES = 20
TARGET = 0.35

BASELINE = """
import matplotlib.pyplot as plt
from ipywidgets import interact

# Our pages draw a figure twice as sharp, which would slow the baseline.
get_ipython().display_formatter.ipython_display_formatter.pop("matplotlib.figure.Figure", None)

@interact(gap=(1, 7))
def chart(gap=1):
    plt.bar(range(7), [1 + (n == gap - 1) for n in range(7)])
    plt.show()
"""

# From the next key press until the picture has changed and is ready to paint.
WATCH = """(name) => {
  const now = () => document.querySelector(name)?.outerHTML, before = now();
  window.lag = new Promise((done) => addEventListener("keydown", () => {
    const start = performance.now();
    const watcher = new MutationObserver(async () => {
      if (!now() || now() === before) return;
      watcher.disconnect();
      await document.querySelector(name).decode?.();
      done(performance.now() - start);
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(() => done(null), 2000);
  }, { once: true, capture: true }));
}"""

# A second of dragging, to and fro. Then how long the page takes to come to rest.
DRAG = """async (slider) => {
  const [low, high] = [Number(slider.min), Number(slider.max)];
  for (let frame = 0; frame < 60; frame++) {
    await new Promise(requestAnimationFrame);
    slider.value = low + (high - low) * Math.abs((frame % 20) / 10 - 1);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const start = performance.now(), app = slider.closest(".sl");
  while (app.ariaBusy === "true") await new Promise((next) => setTimeout(next));
  return performance.now() - start;
}"""


def follow(page, slider, picture):
    """The median time of a move, or None if the slider does not move this picture."""
    slider.press("Home")
    lags = []
    for move in range(MOVES):
        page.wait_for_timeout(150)
        page.evaluate(WATCH, picture)
        page.keyboard.press("ArrowRight" if move % 6 < 3 else "ArrowLeft")
        lags.append(page.evaluate("lag"))
        if lags == [None] * 3:
            return None
    return statistics.median(lag for lag in lags if lag is not None)


def charted_steps(number):
    learner = AtDriver(number, None, sample(number).decode())
    for step in learner.screen.steps:
        learner.screen.act(lambda step=step: learner.screen.go(step.key))
        if learner.page.select(".kit-chart") and learner.page.select("[type=range]"):
            yield step.key


def lesson_lags(visitor, number, steps):
    for step in steps:
        file = json.loads(sample(number))
        file["content"]["step"] = step
        if "menu" in visitor.controls():
            visitor.click("menu")
        visitor.upload("open", json.dumps(file).encode())
        visitor.app.locator(f"[data-step={step}] .kit-chart svg").wait_for()
        for slider in visitor.app.locator("[type=range]").all():
            if lag := follow(visitor.page, slider, ".kit-chart svg"):
                name = f"{number} {step}, {slider.get_attribute('data-control')}"
                yield name, lag, slider.evaluate(DRAG)


def main():
    # Before Playwright starts its event loop, which a screen would take for a kernel's.
    charted = {number: list(charted_steps(number)) for number in map(int, sys.argv[1:] or LESSONS)}
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Server("lab", folder) as lab,
    ):
        notebook = nbformat.read(Path(folder, "play/sketchpad.ipynb"), 4)
        notebook.cells = [nbformat.v4.new_code_cell(BASELINE)]
        nbformat.write(notebook, Path(folder, "baseline.ipynb"))
        visitor = Visitor(launch(playwright).new_context(**LAPTOP))
        page = visitor.page
        ratios = []
        for number, steps in charted.items():
            # Just before each lesson, since a machine's speed drifts from minute to minute.
            page.goto(lab.url.replace("lab?", "voila/render/baseline.ipynb?"))
            page.locator(".jp-RenderedImage img").wait_for()
            baseline = follow(page, page.locator(".noUi-handle"), ".jp-RenderedImage img")
            print(f"{'interact with pyplot':28}{baseline:5.0f} ms")
            page.goto(lab.url.replace("lab?", f"voila/render/{LESSONS[number].notebook}?"))
            visitor.arrive()
            for name, lag, rest in lesson_lags(visitor, number, steps):
                ratios.append(lag / baseline)
                print(f"{name:28}{lag:5.0f} ms {ratios[-1]:5.2f}   {rest:3.0f} ms after a drag")
    print(f"median {statistics.median(ratios):.2f}, worst {max(ratios):.2f}, target {TARGET}")


if __name__ == "__main__":
    main()
