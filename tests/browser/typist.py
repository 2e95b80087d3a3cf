"""A learner who has a keyboard and nothing else."""

from tests.browser.access import Keyboard
from tests.browser.pupil import AtBrowser


class AtKeyboard(Keyboard, AtBrowser):
    def __init__(self, visitor, number):
        Keyboard.__init__(self, visitor)
        AtBrowser.__init__(self, visitor, number)
        self.click = self.use

    def enter(self, control):
        self.tab_to(control)
        self.press("Enter")

    def slide(self, key, value):
        self.tab_to(slider := self.visitor.control(key))
        low, high = (int(slider.get_attribute(end)) for end in ("min", "max"))
        for _ in range(high - low):
            if not (gap := value - int(slider.input_value())):
                return
            small, large = ("ArrowRight", "PageUp") if gap > 0 else ("ArrowLeft", "PageDown")
            self.press(large if 10 < abs(gap) > (high - low) / 10 else small)
        assert int(slider.input_value()) == value

    def send(self, key, name=None, typed=None):
        form = self.visitor.control(key)
        if name:
            self.tab_to(form.locator(f"[name={name}]"))
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.type(typed)
        self.enter(form.locator(".sl-button").first)

    def download(self, place=""):
        with self.visitor.page.expect_download() as download:
            button = self.app.locator(place).get_by_role("button", name="Download my work")
            self.enter(button)
        return download.value.suggested_filename, download.value.path().read_bytes()
