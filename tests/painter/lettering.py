"""Stands in for a browser's fonts. Each picture is one row of pixels that spells its word."""

import zlib

from sleuthlab.painter.printing.lettering import Ink, Lettering, Piece


def _drawn(text):
    """In pieces of at most eight letters, each an em wide."""
    for start in range(0, len(text), 8):
        part = text[start : start + 8]
        raw = part.encode()
        pictures = [zlib.compress(b"\0" + row) for row in (bytes(3 * len(raw)), raw)]
        yield Piece(part, len(part), Ink(0, -1, len(part), 1, len(raw), 1, *pictures))


def with_lettering(lay_out):
    lay_out(first := Lettering())
    return lay_out(Lettering({phrase: list(_drawn(phrase.text)) for phrase in first.wanted}))


def answer_order(order):
    """As a page answers a typesetter's order."""
    drawn = [(at, piece) for at, each in enumerate(order.wanted) for piece in _drawn(each["text"])]
    pieces = [[at, piece.text, piece.width, piece.ink[:-2]] for at, piece in drawn]
    buffers = [picture for _, piece in drawn for picture in piece.ink[-2:]]
    order._handle_custom_msg({"page": 0, "pieces": pieces, "last": True}, buffers)


def words_drawn(page):
    pictures = page["/Resources"].get("/XObject", {}).values()
    return {picture.get_object()["/SMask"].get_data().decode() for picture in pictures}
