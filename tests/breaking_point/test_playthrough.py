"""A whole game written out, so that a change to the rules shows as a diff.

To accept a deliberate change: python -m tests.breaking_point.test_playthrough
"""

import re
from pathlib import Path

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.state import Phase

FILE = Path(__file__).parent / "playthrough.txt"


def listed(things):
    return ", ".join(map(str, things)) or "none"


def table(view):
    rooms = (f"{w.room} {view.total(w.room)}/{w.breaking_point}" for w in view.witnesses)
    yield f"\nTurn {view.turn}. Deck {view.deck_size}, top discard {view.discards[-1]}."
    yield f"  Hand: {listed(view.hand)}"
    yield f"  Rooms: {listed(rooms)}. Clues: {listed(view.clues)}"


def outcome(event):
    if event.reshuffled:
        yield "deck refilled"
    if event.cards:
        yield f"gets {listed(event.cards)}"
    if event.roll:
        yield f"rolls {event.roll}"
    if event.success is not None:
        yield "success" if event.success else "failure"
    if event.marker:
        yield "marker {} to {}".format(*event.marker)
    if event.clue:
        yield f"clue: {event.clue}"


def transcript(seed, sentences):
    game, lines = Game(seed), [f"Seed {seed}."]
    for sentence in sentences:
        view = game.view(game.to_move)
        if view.phase is Phase.DRAW:
            lines += table(view)
        game.play({str(move): move for move in view.legal_moves}[sentence])
        lines.append(f"  Seat {view.seat}: {sentence}")
        if came := list(outcome(game.view(view.active).events[-1])):
            lines.append(f"      -> {'; '.join(came)}")
    lines.append(
        f"\nSeat {game.winner} wins. The culprit is suspect {game.view(0).culprit.number}.\n"
    )
    return "\n".join(lines)


def replayed(text):
    seed = int(re.match(r"Seed (\d+)", text)[1])
    return transcript(seed, re.findall(r"^  Seat \d: (.*)$", text, re.MULTILINE))


def test_the_recorded_playthrough_plays_out_the_same():
    recorded = FILE.read_text(encoding="utf-8")
    assert replayed(recorded) == recorded


if __name__ == "__main__":
    FILE.write_text(replayed(FILE.read_text(encoding="utf-8")), encoding="utf-8")
