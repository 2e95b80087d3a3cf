"""The first answered click in every app, and its kernel's memory, against the baseline's.

Each visit is a real browser with an empty cache, at `sleuthlab`, which keeps no kernel warm. It is
the only page open, so a forked kernel shares its memory with nothing but its parent. With
SLEUTHLAB_FORK=0, kernels start as they do on Windows and macOS.
"""

from statistics import median

from playwright.sync_api import sync_playwright

from sleuthlab import folders
from sleuthlab.serve import forking
from tests.benchmarks import baseline
from tests.browser.servers import Server, share_of_memory, wait_until
from tests.browser.visitor import LAPTOP, launch

VISITS = 3
MOST_TIME = 1.5
MOST_MEMORY = {"play": 1.6, "lessons": 2.2}

# Both press a button as soon as there is one, and give the time at which Python's answer shows.
_UNTIL = """const until = async (found) => {
  while (!found()) await new Promise((later) => setTimeout(later, 10));
  return found();
};"""
_PLAIN = f"""async () => {{ {_UNTIL}
  const button = await until(() => document.querySelector("{baseline.BUTTON}"));
  button.click();
  await until(() => button.textContent.includes("1"));
  return performance.now();
}}"""
_APP = f"""async () => {{ {_UNTIL}
  const app = await until(() => document.querySelector(".sl[aria-busy=false]:has(.sl-frame)"));
  const buttons = [...app.querySelectorAll("button[data-on=click]:not([aria-disabled])")];
  buttons.push(...app.querySelectorAll("form[data-on=submit] button:not([aria-disabled])"));
  const button = buttons.find((each) => each.matches(".sl-primary")) ?? buttons[0];
  if (button) {{
    if (button.form) button.form.noValidate = true;
    button.click();
    if (app.ariaBusy !== "true") throw new Error("The click was not sent");
    await until(() => app.ariaBusy === "false");
  }}
  return button ? performance.now() : -performance.now();
}}"""


def visit(browser, server, notebook, click):
    """Seconds, the kernel's bytes, and whether the page had anything to click."""
    page = browser.new_page(**LAPTOP)
    baseline.keep_at_home(page)
    page.goto(f"{server.url}voila/render/{notebook}", timeout=120_000)
    answered = page.evaluate(click) / 1000
    [kernel] = server.kernels()
    memory = share_of_memory(kernel)
    page.goto("about:blank")
    page.close()
    return abs(answered), memory, answered > 0


def main():
    print(f"Kernels are {'forked' if forking.in_use() else 'not forked'}.")
    root = folders.packaged("notebooks")
    notebooks = sorted(path.relative_to(root).as_posix() for path in root.glob("*/*.ipynb"))
    plain_visits, visits = [], {notebook: [] for notebook in notebooks}
    with (
        Server() as server,
        baseline.Baseline() as plain,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for _ in range(VISITS):
            for place, notebook in enumerate(notebooks):
                if place % 8 == 0:
                    plain_visits.append(visit(browser, plain, baseline.NOTEBOOK, _PLAIN))
                    # By default, Voila leaves a closed page's kernel running.
                    plain.end_kernels()
                visits[notebook].append(visit(browser, server, notebook, _APP))
                wait_until(lambda: not server.kernels())
    lone_seconds, lone_memory, _ = map(median, zip(*plain_visits, strict=True))
    print(f"The baseline: {lone_seconds:.2f} s, {lone_memory / 1e6:.0f} MB (PSS).")
    for notebook, results in visits.items():
        seconds, memory, clicked = map(median, zip(*results, strict=True))
        slower, larger = seconds / lone_seconds, memory / lone_memory
        most = MOST_MEMORY.get(notebook.partition("/")[0])
        print(
            f"{notebook:47} {seconds:5.2f} s, {slower:.2f} times: "
            f"{baseline.verdict(slower <= MOST_TIME):6} "
            f"{memory / 1e6:4.0f} MB, {larger:.2f} times: "
            f"{baseline.verdict(larger <= most) if most else 'no target'}"
            f"{'' if clicked else ' (no button, so to its first screen)'}"
        )


if __name__ == "__main__":
    main()
