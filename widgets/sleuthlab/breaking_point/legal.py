"""Which moves are legal. Nothing else decides this: `reasons` only puts a refusal into words."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from sleuthlab.breaking_point.cards import (
    ALL_MELDS,
    MELD_SIZE,
    Card,
    Cards,
    Colour,
    Melds,
    melds_in,
    totals,
)
from sleuthlab.breaking_point.moves import (
    Accept,
    Accuse,
    Discard,
    DrawTwo,
    DumpsterDive,
    ForceReRoll,
    GiveUp,
    KeepMeld,
    LayMeld,
    Move,
    Persuade,
    Push,
    Question,
    ReRoll,
    TakeDiscard,
    Tamper,
    Wait,
)
from sleuthlab.breaking_point.state import Phase, State, Step
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.maths.pushes import FACES

PERSUASIONS = (-2, -1, 1, 2)

Moves = tuple[Move, ...]

# The commonest moves are made once and shared, which is most of the engine's speed.
_discard = {card: Discard(card) for card in Card}.__getitem__
_dive = {card: DumpsterDive(card) for card in Card}.__getitem__
_lay = {meld: LayMeld(meld) for meld in ALL_MELDS}.__getitem__
_DRAWS = DrawTwo(), TakeDiscard()
_ACCUSATIONS = (*(Accuse(suspect.number) for suspect in LINE_UP), Wait())
_COMMANDS = frozenset({Card.DUMPSTER_DIVE, Card.EVIDENCE_TAMPERING, Card.FRIENDLY_PERSUASION})


def legal_moves(state: State) -> Moves:
    """Every move open to the player who must choose, each once, in the order of a turn."""
    return _MOVES_IN[state.phase](state)


def draws(deck_size: int, discards: Cards) -> Moves:
    """The deck is refilled from all the discards but the top one."""
    if deck_size or len(discards) > 1:
        return _DRAWS
    return (TakeDiscard(),)


def _actions(state: State) -> Moves:
    moves: list[Move] = []
    for find in _STILL_OPEN[state.step]:
        moves += find(state)
    return tuple(moves)


def _commands(state: State) -> list[Move]:
    """Diving and tampering bring a card in, so they never leave the hand empty."""
    hand = state.hands[state.active]
    moves: list[Move] = []
    if _COMMANDS.isdisjoint(hand):
        return moves
    if Card.DUMPSTER_DIVE in hand:
        moves += map(_dive, sorted(set(state.discards)))
    if Card.EVIDENCE_TAMPERING in hand:
        for meld in dict.fromkeys(state.melds[1 - state.active]):
            moves += [Tamper(meld, card) for card in dict.fromkeys(meld.cards)]
    if Card.FRIENDLY_PERSUASION in hand and _can_spare(state, 1):
        for w in state.witnesses.values():
            moves += _persuasions(w.room, w.bottom - w.breaking_point, w.top - w.breaking_point)
    return moves


@cache
def _persuasions(room: Colour, lowest: int, highest: int) -> Moves:
    return tuple(Persuade(room, by) for by in PERSUASIONS if lowest <= by <= highest)


def _melds(state: State) -> Iterable[Move]:
    hand = state.hands[state.active]
    return map(_lay, melds_in(hand)) if spare_cards(hand) >= MELD_SIZE else ()


def _discards(state: State) -> Iterable[Move]:
    return map(_discard, dict.fromkeys(state.hands[state.active]))


def _attempts(state: State) -> list[Move]:
    """An attempt costs a meld, so it needs one that counts, however low the marker is."""
    moves: list[Move] = []
    for room, total in _rooms_reached(state.melds[state.active]):
        gap = state.witnesses[room].breaking_point - total
        if gap <= FACES:
            moves.append(Question(room) if gap <= 0 else Push(room))
    return moves


@lru_cache(maxsize=1 << 12)
def _rooms_reached(melds: Melds) -> tuple[tuple[Colour, int], ...]:
    return tuple((room, total) for room, total in totals(melds).items() if total)


def _answers_to_a_success(state: State) -> Moves:
    """It is not this player's turn, so they may play their last card."""
    if Card.GOOD_COP in state.hands[state.to_move]:
        return ForceReRoll(), Accept()
    return (Accept(),)


def _answers_to_a_failure(state: State) -> Moves:
    if Card.RE_ROLL in state.hands[state.active] and _can_spare(state, 1):
        return ReRoll(), Accept()
    return (Accept(),)


def _payments(state: State) -> Moves:
    assert state.attempt
    melds = dict.fromkeys(state.melds[state.active])
    moves = tuple(GiveUp(meld) for meld in melds if meld.counts_in(state.attempt.room))
    if Card.KEEP_MELD in state.hands[state.active] and _can_spare(state, 1):
        return KeepMeld(), *moves
    return moves


def spare_cards(hand: Cards) -> int:
    """A player must keep a card to end their turn with."""
    return len(hand) - 1


def _can_spare(state: State, cards: int) -> bool:
    return spare_cards(state.hands[state.active]) >= cards


ACTIONS: dict[Step, Callable[[State], Iterable[Move]]] = {
    Step.COMMAND: _commands,
    Step.MELD: _melds,
    Step.ATTEMPT: _attempts,
    Step.DISCARD: _discards,
}
_STILL_OPEN = {now: [find for step, find in ACTIONS.items() if now <= step] for now in Step}
_MOVES_IN: dict[Phase, Callable[[State], Moves]] = {
    Phase.DRAW: lambda state: draws(len(state.deck), state.discards),
    Phase.ACT: _actions,
    Phase.COP: _answers_to_a_success,
    Phase.RE_ROLL: _answers_to_a_failure,
    Phase.PAY: _payments,
    Phase.ACCUSE: lambda state: _ACCUSATIONS,
    Phase.OVER: lambda state: (),
}
