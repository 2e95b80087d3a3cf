"""What holds for every piece in a browser. tests/ui/pieces/test_contract.py has the rest."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tests import kit
from tests.browser import axe
from tests.browser.visitor import LAPTOP, PHONE

# The first two views are one piece. It is then beside a slider, in a tab, and at a given width.
SHOW = """
from ipywidgets import Button, HBox, IntSlider, Layout, Tab, VBox
piece, beside, tabbed, narrow = (make_{name}() for _ in range(4))
narrow.layout = Layout(width="300px")
close = Button(description="Close it")
close.on_click(lambda _: piece.close())
display(piece)
VBox([piece, HBox([beside, IntSlider(description="Slider")]), Tab([tabbed], titles=["Tab"]),
      narrow, close])
"""
VIEWS = 5
CONTROLS = ":is(button, input):not([aria-disabled]):visible"
_SPILLS = "(view) => view.scrollWidth - view.clientWidth"
_COLOURS = """(view) => [view, ...view.querySelectorAll("*")].map((each) => {
  const { color, backgroundColor, fill } = getComputedStyle(each);
  return [each.tagName, color, backgroundColor, fill];
})"""


@pytest.fixture
def show(visit, lab):
    def show(name, where, device=LAPTOP):
        cell = new_code_cell(kit.source(name) + SHOW.format(name=name))
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook = new_notebook(cells=[cell], metadata={"kernelspec": kernel})
        nbformat.write(notebook, lab.notebooks / "piece.ipynb")
        visitor = visit(device=device, reduced_motion="reduce")
        if where == "lab":
            visitor.open(lab, "piece.ipynb")
        else:
            visitor.page.goto(lab.url.replace("lab?", "voila/render/piece.ipynb?"))
        views = visitor.page.locator(".sl")
        expect(views.locator(".kit, .sl-frame")).to_have_count(VIEWS)
        visitor.settle()
        return visitor, views

    return show


def faults(page):
    return axe.violations(page, ".sl")


def use_by_keyboard(visitor, view):
    """Tab comes to its first control, and a key changes what it shows."""
    page, before = visitor.page, view.inner_html()
    view.locator(".sl-page").focus()
    for _ in range(5):
        page.keyboard.press("Tab")
        if view.locator(f"{CONTROLS}:focus-visible").count():
            break
    focused = view.locator(":focus-visible")
    expect(focused).not_to_have_css("outline-style", "none")
    page.keyboard.press("ArrowRight" if focused.get_attribute("type") == "range" else "Enter")
    visitor.settle()
    assert view.inner_html() != before and view.locator(":focus").count() == 1


@pytest.mark.parametrize("where", ["voila", "lab"])
@pytest.mark.parametrize("name", kit.PIECES)
def test_a_piece_keeps_the_contract(show, name, where):
    visitor, views = show(name, where)
    page = visitor.page
    alone, again, beside, tabbed, narrow = (view.bounding_box()["width"] for view in views.all())
    assert min(again, beside, tabbed) >= 0.6 * alone >= 120 and 280 <= narrow <= 300
    assert [view.evaluate(_SPILLS) for view in views.all()] == [0] * VIEWS
    assert not faults(page)

    first, second, apart = (views.nth(n).locator(".sl-page") for n in range(3))
    if first.locator(CONTROLS).count():
        untouched = apart.text_content()
        use_by_keyboard(visitor, views.first)
        page.wait_for_function(
            "([one, other]) => one.textContent === other.textContent",
            arg=[first.element_handle(), second.element_handle()],
        )
        assert apart.text_content() == untouched and not faults(page)
        if page.locator("dialog:modal").count():
            page.keyboard.press("Escape")
            expect(first.locator(":focus")).to_have_count(1)

    if where == "lab":
        light = views.nth(2).evaluate(_COLOURS)
        visitor.choose_theme("Dark")
        dark = views.nth(2).evaluate(_COLOURS)
        visitor.choose_theme("Light")
        assert dark == light

    page.get_by_role("button", name="Close it").click()
    expect(views).to_have_count(VIEWS - 2)


@pytest.mark.parametrize("name", kit.PIECES)
def test_a_piece_fits_a_phone(show, name):
    visitor, views = show(name, "voila", PHONE)
    assert visitor.overflow()[0] == 0 and views.first.evaluate(_SPILLS) == 0
