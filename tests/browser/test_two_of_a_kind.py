"""Two apps of a kind in one notebook, and one app shown twice."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.drawing import DRY, WET

IMPORTS = "from ipywidgets import *\nfrom sleuthlab.ui import *\n"


def write(lab, *cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [new_code_cell(IMPORTS + cell) for cell in cells]
    notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, lab.notebooks / "two.ipynb")
    return lab.url.replace("lab?", "voila/render/two.ipynb?")


def press(visitor, app, key):
    app.locator(f'[data-control="{key}"]').click()
    visitor.settle()


def draw(visitor, pad, y):
    wet = pad.locator(WET)
    expect(wet).to_have_attribute("data-wet", "0")
    wet.evaluate("canvas => canvas.scrollIntoView({ block: 'center' })")
    box, mouse = wet.bounding_box(), visitor.page.mouse
    mouse.move(box["x"] + 0.2 * box["width"], box["y"] + y * box["height"])
    mouse.down()
    mouse.move(box["x"] + 0.8 * box["width"], box["y"] + y * box["height"])
    mouse.up()
    expect(wet).to_have_attribute("data-wet", "0")


def expect_strokes(apps, *counts):
    expect(apps).to_have_count(len(counts))
    for app, count in zip(apps.all(), counts, strict=True):
        words = f"A sketch of {count} stroke{'s' * (count > 1)}" if count else "A blank sheet"
        expect(app.locator(".pad-sheet")).to_have_attribute("aria-label", words)


def test_two_tables_keep_their_own_games_through_a_reload_and_in_another_tab(visit, lab):
    address = write(lab, "BreakingPoint()", "BreakingPoint()")
    visitor = visit(reduced_motion="reduce")
    page, tables = visitor.page, visitor.page.locator(".sl")
    page.goto(address)
    for table, rival in zip((tables.nth(0), tables.nth(1)), ("rookie", "sergeant"), strict=True):
        press(visitor, table, f"rival-{rival}")
        press(visitor, table, "first-0")
        table.get_by_role("button", name="Deal the cards").click()
        visitor.settle()
    press(visitor, tables.nth(1), "draw")

    def expect_hands(page, *sizes):
        expect(page.locator(".bp-who b")).to_have_text(["Rookie", "Sergeant"])
        for nth, size in enumerate(sizes):
            expect(page.locator(".sl").nth(nth).locator(".bp-held")).to_have_count(size)

    page.reload()
    expect_hands(page, 7, 9)
    tab = visitor.context.new_page()
    tab.goto(address)
    expect_hands(tab, 7, 9)
    tab.locator('[data-control="draw"]').first.click()
    expect_hands(tab, 9, 9)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect_hands(page, 9, 9)


def test_in_jupyterlab_a_cell_finds_its_own_work_in_whatever_order_it_is_run(visit, lab):
    write(lab, "Sketchpad()", "Sketchpad()")
    visitor = visit(lab, "two.ipynb", device={"viewport": {"width": 1366, "height": 2000}})
    page, pads = visitor.page, visitor.page.locator(".sl")

    def run(nth):
        cell = page.locator(".jp-CodeCell").nth(nth)
        cell.locator(".sl").evaluate_all("all => all.forEach((old) => (old.dataset.old = 1))")
        cell.locator(".cm-content").click()
        page.keyboard.press("Control+Enter")
        cell.locator(".sl:not([data-old]) .pad").wait_for()

    for nth, y in ((0, 0.3), (1, 0.3), (1, 0.6)):
        draw(visitor, pads.nth(nth), y)
    for nth in (1, 0):
        run(nth)
        expect_strokes(pads, 1, 2)
    visitor.reload()
    expect_strokes(pads, 1, 2)

    page.get_by_role("menuitem", name="Kernel", exact=True).click()
    page.locator('.lm-Menu [data-command="kernelmenu:restart-and-clear"]').click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(pads).to_have_count(0)
    page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for()
    run(1)
    expect_strokes(pads, 2)
    run(0)
    expect_strokes(pads, 1, 2)

    # Moved to another cell, it goes on with the work that its old cell has let go.
    for nth, source in ((0, "piece = Sketchpad(strokes=[])"), (2, "Sketchpad()")):
        if nth == 2:
            page.locator(".jp-Notebook-footer").click()
        page.locator(".jp-CodeCell .cm-content").nth(nth).fill(IMPORTS + source)
        page.keyboard.press("Control+Enter")
    expect_strokes(pads, 2, 1)


def test_a_second_pad_is_its_notebooks_own_and_follows_it_to_a_new_name(visit, lab):
    tall = {"viewport": {"width": 1366, "height": 2000}}
    write(lab, "Sketchpad()", "Sketchpad()")
    visitor = visit(lab, "two.ipynb", device=tall)
    page, pads = visitor.page, visitor.page.locator(".sl")
    draw(visitor, pads.nth(1), 0.3)
    page.on("dialog", lambda dialog: dialog.accept())

    # Only the second of its cells makes a whole pad.
    renamed = nbformat.read(lab.notebooks / "two.ipynb", 4)
    renamed.cells[0].source = "pass"
    nbformat.write(renamed, lab.notebooks / "renamed.ipynb")
    visitor.open(lab, "renamed.ipynb")
    expect_strokes(pads, 1)

    write(lab, "Sketchpad()", "Sketchpad()")
    (lab.notebooks / "two.ipynb").rename(lab.notebooks / "other.ipynb")
    visitor.open(lab, "other.ipynb")
    expect_strokes(pads, 0, 0)


def test_a_pad_that_is_shown_twice_is_live_in_both_and_is_not_squeezed(visit, lab):
    cell = """
pad, clear = Sketchpad(), Button(description="Set")
clear.on_click(lambda _: setattr(pad, "strokes", [[(0.2, 0.8), (0.8, 0.8)]]))
VBox([HBox([pad, IntSlider()]), Box([pad], layout={"width": "260px"}), clear])
"""
    visitor = visit()
    page, views = visitor.page, visitor.page.locator(".sl")
    page.goto(write(lab, cell))
    expect_strokes(views, 0, 0)
    assert views.first.bounding_box()["width"] > page.viewport_size["width"] / 2

    def expect_ink(*wanted):
        page.wait_for_function(
            """([dry, wanted]) => [...document.querySelectorAll(dry)].filter((canvas) =>
              [0.3, 0.6, 0.8].every((y, at) => {
                const [red, , , alpha] = canvas.getContext("2d")
                  .getImageData(canvas.width / 2, y * canvas.height, 1, 1).data;
                return alpha === 255 && red < 128 === wanted[at];
              })).length === 2""",
            arg=[DRY, wanted],
            timeout=20_000,
        )

    draw(visitor, views.nth(0), 0.3)
    draw(visitor, views.nth(1), 0.6)
    expect_ink(True, True, False)
    large, small = (wet.evaluate("canvas => canvas.width") for wet in views.locator(WET).all())
    assert views.locator(DRY).last.evaluate("canvas => canvas.width") == large > small
    page.get_by_role("button", name="Set", exact=True).click()
    expect_ink(False, False, True)
    assert "another tab" not in visitor.heard()
