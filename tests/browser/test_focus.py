"""Where the focus goes when a redraw takes away what had it."""

import pytest

from tests.browser.stage import mount, update

pytestmark = pytest.mark.slow

FOCUSED = """async () => {
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
  const { dataset, className, nodeName } = document.activeElement;
  return dataset.control || className || nodeName;
}"""


def button(key, attributes=""):
    return f'<button data-control="{key}" {attributes}>{key}</button>'


def dialog(body, key="help"):
    return (
        f'<dialog data-key="{key}"><div class="sl-dialog-body" tabindex="0">{body}</div></dialog>'
    )


def scene(name, body):
    return f'<div data-scene="{name}">{body}</div>'


GO, NEXT, OK = button("go"), button("next", "data-focus"), button("ok", "autofocus")

# What is shown, one after another, while "go" starts with the focus; and what has it at the end.
CASES = {
    "it stays": ([GO, NEXT + GO], "go"),
    "it is refused but stays": ([GO, button("go", "aria-disabled=true") + NEXT], "go"),
    "it moves": ([GO, f"{NEXT}<p>{GO}</p>"], "go"),
    "it goes": ([GO, NEXT], "next"),
    "it is disabled": ([GO, button("go", "disabled") + NEXT], "next"),
    "it is hidden": ([f"<p>{GO}</p>", f"<p hidden>{GO}</p>{NEXT}"], "next"),
    "the first suggestion is hidden": ([GO, button("no", "data-focus hidden") + NEXT], "next"),
    "nothing is suggested": ([GO, "Wait"], "sl-page"),
    "a suggestion comes later": ([GO, "Wait", NEXT], "next"),
    "a dialog opens": ([GO, GO + dialog(OK)], "ok"),
    "it goes from a dialog": ([GO, NEXT + dialog(OK), NEXT + dialog("Done")], "sl-dialog-body"),
    "a dialog closes": ([GO, GO + dialog(OK), NEXT + GO], "go"),
    "a second dialog closes": ([GO, GO + dialog(OK), GO + dialog(OK, "sure"), NEXT + GO], "go"),
    "a dialog changes the scene": (
        [scene("a", GO), scene("a", GO + dialog(OK)), scene("b", GO + NEXT)],
        "next",
    ),
}


@pytest.fixture(scope="module")
def blank(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def page(blank):
    return mount(blank)


@pytest.mark.parametrize("case", CASES)
def test_the_focus_survives_a_redraw(page, case):
    (first, *later), heir = CASES[case]
    update(page, html=first)
    page.focus("[data-control=go]")
    for html in later:
        update(page, html=html)
    assert page.evaluate(FOCUSED) == heir


def test_a_redraw_does_not_take_the_focus_from_outside_the_app(page):
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<input class=cell>')")
    page.focus(".cell")
    update(page, html=NEXT)
    assert page.evaluate(FOCUSED) == "cell"
