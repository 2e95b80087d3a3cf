"""What the benchmarks compare with: a Voila notebook with one button, on default settings."""

import sys
from pathlib import Path

import nbformat

from tests.browser.scripted import Device
from tests.browser.servers import Server, wait_until

NOTEBOOK = "one_button.ipynb"
BUTTON = ".jupyter-button"

_CELL = """
from ipywidgets import Button

button = Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button
"""


class Baseline(Server):
    def __init__(self):
        super().__init__("--Voila.ip=127.0.0.1", program=Path(sys.executable).with_name("voila"))
        self.env["TMPDIR"] = self.scratch.name  # Where it lists its kernels.
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(_CELL)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, Path(self.cwd, NOTEBOOK))

    def ready(self):
        assert self.process.poll() is None, self.output
        return "is running at" in self.output and f"http://127.0.0.1:{self.port}/"

    def end_kernels(self):
        for file in Path(self.scratch.name).glob("voila_*/kernel-*.json"):
            Device(self).fetch(f"/voila/api/shutdown/{file.stem.removeprefix('kernel-')}", "POST")
        wait_until(lambda: not self.kernels())


def keep_at_home(page):
    """The default template asks a CDN for icons. A route would switch the browser's cache off."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.setBlockedURLs", {"urls": ["https://*"]})


def verdict(met):
    return "met" if met else "MISSED"
