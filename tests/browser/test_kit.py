"""What holds for every piece in a browser. tests/ui/pieces/test_contract.py has the rest."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tests import kit
from tests.browser import axe
from tests.browser.visitor import PHONE

# The first two views are one piece. It is then beside a slider, in a tab, and at a given width.
SHOW = """
from ipywidgets import Button, HBox, IntSlider, Layout, Output, Tab, Text, VBox
wanted, stage = Text(description="Piece"), Output()
def show(change):
    stage.clear_output()
    with stage:
        if change.new == "all":
            return display(*(globals()[f"make_{name}"]() for name in NAMES))
        piece, beside, tabbed, narrow = (globals()[f"make_{change.new}"]() for _ in range(4))
        narrow.layout = Layout(width="300px")
        close = Button(description=f"Close {change.new}")
        close.on_click(lambda _: piece.close())
        row = HBox([beside, IntSlider(description="Slider")])
        display(piece, VBox([piece, row, Tab([tabbed], titles=["Tab"]), narrow, close]))
wanted.observe(show, "value")
first = make_Die()
display(wanted, stage)
stage.append_display_data(first)
"""
VIEWS = 5
CONTROLS = ":is(button, input):not([aria-disabled]):visible"
# A picture's own words go whenever its image is ready.
_WORDS = """(view) => {
  const copy = view.cloneNode(true);
  copy.querySelectorAll(".sl-picture").forEach((each) => (each.textContent = each.ariaLabel));
  return copy.textContent;
}"""
_SPILLS = "(view) => view.scrollWidth - view.clientWidth"
_COLOURS = """(view) => [view, ...view.querySelectorAll(":not(.sl-picture *)")].map((each) => {
  const { color, backgroundColor, fill } = getComputedStyle(each);
  return [each.tagName, color, backgroundColor, fill];
})"""


@pytest.fixture(params=["voila", "lab"])
def visitor(request, visit, lab):
    """At a notebook that shows whichever piece is named. A page for each would take minutes."""
    makers = "".join(map(kit.source, kit.PIECES))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [new_code_cell(f"{makers}NAMES = {kit.PIECES}"), new_code_cell(SHOW)]
    notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, lab.notebooks / "pieces.ipynb")
    visitor = visit(reduced_motion="reduce")
    if request.param == "lab":
        visitor.open(lab, "pieces.ipynb")
    else:
        visitor.page.goto(lab.url.replace("lab?", "voila/render/pieces.ipynb?"))
        visitor.arrive()
    return visitor


def show(visitor, name, count=VIEWS):
    visitor.page.get_by_role("textbox", name="Piece", exact=True).fill(name)
    if count == VIEWS:
        expect(visitor.page.get_by_role("button", name=f"Close {name}", exact=True)).to_be_visible()
    views = visitor.page.locator(".sl")
    expect(views.locator(".kit, .sl-frame")).to_have_count(count)
    visitor.settle()
    return views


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


def keep_the_contract(visitor, name):
    views = show(visitor, name)
    page = visitor.page
    alone, again, beside, tabbed, narrow = (view.bounding_box()["width"] for view in views.all())
    assert min(again, beside, tabbed) >= 0.6 * alone >= 120 and 280 <= narrow <= 300
    assert [view.evaluate(_SPILLS) for view in views.all()] == [0] * VIEWS
    assert not faults(page)

    first, second, apart = (views.nth(n).locator(".sl-page") for n in range(3))
    if first.locator(CONTROLS).count():
        untouched = apart.evaluate(_WORDS)
        use_by_keyboard(visitor, views.first)
        page.wait_for_function(
            f"([one, other]) => ({_WORDS})(one) === ({_WORDS})(other)",
            arg=[first.element_handle(), second.element_handle()],
        )
        assert apart.evaluate(_WORDS) == untouched and not faults(page)
        if page.locator("dialog:modal").count():
            page.keyboard.press("Escape")
            expect(first.locator(":focus")).to_have_count(1)

    page.get_by_role("button", name=f"Close {name}").click()
    expect(views).to_have_count(VIEWS - 2)


def test_every_piece_keeps_the_contract(visitor, subtests):
    for name in kit.PIECES:
        with subtests.test(name):
            keep_the_contract(visitor, name)

    views = show(visitor, "all", len(kit.PIECES))
    if "/lab/" in visitor.page.url:
        light = [view.evaluate(_COLOURS) for view in views.all()]
        visitor.choose_theme("Dark")
        dark, barriers = [view.evaluate(_COLOURS) for view in views.all()], faults(visitor.page)
        visitor.choose_theme("Light")
        assert dark == light and not barriers
    else:
        visitor.page.set_viewport_size(PHONE["viewport"])
        spills = dict(zip(kit.PIECES, (v.evaluate(_SPILLS) for v in views.all()), strict=True))
        assert visitor.overflow()[0] == 0 and spills == dict.fromkeys(kit.PIECES, 0)
