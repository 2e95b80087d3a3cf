"""A class's server as its learners reach it: over plain http, and not as localhost."""

import json

import pytest
from playwright.sync_api import expect

from sleuthlab.classroom.games import NOTEBOOK
from sleuthlab.course.syllabus import LESSONS
from tests.browser import test_gallery as gallery
from tests.browser.classroom import fill
from tests.browser.drawing import Hand
from tests.browser.pupil import AtBrowser
from tests.browser.servers import wait_until
from tests.browser.visitor import CLASS_HOST, PHONE
from tests.painter.posters import pack, poster

pytestmark = pytest.mark.slow


class InClass(AtBrowser):
    @property
    def saved(self):
        """In a class, each learner has their own part of the browser's storage."""
        kept = self.visitor.page.evaluate("({ ...localStorage })")
        [saved] = [kept[key] for key in kept if key.endswith(f"lesson-{self.number}")]
        return saved


@pytest.fixture
def server(class_server):
    class_server.url = class_server.url.replace("127.0.0.1", CLASS_HOST)
    return class_server


def test_a_learner_joins_draws_works_and_keeps_posters_without_a_secure_context(server, visit):
    ana = visit()
    ana.page.goto(server.url)
    assert ana.page.evaluate("isSecureContext") is False
    ana.page.get_by_role("link", name="Join your class").click()
    ana.arrive()
    fill(ana, "door-code", server.school.group.code)
    fill(ana, "door-name", "Ana")
    expect(ana.control("door-menu")).to_contain_text("Ana")

    ana.open(server, "play/sketchpad.ipynb")
    hand = Hand(ana)
    hand.draw((0.2, 0.3), (0.5, 0.3), (0.8, 0.3))
    ana.reload()
    hand.expect((0.35, 0.3))

    ana.open(server, LESSONS[1].notebook)
    ana.click("begin")
    learner = InClass(ana, 1).reach("question-fail")
    learner.answer("5/7")
    ana.reload()
    expect(ana.app).to_contain_text("Not 5/7")
    learner.click("menu")
    _, file = learner.download("dialog", "Download a copy")
    assert json.loads(file)["content"]["answers"]["fail"]["tries"] == ["5/7"]

    ana.open(server, gallery.NOTEBOOK)
    gallery.enter(ana).upload("add-pack", pack(poster(1), poster(2)))
    gallery.hanging(ana, 2)
    ana.reload()
    assert gallery.hanging(gallery.enter(ana), 2) == [poster(1).id, poster(2).id]
    _, file = ana.download("export-pack")
    assert len(json.loads(file)["content"]["posters"]) == 2

    # Each page that was left has ended its kernel, so this one's and the warm one remain.
    wait_until(lambda: len(server.kernels()) == 2)


def test_another_site_can_link_to_an_app_and_cannot_open_one_unseen(server, visit):
    app = f"{server.url}voila/render/{NOTEBOOK}"
    visitor = visit(device=PHONE)
    # To a browser, the same server by another name is another site.
    visitor.page.goto(server.url.replace(CLASS_HOST, "127.0.0.1"))
    assert visitor.overflow()[0] == 0
    embed = """([tag, src]) => new Promise((done) => document.body.append(
      Object.assign(document.createElement(tag), { src, onload: done, onerror: done })))"""
    [warm] = server.kernels()
    for tag in "img", "iframe", "script":
        visitor.page.evaluate(embed, [tag, app])
    assert server.kernels() == [warm]

    visitor.page.evaluate("app => { location = app }", app)
    visitor.arrive()
    assert visitor.page.url == app and "door-code" in visitor.controls()
    config = json.loads(visitor.page.locator("#jupyter-config-data").text_content())
    assert config["kernelId"] in " ".join(each.laddr for each in warm.net_connections("unix"))
    # The browser has logged each refusal.
    assert any("403" in problem for problem in visitor.problems)
    visitor.problems.clear()
