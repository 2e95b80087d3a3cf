"""What one seat may know. This is the only place where secrets are hidden."""

from collections import Counter
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from sleuthlab.breaking_point import picture, reasons
from sleuthlab.breaking_point.cards import ROOMS, Card, Cards, Colour, Melds, totals
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.state import Attempt, Event, Phase, State, Step, Witness
from sleuthlab.breaking_point.suspects import LINE_UP, Clue, Suspect


class View(Struct, frozen=True, kw_only=True):
    """The game from one seat."""

    seat: int
    to_move: int  # Who must choose now.
    active: int  # Whose turn it is.
    turn: int  # Player-turns, from 1.
    phase: Phase
    step: Step  # The earliest part of the turn that is still open after the draw.
    hand: Cards  # Sorted.
    rival_hand_size: int
    melds: Melds
    rival_melds: Melds
    deck_size: int
    discards: Cards  # Bottom to top.
    all_cards: Cards  # Every card in this game, wherever it is, sorted.
    witnesses: tuple[Witness, ...]  # Red, blue, green, black.
    clues: tuple[Clue, ...]  # In the order of the rooms.
    attempt: Attempt | None
    winner: int | None
    culprit: Suspect | None  # None until the game is over.
    legal_moves: tuple[Move, ...]  # Empty while the rival chooses.
    events: tuple[Event, ...]

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def candidates(self) -> tuple[Suspect, ...]:
        """The suspects who fit my clues."""
        return tuple(suspect for suspect in LINE_UP if suspect.fits(self.clues))

    @property
    def unseen(self) -> Counter[Card]:
        """The cards that are in the deck or in the rival's hand."""
        melded = (meld.cards for meld in self.melds + self.rival_melds)
        return Counter(self.all_cards) - Counter(chain(self.hand, self.discards, *melded))

    def witness(self, room: Colour) -> Witness:
        return self.witnesses[ROOMS.index(room)]

    def total(self, room: Colour) -> int:
        return totals(self.melds)[room]

    def rival_total(self, room: Colour) -> int:
        return totals(self.rival_melds)[room]

    def gap(self, room: Colour) -> int:
        """How far my melds fall short of the breaking point: zero or less when they reach it."""
        return self.witness(room).breaking_point - self.total(room)

    def why_not(self, move: Move) -> str | None:
        """Why I cannot make this move now, or None if I can."""
        return None if move in self.legal_moves else reasons.refusal(self, move)

    def _repr_svg_(self) -> str:
        return picture.draw(self)


def view_from(
    seat: int,
    state: State,
    all_cards: Cards,
    legal_moves: tuple[Move, ...],
    events: tuple[Event, ...],
) -> View:
    """`events` have been through `as_seen_by`, so that a long game need not hide them afresh."""
    witnesses = tuple(state.witnesses.values())
    return View(
        seat=seat,
        to_move=state.to_move,
        active=state.active,
        turn=state.turn,
        phase=state.phase,
        step=state.step,
        hand=state.hands[seat],
        rival_hand_size=len(state.hands[1 - seat]),
        melds=state.melds[seat],
        rival_melds=state.melds[1 - seat],
        deck_size=len(state.deck),
        discards=state.discards,
        all_cards=all_cards,
        witnesses=witnesses,
        clues=tuple(state.culprit.clue(w.trait) for w in witnesses if seat in w.broken_by),
        attempt=state.attempt,
        winner=state.winner,
        culprit=state.culprit if state.phase is Phase.OVER else None,
        legal_moves=legal_moves if seat == state.to_move else (),
        events=events,
    )


def as_seen_by(seat: int, event: Event) -> Event:
    """Cards from the deck, and clues, are known only to the player whose turn it was."""
    if seat == event.active:
        return event
    return replace(event, cards=() if event.drawn else event.cards, clue=None)
