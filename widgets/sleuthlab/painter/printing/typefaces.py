"""The typefaces that a PDF carries, and the signs that they can print."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path

SLAB, SANS, BOLD = "DejaVuSerif-Bold", "DejaVuSans", "DejaVuSans-Bold"


def file_of(face: str) -> Path:
    """They are matplotlib's, found without the cost of importing it."""
    spec = find_spec("matplotlib")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / f"mpl-data/fonts/ttf/{face}.ttf"


@cache
def letter_widths(face: str) -> Mapping[str, float]:
    """The width, in ems, of every sign that `face` prints rightly, one after another."""
    from fpdf import FPDF

    pdf = FPDF()
    pdf.add_font(face, fname=file_of(face))
    widths: Mapping[int, int] = getattr(pdf.fonts[face.lower()], "cw", {})
    return {chr(code): width / 1000 for code, width in widths.items() if _simple(chr(code))}


def _simple(sign: str) -> bool:
    return (
        sign.isprintable()
        and not unicodedata.category(sign).startswith("M")  # It must be placed on its letter.
        and unicodedata.bidirectional(sign) not in ("R", "AL", "AN")
        and unicodedata.east_asian_width(sign) != "W"  # Of the emoji, these faces have only a few.
    )
