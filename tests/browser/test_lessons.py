import hashlib
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import LAPTOP, PHONE
from tests.ui.learner import WHY, Learner

NOTEBOOKS = {1: "lessons/01_should_i_roll.ipynb", 3: "lessons/03_how_many_questions.ipynb"}
CHARTED = {1: ("ten", "many", "gaps", "due"), 3: ("race", "width", "doubling")}


class AtBrowser(Learner):
    def __init__(self, visitor, number):
        super().__init__(number)
        self.visitor, self.number, self.app = visitor, number, visitor.app
        self.click, self.controls = visitor.click, visitor.controls

    @property
    def step(self):
        return self.app.locator(".ls-sheet").get_attribute("data-step")

    @property
    def text(self):
        return self.app.inner_text()

    @property
    def saved(self):
        return self.visitor.page.evaluate(f"localStorage['sleuthlab:lesson-{self.number}']")

    def slide(self, key, value):
        self.visitor.control(key).fill(str(value))
        self.visitor.settle()

    def send(self, key, name=None, typed=None):
        form = self.visitor.control(key)
        if name:
            form.locator(f"[name={name}]").fill(typed)
        form.locator(".sl-primary").click()
        self.visitor.settle()

    def wait(self):
        expect(self.app.get_by_role("button", name=re.compile("ing…"))).to_have_count(0)

    def chart(self):
        """A digest of the chart's pixels, once it is on the page."""
        picture = self.app.locator(".ls-chart img")
        expect(picture).to_be_visible()
        pixels = picture.evaluate(
            """async (picture) => {
                await picture.decode();
                const canvas = document.createElement("canvas");
                canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
                return canvas.toDataURL();
            }"""
        )
        return hashlib.sha256(pixels.encode()).hexdigest()


@pytest.mark.parametrize("number", NOTEBOOKS)
def test_a_learner_completes_the_lesson_and_its_charts_follow_them(host, visit, number):
    visitor = visit(host, NOTEBOOKS[number])
    learner = AtBrowser(visitor, number)
    charts = []
    for step in CHARTED[number]:
        charts.append(learner.reach(step).chart())
        learner.do_step()
        charts.append(learner.chart())
        learner.onward()
    assert len(set(charts)) == len(charts)

    learner.reach("explain")
    visitor.control("why").press_sequentially(WHY[:12])
    visitor.settle()
    visitor.reload()
    expect(visitor.control("why")).to_have_value(WHY[:12])

    learner.reach("finish")
    asked = sum(question.stage != "extension" for question in learner.questions.values())
    expect(visitor.app).to_contain_text(f"You solved {asked} of {asked}")
    if "/lab/" not in visitor.page.url:
        expect(visitor.page.get_by_text("The maths, in code")).to_have_count(0)


def test_the_trees_labels_keep_clear_and_a_phone_shows_next(voila, visit):
    visitor = visit(voila, NOTEBOOKS[3], PHONE)
    visitor.click("menu")
    work = (Path(__file__).parents[1] / "samples" / "lesson_3_format_1.json").read_bytes()
    visitor.upload("open", work.replace(b'"step":"finish"', b'"step":"tree"'))
    visitor.page.evaluate("scrollTo(0, 0)")
    expect(visitor.control("next-tree")).to_be_in_viewport(ratio=1)
    for device in (PHONE, LAPTOP):
        visitor.page.set_viewport_size(device["viewport"])
        lines = visitor.app.locator(".qu-tree > div").bounding_box()
        labels = [label.bounding_box() for label in visitor.app.locator(".qu-level").all()]
        assert len(labels) == 4
        for box in labels:
            assert box["x"] + box["width"] <= lines["x"] or box["y"] + box["height"] <= lines["y"]


@pytest.mark.slow
def test_work_moves_by_file_to_a_phone(voila, visit):
    first = AtBrowser(visit(voila, NOTEBOOKS[3]), 3).reach("race")
    first.click("menu")
    _, file = first.visitor.download("download")

    second = AtBrowser(visit(voila, NOTEBOOKS[3], PHONE), 3)
    second.click("menu")
    second.visitor.upload("open", file)
    assert second.step == "race" and second.work == first.work
    assert second.chart() and second.visitor.overflow()[0] == 0
