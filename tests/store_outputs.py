"""Runs notebooks and stores their outputs, so that they read well without a kernel.

Run with `python -m tests.store_outputs NOTEBOOK...`.

A widget is stored as its still picture. JupyterLab hides SVG in a notebook that it has yet to
trust, so each has a PNG too.
"""

import sys
from base64 import b64encode

import nbformat
from nbclient import NotebookClient
from playwright.sync_api import sync_playwright

from tests.browser.visitor import launch


def make_still(notebook, page):
    for output in (each for cell in notebook.cells for each in cell.get("outputs", ())):
        shown = output.get("data", {})
        if shown.pop("application/vnd.jupyter.widget-view+json", None):
            output.metadata = {}
        if "image/svg+xml" in shown:
            page.set_content(shown["image/svg+xml"])
            picture = page.locator("body > svg").screenshot(omit_background=True)
            shown["image/png"] = b64encode(picture).decode()


def main():
    notebooks = {path: nbformat.read(path, 4) for path in sys.argv[1:]}
    for notebook in notebooks.values():
        NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
        notebook.metadata.language_info = {"name": "python"}
    with sync_playwright() as playwright, launch(playwright) as browser:
        for path, notebook in notebooks.items():
            make_still(notebook, browser.new_page())
            nbformat.write(notebook, path)


if __name__ == "__main__":
    main()
