"""Wording that more than one part of the table uses."""

from fractions import Fraction
from math import lcm

from sleuthlab.breaking_point.cards import Card
from sleuthlab.text import whole_percent

POWERS = {
    Card.DUMPSTER_DIVE: "Take any one card from the discard pile.",
    Card.EVIDENCE_TAMPERING: (
        "Take a card from a meld of your rival's. Its other two go back to their hand."
    ),
    Card.FRIENDLY_PERSUASION: "Move any marker one or two places, up or down.",
    Card.GOOD_COP: "When your rival's roll succeeds, make them roll again.",
    Card.RE_ROLL: "Meld it as a wild 2, or keep it to roll again after a miss.",
    Card.KEEP_MELD: "Meld it as a wild 3, or keep it to try a witness without losing a meld.",
}


def estimate(share: float) -> str:
    """An estimate is never called certain."""
    rounded = whole_percent(share)
    return {0: "under 1%", 100: "over 99%"}.get(rounded, f"{rounded}%")


def chance(exact: Fraction, out_of: int = 1, percent: bool = True) -> str:
    """As in "1 in 8 (13%)". With `out_of` 6, two thirds is "4 in 6", as a die would show it."""
    outcomes = lcm(exact.denominator, out_of)
    ways = f"{exact * outcomes} in {outcomes}"
    rounded = whole_percent(exact)
    share = "over 99" if rounded == 100 and exact < 1 else rounded
    return f"{ways} ({share}%)" if percent else ways
