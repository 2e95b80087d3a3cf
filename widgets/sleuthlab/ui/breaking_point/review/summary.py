"""The review's headline: what decided the game, as a sum."""

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.reviewing import Review
from sleuthlab.ui.breaking_point.review.ledger import causes, in_all

_ENDINGS = {100: "You won", 50: "A draw", 0: "You lost"}
_LEVEL = 5  # Points. Estimates that are this close are not put in order.


def headline(review: Review, rival: str) -> str:
    total = in_all(review)
    if total.after == 50:
        return "A draw. What swung it to and fro?"
    towards = 1 if total.after else -1
    parts = {cause: towards * part for cause, part in total.parts.items()}
    names = {"mine": "your choices", "rival": f"{rival}’s choices", "luck": "luck"}
    first, second, _ = sorted(parts, key=parts.__getitem__, reverse=True)
    ending, did = _ENDINGS[total.after], "helped" if total.after else "cost you"
    if parts[second] > 0 and parts[first] - parts[second] <= _LEVEL:
        return f"{ending}: {names[first]} and {names[second]} {did} about the same"
    return f"{ending}, and {names[first]} {did} most"


def the_sum(review: Review, rival: str) -> Element:
    """It doubles as the chart's key."""
    total = in_all(review)
    start = "Chance after the guide" if review.moments[0].scripted else "Chance at the start"
    return h.p(".rv-sum")[
        _term("start", f"{total.before}%", start),
        [
            _term(
                cause, [h.span["−" if change < 0 else "+"], f" {abs(change)}"], causes(rival)[cause]
            )
            for cause, change in total.parts.items()
        ],
        _term("result", [h.span["="], f" {total.after}%"], _ENDINGS[total.after]),
    ]


def _term(kind: str, figure: Node, words: str) -> Element:
    swatch = kind not in ("start", "result") and h.i(class_=f"rv-swatch rv-{kind}")
    return h.span(class_=f"rv-term rv-term-{kind}")[h.b[figure], " ", h.span[swatch, words], " "]
