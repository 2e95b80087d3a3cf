"""News for screen readers, in the words that everyone else sees."""

import re
from collections.abc import Iterable
from html.parser import HTMLParser

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

_NEVER_CLOSED = ("br", "hr", "input")


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words = ""
        self._unread = 0  # How deep this is inside a picture.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if not self._unread:
            self.words += f" {given.get('aria-label') or ''} "
        pictured = tag == "svg" or "aria-hidden" in given or "aria-label" in given
        if (self._unread or pictured) and tag not in _NEVER_CLOSED:
            self._unread += 1

    def handle_endtag(self, tag: str) -> None:
        if self._unread:
            self._unread -= 1
        else:
            self.words += " "

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self.words += data


def plain(node: Node) -> str:
    reader = _Reader()
    reader.feed(str(h.fragment[node]))
    reader.close()
    return re.sub(r" (?=[.,:;?!”’)])|(?<=[“(]) ", "", " ".join(reader.words.split()))


def aloud(element: Element | Markup, first: str = "") -> Node:
    """`element`, which is read out whenever its words are new.

    News that can come twice running, such as a roll, needs a count in `first` to be new again.
    """
    html = Markup(element)
    words = plain(html)
    opening, closing, rest = html.partition(Markup(">"))
    return opening + Markup(' data-say="{}"').format(words and first + words) + closing + rest


def each_aloud(paragraphs: Node) -> Node:
    """One by one, so that only those that change are read again."""
    if isinstance(paragraphs, Element):
        html = Markup(paragraphs)
        return html if " data-say=" in html else aloud(html)
    if isinstance(paragraphs, Iterable) and not isinstance(paragraphs, str):
        return [each_aloud(paragraph) for paragraph in paragraphs]
    return paragraphs
