"""The websocket drops while a message is on its way, and comes straight back."""

from playwright.sync_api import expect

from tests.browser.test_keeping import KEY, NOTEBOOK, start_a_game

# Cuts the line at the next message that holds `word`. Python gets it only if it `arrives`.
CUT = """([word, arrives]) => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    const text = typeof frame === "string" ? frame : new TextDecoder().decode(frame);
    if (!text.includes(word)) return send.call(this, frame);
    WebSocket.prototype.send = send;
    if (arrives) send.call(this, frame);
    this.send = () => {};
    this.onmessage = ({ data }) => {
      const text = typeof data === "string" ? data : new TextDecoder().decode(data);
      if (text.includes('"done"')) this.close();
    };
    if (!arrives) this.close();
  };
}"""


def test_a_press_counts_once_or_is_reported_and_the_page_carries_on(visit, host):
    player = visit(host, NOTEBOOK)
    player.page.set_default_timeout(20_000)
    card = start_a_game(player)[-1]
    # A second press would put the card back.
    for arrives in False, True:
        player.page.evaluate(CUT, [card, arrives])
        player.click(card)
        expect(player.notice).to_be_visible()
        expect(player.notice).to_contain_text("connection dropped")
        assert ("discard" in player.controls()) == arrives
    player.click("discard")
    expect(player.notice).to_be_hidden()
    expect(player.app.locator(".sl-warnings")).to_be_empty()


def test_work_from_another_tab_is_sent_again_and_not_written_over(visit, voila):
    player = visit(voila, NOTEBOOK)
    hand = start_a_game(player)
    other = player.page.evaluate("key => localStorage[key]", KEY)
    player.click(hand[-1])
    player.click("discard")
    player.page.evaluate(CUT, ['"found"', False])
    player.page.evaluate(
        "([key, text]) => { localStorage[key] = text; dispatchEvent(new Event('focus')) }",
        [KEY, other],
    )
    expect(player.notice).to_contain_text("another tab")
    assert player.controls("card-") == hand
