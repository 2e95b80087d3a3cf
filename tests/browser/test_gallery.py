"""Posters outlive the page and the server, and travel in packs."""

import pytest
from playwright.sync_api import expect

from sleuthlab.painter.gallery import Entry, Gallery
from tests.browser.servers import Server
from tests.browser.visitor import Visitor
from tests.painter.posters import pack, poster, scribble

NOTEBOOK = "play/painter_detective.ipynb"

IN_STORE = """([method, ...values]) => new Promise((resolve) => {
  indexedDB.open("sleuthlab-gallery").onsuccess = ({ target }) => {
    const store = target.result.transaction("posters", "readwrite").objectStore("posters");
    const request = store[method](...values);
    store.transaction.oncomplete = () => resolve(request.result);
  };
})"""

# Once `lose` is set, the next redraw never reaches the page.
LOSSY = """{
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(hear) {
      set.call(this, (event) => {
        const { data } = event;
        const text = typeof data === "string" ? data : new TextDecoder().decode(data);
        if (window.lose && text.includes("pg-wall")) window.lose = false;
        else hear?.(event);
      });
    },
  });
}"""
COUNT_WHEN_READY = """(app) => new MutationObserver(() => {
  if (app.ariaBusy === "false") window.counted ??= app.querySelectorAll(".pg-wall li").length;
}).observe(app, { attributeFilter: ["aria-busy"] })"""


def enter(visitor):
    if "go-gallery" in visitor.controls():
        visitor.click("go-gallery")
    visitor.app.locator(".pg-room").wait_for()
    return visitor


def hanging(visitor, count):
    expect(visitor.app.locator(".pg-wall li")).to_have_count(count)
    return [key.removeprefix("poster-") for key in visitor.controls("poster-")]


def wait_until_stored(visitor, count):
    """The browser stores posters after it has shown them."""
    visitor.page.evaluate(
        f"""async (count) => {{
          for (let tries = 0; tries < 200 && await ({IN_STORE})(["count"]) !== count; tries++) {{
            await new Promise((resolve) => setTimeout(resolve, 100));
          }}
        }}""",
        count,
    )
    assert visitor.page.evaluate(IN_STORE, ["count"]) == count


def test_posters_replay_survive_a_reload_and_move_to_another_browser(visit, host):
    ours = enter(visit(host, NOTEBOOK))
    ours.upload("add-pack", pack(poster(1), poster(2), poster(3)))
    ours.click(f"poster-{poster(3).id}")
    ours.click("delete-poster")
    ours.click("delete-yes")

    ours.click(f"poster-{poster(1).id}")
    last_stroke = ours.app.locator(".pg-close-up .pd-replay [pathLength]").last
    seen_at = """(stroke) => [0, 60_000].map((time) => {
      stroke.style.animationName = "none";
      getComputedStyle(stroke).visibility;
      stroke.style.animationName = "";
      stroke.getAnimations()[0].currentTime = time;
      return getComputedStyle(stroke).visibility;
    })"""
    assert last_stroke.evaluate(seen_at) == ["hidden", "visible"]
    ours.click("reveal")
    expect(ours.app.locator(".pg-answer")).to_be_visible()
    assert last_stroke.evaluate("stroke => stroke.getAnimations().length") == 0
    ours.click("to-wall")

    wait_until_stored(ours, 2)
    ours.page.evaluate(IN_STORE, ["put", "{torn", "scrap"])
    ours.reload()
    expect(ours.app.locator(".pg-notes")).to_contain_text("1 poster could not be opened")
    assert hanging(ours, 2) == [poster(1).id, poster(2).id]
    expect(ours.app.locator(".pg-face-down")).to_have_count(1)
    assert ours.page.evaluate(IN_STORE, ["get", "scrap"]) == "{torn"

    _, exported = ours.download("export-pack")
    ours.page.on("dialog", lambda dialog: dialog.accept())
    ours.page.goto("about:blank")
    theirs = enter(visit(host, NOTEBOOK, reduced_motion="reduce"))
    hanging(theirs, 0)
    theirs.upload("add-pack", exported)
    assert hanging(theirs, 2) == [poster(1).id, poster(2).id]
    theirs.click(f"poster-{poster(1).id}")
    strokes = theirs.app.locator(".pg-close-up .pd-replay [pathLength]")
    expect(strokes).to_have_count(2)
    # Waiting for this would let a replay that should not have run come to its end.
    whole = "all => all.map((stroke) => getComputedStyle(stroke).strokeDasharray)"
    assert strokes.evaluate_all(whole) == ["none", "none"]


def test_a_page_that_missed_a_redraw_is_busy_until_it_has_caught_up(visit, voila):
    visitor = visit()
    visitor.page.add_init_script(LOSSY)
    visitor.open(voila, NOTEBOOK)
    enter(visitor).page.evaluate("window.lose = true")
    visitor.upload("add-pack", pack(poster(1)))
    hanging(visitor, 0)
    visitor.app.evaluate(COUNT_WHEN_READY)
    visitor.upload("add-pack", pack(poster(2)))
    hanging(visitor, 2)
    assert visitor.page.evaluate("window.counted") == 2


def test_two_tabs_keep_each_other_s_posters(visit, voila):
    one = enter(visit(voila, NOTEBOOK))
    two = Visitor(one.context)
    two.open(voila, NOTEBOOK)
    with one.page.expect_file_chooser() as choosing:
        one.app.get_by_text("Add a pack").click()
    enter(two).upload("add-pack", pack(poster(2)))
    hanging(one, 1)
    choosing.value.set_files({"name": "pack", "mimeType": "text/plain", "buffer": pack(poster(1))})
    assert hanging(one, 2) == hanging(two, 2)
    assert set(one.page.evaluate(IN_STORE, ["getAllKeys"])) == {poster(1).id, poster(2).id}
    assert not two.problems


@pytest.mark.slow
def test_a_browser_that_will_not_store_says_so_and_can_still_export(visit, voila):
    visitor = visit()
    visitor.page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('no') }")
    visitor.open(voila, NOTEBOOK)
    enter(visitor).upload("add-pack", pack(poster(1)))
    expect(visitor.app.locator(".pg-notes")).to_contain_text("not keeping the gallery")
    assert visitor.download("export-pack")[1] == pack(poster(1))


@pytest.mark.slow
def test_the_heaviest_gallery_survives_a_restarted_server(visit):
    drawing = scribble()
    full = Gallery.of(Entry(poster(serial, drawing=drawing), serial, 1) for serial in range(20))
    assert len(full.pack()) > 7_500_000
    with Server() as server:
        visitor = enter(visit(server, NOTEBOOK))
        visitor.upload("add-pack", full.pack())
        wait_until_stored(visitor, len(full.posters))
        assert not visitor.problems
        server.kill()
        server.start()
        visitor.reload()
        assert enter(visitor).download("export-pack")[1] == full.pack()
        # The browser has logged each connection that the dead server refused.
        visitor.problems.clear()
