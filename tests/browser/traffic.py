"""What a page was sent, for the tests that search it for secrets."""

import json

_ABRIDGED, _STOCK = '"abridged":', '"stock":'


class Traffic:
    """A picture that was sent by number is spelled out, so it can be found and counted."""

    def __init__(self):
        self.texts = []
        self._parts = {}

    def add(self, frame):
        text = frame if isinstance(frame, str) else frame.decode(errors="replace")
        if _STOCK in text:
            stock, _ = json.JSONDecoder().raw_decode(text.partition(_STOCK)[2].lstrip())
            self._parts |= {("html", n): part for n, part in enumerate(stock, -len(stock))}
        before, found, after = text.partition(_ABRIDGED)
        if found:
            abridged, end = json.JSONDecoder().raw_decode(after := after.lstrip())
            whole = [self._spell(name, piece) for name in abridged for piece in abridged[name]]
            text = "".join([before, *whole, after[end:]])
        self.texts.append(text)

    def _spell(self, name, piece):
        if isinstance(piece, list):
            number, piece = piece
            self._parts[name, number] = piece
        # A part that was lost with a connection never reached this page.
        return piece if isinstance(piece, str) else self._parts.get((name, piece), "")
