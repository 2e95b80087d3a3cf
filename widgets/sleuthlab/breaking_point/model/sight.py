"""A table as one seat pictures it, on which the real rules can try a move."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from sleuthlab.breaking_point import moves, rules
from sleuthlab.breaking_point.cards import Cards, without
from sleuthlab.breaking_point.state import Event, State, Step
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.breaking_point.view import View


class Sight(Struct, gc=False):
    """`table` has no secrets in it: no deck, any culprit, and only the rival's `known` cards."""

    seat: int
    table: State
    hidden: int  # The rest of the rival's hand.
    deck_size: int
    all_cards: bytes
    drawing: bool = False  # Two cards have been asked for, and not yet seen.

    @classmethod
    def of(cls, view: View, known: Cards | None = None) -> "Sight":
        """`known` saves reading the view's events again."""
        if known is None:
            known = seen_in_hand(1 - view.seat, view.events)
        order = -1 if view.seat else 1
        table = State(
            key="",
            stacked_rolls=(),
            culprit=LINE_UP[0],
            witnesses={witness.room: witness for witness in view.witnesses},
            hands=[view.hand, known][::order],
            melds=[view.melds, view.rival_melds][::order],
            deck=(),
            discards=view.discards,
            active=view.active,
            to_move=view.to_move,
            turn=view.turn,
            phase=view.phase,
            step=view.step,
            attempt=view.attempt,
            winner=view.winner,
        )
        hidden = view.rival_hand_size - len(known)
        return cls(view.seat, table, hidden, view.deck_size, bytes(view.all_cards))

    def after(self, move: moves.Move, roll: int = 1) -> "Sight":
        """For any move but a draw from the deck and an accusation, which turn on secrets."""
        table = self.table.copy()
        table.stacked_rolls, table.rolls = (roll,), ()
        rules.apply(table, move)
        return Sight(self.seat, table, self.hidden, self.deck_size, self.all_cards)

    def drawn(self, cards: Cards) -> "Sight":
        table = self.table.copy()
        table.deck, table.discards = cards, ()
        rules.apply(table, moves.DrawTwo())
        table.discards = self.table.discards
        return replace(self, table=table, deck_size=self.deck_size - len(cards))

    def at(self, step: Step) -> "Sight":
        """With the earlier parts of the turn passed up."""
        return replace(self, table=replace(self.table, step=step))

    @property
    def clues(self) -> int:
        return sum(self.seat in witness.broken_by for witness in self.table.witnesses.values())


def seen_in_hand(seat: int, events: Iterable[Event], earlier: Cards = ()) -> Cards:
    """The cards that `seat` was seen to take, and has not been seen to part with."""
    held = earlier
    for event in events:
        move = event.move
        if event.seat != seat:
            if isinstance(move, moves.Tamper):
                held += without(move.meld.cards, move.card)
            continue
        for card in parted_with(move) if held else ():
            if card in held:
                held = without(held, card)
        if not event.drawn:
            held += event.cards
    return tuple(sorted(held))


def parted_with(move: moves.Move) -> Cards:
    if isinstance(move, moves.Discard):
        return (move.card,)
    if isinstance(move, moves.LayMeld):
        return move.meld.cards
    return (moves.CARDS[type(move)],) if type(move) in moves.CARDS else ()
