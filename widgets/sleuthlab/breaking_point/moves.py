"""Everything that a player can choose to do. Each move reads as a sentence."""

from msgspec import Struct

from sleuthlab.breaking_point.cards import Card, Colour, Meld
from sleuthlab.breaking_point.suspects import LINE_UP


class Move(Struct, frozen=True):
    """Moves are equal when they are of one kind and have the same details."""


class DrawTwo(Move, frozen=True):
    def __str__(self) -> str:
        return "Draw two cards from the deck."


class TakeDiscard(Move, frozen=True):
    def __str__(self) -> str:
        return "Take the top card of the discard pile."


class DumpsterDive(Move, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"Play Dumpster Dive to take {self.card} from the discard pile."


class Tamper(Move, frozen=True):
    meld: Meld
    card: Card

    def __str__(self) -> str:
        return f"Play Evidence Tampering to take {self.card} from the meld {self.meld}."


class Persuade(Move, frozen=True):
    """Move a marker `by` -2, -1, 1 or 2. Downwards makes the witness easier to break."""

    room: Colour
    by: int

    def __str__(self) -> str:
        way = "up" if self.by > 0 else "down"
        return f"Play Friendly Persuasion to move the {self.room} marker {way} {abs(self.by)}."


class LayMeld(Move, frozen=True):
    meld: Meld

    def __str__(self) -> str:
        return f"Lay the meld {self.meld}."


class Question(Move, frozen=True):
    """Break a witness with melds alone."""

    room: Colour

    def __str__(self) -> str:
        return f"Question the witness in the {self.room} room."


class Push(Move, frozen=True):
    """Try to break a witness with melds and the die."""

    room: Colour

    def __str__(self) -> str:
        return f"Roll the die to push the witness in the {self.room} room."


class ForceReRoll(Move, frozen=True):
    def __str__(self) -> str:
        return "Play Good Cop/Bad Cop to force another roll."


class ReRoll(Move, frozen=True):
    def __str__(self) -> str:
        return "Play Re-Roll to roll again."


class Accept(Move, frozen=True):
    """Either side's way to pass after a roll."""

    def __str__(self) -> str:
        return "Let the roll stand."


class KeepMeld(Move, frozen=True):
    def __str__(self) -> str:
        return "Play Keep 1 Meld to keep every meld."


class GiveUp(Move, frozen=True):
    meld: Meld

    def __str__(self) -> str:
        return f"Spend the meld {self.meld}."


class Accuse(Move, frozen=True):
    suspect_number: int

    def __str__(self) -> str:
        names = (
            f", {suspect.name}" for suspect in LINE_UP if suspect.number == self.suspect_number
        )
        return f"Accuse suspect {self.suspect_number}{next(names, '')}."


class Wait(Move, frozen=True):
    def __str__(self) -> str:
        return "Accuse nobody yet."


class Discard(Move, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"Discard {self.card}."


# The card that a kind of move uses up: in a turn's command step, and at any time.
COMMAND_CARDS: dict[type, Card] = {
    DumpsterDive: Card.DUMPSTER_DIVE,
    Tamper: Card.EVIDENCE_TAMPERING,
    Persuade: Card.FRIENDLY_PERSUASION,
}
CARDS = COMMAND_CARDS | {ForceReRoll: Card.GOOD_COP, ReRoll: Card.RE_ROLL, KeepMeld: Card.KEEP_MELD}
