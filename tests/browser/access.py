"""A page as it is for someone who zooms in, has only a keyboard, or listens."""

from pathlib import Path

# A laptop's window at 200%.
ZOOMED = {"viewport": {"width": 683, "height": 384}, "device_scale_factor": 2}
MAGNIFIED = Path(__file__).with_name("magnified.js").read_text(encoding="utf-8")
MOST_TABS = 150

_WAY = """(wanted) => {
  const at = document.activeElement;
  if (at === wanted) return null;
  const ahead = at.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
  return ahead ? "Tab" : "Shift+Tab";
}"""
_FOCUS = """() => {
  const at = document.activeElement;
  const { outlineStyle, outlineWidth } = getComputedStyle(at);
  const { top, bottom } = at.getBoundingClientRect();
  const ringed = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
  return {
    kept: at.closest(".sl-page") !== null,
    control: at.matches("button, input"),
    seen: ringed && bottom > 0 && top < innerHeight,
    scene: document.querySelector("[data-scene]").dataset.scene,
  };
}"""
_RECORD = """(log) => {
  window.heard = [];
  const note = (changes) => changes.forEach(({ addedNodes }) => heard.push(...addedNodes));
  new MutationObserver(note).observe(log, { childList: true });
}"""


class Keyboard:
    """Reads the page to find the way, and changes it only by pressing keys."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page

    def tab_to(self, control):
        wanted = control.element_handle()
        for tabs in range(MOST_TABS):
            if not (key := wanted.evaluate(_WAY)):
                assert not tabs or self.page.evaluate(_FOCUS)["seen"], f"{control} hides its focus"
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, key):
        """A new scene starts at its top. Within one, a control with the focus must be in sight."""
        if key in ("Enter", "Space"):
            # A person would read first. Any key between two presses also shows that both are meant.
            self.page.keyboard.press("Shift")
        before = self.page.evaluate(_FOCUS)
        self.page.keyboard.press(key)
        self.visitor.settle()
        after = self.page.evaluate(_FOCUS)
        assert after["kept"], f"{key} lost the focus"
        if before["seen"] and after["control"] and after["scene"] == before["scene"]:
            assert after["seen"], f"{key} hid the focus"

    def use(self, *keys):
        for key in keys:
            self.tab_to(self.visitor.control(key))
            self.press("Enter")


def listen(visitor):
    """Gives a function that returns each line added to the live region since it was last called."""
    visitor.app.locator("> .sl-said[role=log][aria-live=polite]").evaluate(_RECORD)
    return lambda: visitor.page.evaluate("heard.splice(0).map((line) => line.textContent)")
