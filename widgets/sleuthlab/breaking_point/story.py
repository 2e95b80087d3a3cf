"""What has happened, in words, as one seat knows it."""

from collections.abc import Sequence

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.state import Event
from sleuthlab.breaking_point.suspects import LINE_UP


def tell(event: Event, names: Sequence[str], secrets: bool = True) -> str:
    """One event as sentences, or "" for a pass that changed nothing.

    With `secrets` false it leaves out what only this seat knows, for both players to read.
    """
    return " ".join(sentences_of(event, names, secrets))


def sentences_of(event: Event, names: Sequence[str], secrets: bool = True) -> list[str]:
    """A name such as "Ben T." has a full stop of its own, so `tell` cannot be split again."""
    deed = _deed(event, secrets)
    sentences = [f"{names[event.seat]} {deed}."] if deed else []
    if event.reshuffled:
        sentences.insert(0, "The discards were shuffled into a new deck.")
    if event.roll:
        sentences.append(f"The die showed {event.roll}.")
    if event.marker and event.success is not None:
        sentences.extend(_result(event, names[event.active], secrets))
    return sentences


def _deed(event: Event, secrets: bool) -> str:
    match event.move:
        case moves.DrawTwo() if event.cards and secrets:
            return f"drew {' and '.join(map(str, event.cards))}"
        case moves.DrawTwo():
            return "drew two cards" if event.drawn == 2 else "drew the last card"
        case moves.TakeDiscard():
            return f"took {event.cards[0]} from the discards"
        case moves.DumpsterDive(card):
            return f"played Dumpster Dive and took {card}"
        case moves.Tamper(meld, card):
            return f"played Evidence Tampering: took {card} and broke up a {meld.colour} meld"
        case moves.Persuade(room) if event.marker:
            before, after = event.marker
            return f"played Friendly Persuasion: the {room} marker went from {before} to {after}"
        case moves.LayMeld(meld):
            return f"laid a {meld.colour} meld worth {meld.points}"
        case moves.Question(room):
            return f"questioned the {room} witness"
        case moves.Push(room):
            return f"pushed the {room} witness"
        case moves.ForceReRoll():
            return "played Good Cop/Bad Cop"
        case moves.ReRoll():
            return "played Re-Roll"
        case moves.KeepMeld():
            return "played Keep 1 Meld, and lost nothing"
        case moves.GiveUp(meld):
            return f"spent a {meld.colour} meld worth {meld.points}"
        case moves.Accuse(number):
            return f"accused {LINE_UP[number - 1].name}"
        case moves.Discard(card):
            return f"discarded {card}"
    return ""


def _result(event: Event, roller: str, secrets: bool) -> tuple[str, str]:
    assert event.marker
    before, after = event.marker
    marker = f"The marker {'stayed at' if before == after else 'fell to'} {after}."
    if not event.success:
        return f"The {event.room} witness kept quiet.", marker
    clue = f": {event.clue}" if event.clue and secrets else ""
    return f"{roller} got the {event.room} clue{clue}.", marker
