import pytest
from playwright.sync_api import expect


@pytest.mark.quick
def test_a_bot_is_built_duelled_stopped_and_still_there_after_a_reload(visit, host):
    learner = visit(host, "play/bot_workshop.ipynb")
    learner.control("name").fill("Rex")
    learner.control("accuse").press("End")
    learner.click("games-10")
    learner.control("start").dblclick()
    expect(learner.app.locator(".bw-verdict .sl-stamp")).to_be_visible()
    assert learner.controls("duel-") == ["duel-1"]
    finished = learner.control("duel-1").text_content()
    assert "Rex v Rookie" in finished and "with 4 clues" in finished and "of 10" in finished

    learner.click("rival-chief")
    learner.click("games-1000")
    learner.click("start")
    expect(learner.app.locator("progress")).not_to_have_attribute("value", "0")
    learner.control("stop").dblclick()
    expect(learner.control("duel-2")).to_contain_text("Stopped")
    stopped = learner.control("duel-2").text_content()
    assert learner.overflow() == [0, 0]

    learner.reload()
    expect(learner.control("carry-on")).to_be_visible()
    expect(learner.app.locator(".bw-log button")).to_have_text([stopped, finished])
    expect(learner.control("name")).to_have_value("Rex")
