"""Wording that more than one part of the table uses."""

from fractions import Fraction

from sleuthlab.breaking_point.cards import Card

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


def chance(exact: Fraction) -> str:
    return "certain" if exact == 1 else f"{exact} ({float(exact):.0%})"


def count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
