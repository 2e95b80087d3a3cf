"""A learner who has run a lesson's notebook in JupyterLab, and works down it."""

from playwright.sync_api import expect

from sleuthlab.course.syllabus import LESSONS
from tests.browser.pupil import AtBrowser


class InNotebook(AtBrowser):
    """Its `app` is the cells of the step in hand."""

    def __init__(self, visitor, number):
        super().__init__(visitor, number)
        self.case_file = visitor.app
        self._sections = list(LESSONS[number].script.sections)

    def begin(self, *name):
        super().begin(*name)
        self._look()
        return self

    def _look(self):
        front = self.visitor.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden)")
        section = self._sections[0]
        cells = ", ".join(f'[data-windowed-list-index="{c.number - 1}"]' for c in section.cells)
        self.app = self.visitor.app = front.locator(f".jp-Cell:is({cells}) .jp-OutputArea")
        # Other steps are drawn again a moment after a simulation's last frame.
        self.visitor.page.wait_for_timeout(700)
        expect(self.app.locator(".sl").first).to_be_attached()
        expect(self.app.locator(".kit-waits")).to_have_count(0)

    @property
    def step(self):
        return super().step if self._sections[0].practises else self._sections[0].key

    @property
    def text(self):
        return " ".join(self.app.all_inner_texts())

    def click_twin(self, key, place):
        self.visitor.control(key).nth(place).click()
        self.visitor.settle()

    def notice(self):
        expect(self.app.locator(".ls-notice, .ls-noticed")).to_be_attached()
        super().notice()

    def chart(self):
        return self.app.locator(".kit-chart svg").evaluate_all("all => all.map(c => c.innerHTML)")

    def onward(self):
        if self._sections[0].practises:
            super().onward()
        else:
            expect(self.app.locator("[data-todo]")).to_have_count(0)
            del self._sections[0]
            self._look()
