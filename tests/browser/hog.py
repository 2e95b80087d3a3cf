"""The pupil who opens tab after tab."""

from contextlib import ExitStack, suppress

from tests.browser.scripted import Device, Gone

PAD = "play/sketchpad.ipynb"


class Hog(ExitStack):
    """`with Hog(server) as hog:` asks for `tabs` pages, and holds those that it gets.

    They are scripted, so that they cost the test no drawing. With `cookies` off, each passes for
    another browser. With a learner's `secret`, each takes that seat.
    """

    def __init__(self, server, tabs=25, cookies=True, secret=None, notebook=PAD):
        super().__init__()
        self.server, self.tabs, self.cookies, self.notebook = server, tabs, cookies, notebook
        self.device = Device(server, secret)
        self.opened = []

    def __enter__(self):
        self.more(self.tabs)
        return self

    def more(self, tabs):
        for _ in range(tabs):
            device = self.device if self.cookies else Device(self.server, self.device.secret)
            with suppress(Gone):
                self.opened.append(self.enter_context(device.open(self.notebook)))

    def held(self):
        """How many of its pages still answer."""
        return sum(map(answers, self.opened))


def answers(page):
    try:
        page.send(control="")
    except OSError:
        return False
    return True
