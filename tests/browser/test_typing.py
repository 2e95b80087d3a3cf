from playwright.sync_api import expect


def test_a_witness_who_just_starts_typing_skips_nothing_and_can_take_the_note_back(host, visit):
    visitor = visit(host, "play/painter_detective.ipynb")
    for key in "go-party", "first-1", "pace-off", "deal", "start", "seen", "interview":
        visitor.click(key)
    while not visitor.controls("words"):
        visitor.click(visitor.controls("done-")[0])
    [done] = visitor.controls("done-")
    visitor.control(done).focus()
    visitor.page.keyboard.type("it was not big", delay=30)
    expect(visitor.control("words")).to_have_value("it was not big")
    visitor.page.keyboard.press("Enter")
    visitor.app.locator(".pd-guesses button").first.click()
    expect(visitor.app.locator(".pd-noted")).to_be_visible()
    visitor.app.get_by_role("button", name="Take that back").click()
    expect(visitor.app.locator(".pd-guesses")).to_be_visible()
    assert visitor.controls("done-") == [done]
