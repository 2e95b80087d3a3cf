"""People in a race's room, each at a browser of their own."""


def reach(visitor, selector):
    visitor.app.locator(selector).first.wait_for()


def turn_up(visitors, turn):
    """Everyone says that they are ready, and the poster numbered `turn` from 0 goes up."""
    for visitor in visitors:
        press_if_there(visitor, f"ready-{turn}", f'[data-control="face-{turn}-0"]')
    for visitor in visitors:
        press_if_there(visitor, f"go-now-{turn}", f'[data-key="poster-{turn}"]')
    for visitor in visitors:
        reach(visitor, f'[data-key="poster-{turn}"]')


def press_if_there(visitor, key, too_late):
    """On a busy machine a clock may take the control away first, and then `too_late` shows."""
    reach(visitor, f'[data-control="{key}"], {too_late}')
    middles = visitor.control(key).evaluate_all(
        """all => all.map(control => {
            control.scrollIntoView({ block: "nearest" });
            const { x, y, width, height } = control.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        })"""
    )
    for x, y in middles:
        visitor.page.mouse.click(x, y)
    visitor.settle()


def play_out(visitors, start=0):
    """From the starting line, or the check before poster `start`, to the results.

    The `visitors` are all the people in the room. Each claims a face of their own every time.
    """
    for turn in range(start, 10):
        turn_up(visitors, turn)
        for place, visitor in enumerate(visitors):
            claim_or_pass(visitor, turn, place)
    for visitor in visitors:
        visitor.click("who-won")
        reach(visitor, ".pr-final")


def claim_or_pass(visitor, turn, place):
    """A computer rival may have taken the face."""
    checked = f'[data-key="check-{turn}"]'
    press_if_there(visitor, f"face-{turn}-{place}", checked)
    if visitor.controls(f"pass-{turn}"):
        press_if_there(visitor, f"pass-{turn}", checked)
