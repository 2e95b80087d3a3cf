"""What each move does to the table, in the order of a turn."""

from collections.abc import Callable
from typing import Any, TypedDict

from msgspec.structs import replace

from sleuthlab.breaking_point import chance, moves
from sleuthlab.breaking_point.cards import Card, Cards, Colour, Meld, totals, without
from sleuthlab.breaking_point.state import MAX_TURNS, Attempt, Event, Phase, State, Step
from sleuthlab.breaking_point.suspects import Clue
from sleuthlab.maths.pushes import FACES

CARDS_DRAWN = 2
DROP_ON_SUCCESS = 1
DROP_ON_FAILURE = 2


class Outcome(TypedDict, total=False):
    """The fields of an Event that say what came of the move."""

    drawn: int
    cards: Cards
    reshuffled: bool
    room: Colour
    roll: int
    success: bool
    marker: tuple[int, int]
    clue: Clue


def apply(state: State, move: moves.Move) -> Event:
    """Make a move that is known to be legal. The event holds its secrets too."""
    seat, turn, active = state.to_move, state.turn, state.active
    return Event(seat, turn, move, active, **_EFFECTS[type(move)](state, move))


def _draw_two(state: State, move: moves.DrawTwo) -> Outcome:
    reshuffled = len(state.deck) < CARDS_DRAWN and len(state.discards) > 1
    if reshuffled:
        fresh = chance.shuffled(state.key, f"shuffle {len(state.shuffles)}", state.discards[:-1])
        state.shuffles += (fresh,)
        state.deck, state.discards = state.deck + fresh, state.discards[-1:]
    cards, state.deck = state.deck[:CARDS_DRAWN], state.deck[CARDS_DRAWN:]
    _pick_up(state, state.active, cards)
    state.phase = Phase.ACT
    return {"drawn": len(cards), "cards": cards, "reshuffled": reshuffled}


def _take_discard(state: State, move: moves.TakeDiscard) -> Outcome:
    cards, state.discards = state.discards[-1:], state.discards[:-1]
    _pick_up(state, state.active, cards)
    state.phase = Phase.ACT
    return {"cards": cards}


def _dumpster_dive(state: State, move: moves.DumpsterDive) -> Outcome:
    """Of several copies, the one nearest the top is taken."""
    state.discards = without(state.discards[::-1], move.card)[::-1]
    _command(state, Card.DUMPSTER_DIVE)
    _pick_up(state, state.active, (move.card,))
    return {"cards": (move.card,)}


def _tamper(state: State, move: moves.Tamper) -> Outcome:
    rival = 1 - state.active
    _command(state, Card.EVIDENCE_TAMPERING)
    _remove_meld(state, rival, move.meld)
    _pick_up(state, state.active, (move.card,))
    _pick_up(state, rival, without(move.meld.cards, move.card))
    return {"cards": (move.card,)}


def _persuade(state: State, move: moves.Persuade) -> Outcome:
    _command(state, Card.FRIENDLY_PERSUASION)
    return {"room": move.room, "marker": _move_marker(state, move.room, move.by)}


def _lay_meld(state: State, move: moves.LayMeld) -> Outcome:
    state.hands[state.active] = without(state.hands[state.active], *move.meld.cards)
    state.melds[state.active] += (move.meld,)
    state.step = Step.ATTEMPT
    return {}


def _question(state: State, move: moves.Question) -> Outcome:
    _begin_attempt(state, move.room)
    return _settle(state)


def _push(state: State, move: moves.Push) -> Outcome:
    _begin_attempt(state, move.room)
    return _roll(state)


def _force_re_roll(state: State, move: moves.ForceReRoll) -> Outcome:
    assert state.attempt
    _play_card(state, Card.GOOD_COP)
    state.attempt = replace(state.attempt, cop_played=True)
    return _roll(state)


def _re_roll(state: State, move: moves.ReRoll) -> Outcome:
    _play_card(state, Card.RE_ROLL)
    return _roll(state)


def _accept(state: State, move: moves.Accept) -> Outcome:
    return _settle(state)


def _keep_meld(state: State, move: moves.KeepMeld) -> Outcome:
    _play_card(state, Card.KEEP_MELD)
    return _paid(state)


def _give_up(state: State, move: moves.GiveUp) -> Outcome:
    _remove_meld(state, state.active, move.meld)
    state.discards += move.meld.cards
    return _paid(state)


def _accuse(state: State, move: moves.Accuse) -> Outcome:
    right = move.suspect_number == state.culprit.number
    state.winner = state.active if right else 1 - state.active
    state.phase = Phase.OVER
    return {"success": right}


def _wait(state: State, move: moves.Wait) -> Outcome:
    state.phase = Phase.ACT
    return {}


def _discard(state: State, move: moves.Discard) -> Outcome:
    _play_card(state, move.card)
    state.attempt = None
    if state.turn == MAX_TURNS:
        state.phase = Phase.OVER
    else:
        state.turn += 1
        state.active = state.to_move = 1 - state.active
        state.phase, state.step = Phase.DRAW, Step.COMMAND
    return {}


def _begin_attempt(state: State, room: Colour) -> None:
    needed = state.witnesses[room].breaking_point
    state.attempt = Attempt(room, totals(state.melds[state.active])[room], needed)
    state.step = Step.DISCARD


def _roll(state: State) -> Outcome:
    """Whoever the roll goes against is asked next, whatever they hold."""
    assert state.attempt
    count = len(state.rolls)
    if count < len(state.stacked_rolls):
        roll = state.stacked_rolls[count]
    else:
        roll = chance.pick(state.key, f"roll {count}", FACES)
    state.rolls += (roll,)
    attempt = state.attempt = replace(state.attempt, rolls=(*state.attempt.rolls, roll))
    outcome: Outcome = {"room": attempt.room, "roll": roll, "success": attempt.success}
    if not attempt.success:
        state.phase, state.to_move = Phase.RE_ROLL, state.active
    elif not attempt.cop_played:
        state.phase, state.to_move = Phase.COP, 1 - state.active
    else:
        outcome.update(_settle(state))
    return outcome


def _settle(state: State) -> Outcome:
    """The last roll stands: the marker drops, and a broken witness gives up their clue."""
    assert state.attempt
    room, success = state.attempt.room, state.attempt.success
    marker = _move_marker(state, room, -(DROP_ON_SUCCESS if success else DROP_ON_FAILURE))
    outcome: Outcome = {"room": room, "success": success, "marker": marker}
    if success:
        witness = state.witnesses[room]
        broken_by = tuple(sorted({*witness.broken_by, state.active}))
        state.witnesses[room] = replace(witness, broken_by=broken_by)
        outcome["clue"] = state.culprit.clue(witness.trait)
    state.phase, state.to_move = Phase.PAY, state.active
    return outcome


def _paid(state: State) -> Outcome:
    assert state.attempt
    state.phase = Phase.ACCUSE if state.attempt.success else Phase.ACT
    return {}


def _move_marker(state: State, room: Colour, by: int) -> tuple[int, int]:
    witness = state.witnesses[room]
    moved = witness.marker_after(by)
    state.witnesses[room] = replace(witness, breaking_point=moved)
    return witness.breaking_point, moved


def _command(state: State, card: Card) -> None:
    _play_card(state, card)
    state.step = Step.MELD


def _play_card(state: State, card: Card) -> None:
    state.hands[state.to_move] = without(state.hands[state.to_move], card)
    state.discards += (card,)


def _pick_up(state: State, seat: int, cards: Cards) -> None:
    state.hands[seat] = tuple(sorted(state.hands[seat] + cards))


def _remove_meld(state: State, seat: int, meld: Meld) -> None:
    melds = list(state.melds[seat])
    melds.remove(meld)
    state.melds[seat] = tuple(melds)


_EFFECTS: dict[type[moves.Move], Callable[[State, Any], Outcome]] = {
    moves.DrawTwo: _draw_two,
    moves.TakeDiscard: _take_discard,
    moves.DumpsterDive: _dumpster_dive,
    moves.Tamper: _tamper,
    moves.Persuade: _persuade,
    moves.LayMeld: _lay_meld,
    moves.Question: _question,
    moves.Push: _push,
    moves.ForceReRoll: _force_re_roll,
    moves.ReRoll: _re_roll,
    moves.Accept: _accept,
    moves.KeepMeld: _keep_meld,
    moves.GiveUp: _give_up,
    moves.Accuse: _accuse,
    moves.Wait: _wait,
    moves.Discard: _discard,
}
