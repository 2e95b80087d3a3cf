"""Use a screen without a browser, by the messages that a browser would send."""

import re
from functools import lru_cache
from html import unescape
from zlib import crc32

from bs4 import BeautifulSoup

_PICTURE = re.compile(r'(<span class="sl-picture"[^>]*)>(<svg.*?)(?=</span>)', re.DOTALL)
_SHAPE = re.compile(r"</?(path|circle|ellipse|rect|line|polygon|g)\b[^>]*>")


@lru_cache(maxsize=4)
def parsed(html):
    """Pictures' shapes are slow to parse, so a checksum stands for them. Copy it to change it."""

    def lighter(found):
        return f'{found[1]} data-shapes="{crc32(found[2].encode())}">{_SHAPE.sub("", found[2])}'

    return BeautifulSoup(_PICTURE.sub(lighter, html), "html.parser")


class Driver:
    def __init__(self, screen, stored=None, nearby=None):
        self.screen = screen
        self.notices = []
        self.downloads = []
        self.errands = []
        self.present = True
        screen.send = self._sent
        if screen.has_trait("shelf"):
            self.aside, self.nearby, self.full = {}, nearby or {}, False
            self.look_around()
            self.message(found=stored, arriving=True)

    def _sent(self, message, buffers=()):
        if "notice" in message:
            self.notices.append(message["notice"])
        elif "roll_call" in message and self.present:
            self.message(present=True)
        elif "exchange" in message or "discard" in message:
            self.errands.append(message)
        elif "download" in message:
            self.downloads.append((message["download"], bytes(buffers[0])))

    def message(self, buffers=(), **content):
        self.screen._handle_custom_msg(content, list(buffers))
        while self.errands:
            errand = self.errands.pop()
            if "discard" in errand:
                del self.aside[errand["discard"]]
                self.look_around()
            else:
                self.exchange(**errand["exchange"])

    def look_around(self):
        labels = [(key, label) for key, (label, _) in self.aside.items()]
        self.message(around={"aside": labels, "nearby": self.nearby})

    def exchange(self, label, text, take):
        if self.full:
            return self.message(crowded={"label": label, "text": text, "take": take})
        if label:
            self.aside[str(max(map(int, self.aside), default=0) + 1)] = (label, self.screen.saved)
        found = self.aside.pop(take)[1] if take else text
        self.look_around()
        return self.message(found=found, asked=True)

    @property
    def page(self):
        return parsed(self.screen.html)

    @property
    def text(self):
        return " ".join(self.page.get_text(" ").split())

    def controls(self, prefix=""):
        """The keys of the controls that can be used now."""
        found = re.findall(r'data-control="([^"]*)"([^>]*)>', self.screen.html)
        keys = (unescape(key) for key, rest in found if "aria-disabled" not in rest)
        return [key for key in keys if key.startswith(prefix)]

    def use(self, control, value=None, buffers=()):
        """Click a button, or give a slider its text or a form its fields."""
        assert f'data-control="{control}"' in self.screen.html, (control, self.controls())
        self.message(buffers, control=control, value=value)

    def open(self, control, content):
        self.use(control, {"size": len(content)}, [memoryview(content)])
