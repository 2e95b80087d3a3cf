"""Each move and turn of a reviewed game, and which of them are worth a second look."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from sleuthlab.breaking_point.model.sight import parted_with, seen_in_hand
from sleuthlab.breaking_point.moves import Accuse, ForceReRoll, Move
from sleuthlab.breaking_point.reviewing.claims import Reason
from sleuthlab.breaking_point.reviewing.worths import changes_nothing
from sleuthlab.breaking_point.state import Event
from sleuthlab.breaking_point.view import View
from sleuthlab.text import whole_percent

# The model cannot be trusted to rank two moves that are closer than this.
NOISE = 0.02
KEY_MOMENTS = 3

# The same kind of slip within this many player-turns is taken to be one slip.
_NEAR = 4


@dataclass(frozen=True)
class Moment:
    """One move by either player. Every figure is the reviewing seat's chance, or a change in it.

    `before + choice + dice + cards + guess == after`. The fields from `better` on are filled in
    only where the reviewing seat had a choice.
    """

    index: int
    turn: int
    mover: int
    move: Move
    view: View = field(repr=False)  # The reviewing seat's, before the move.
    event: Event = field(repr=False)  # What came of the move, as that seat saw it.
    before: float
    after: float
    choice: float = 0.0
    dice: float = 0.0
    cards: float = 0.0  # The draw, a hidden card coming to light, and the model changing its mind.
    guess: float = 0.0
    scripted: bool = False  # The guide's move, for either seat: neither a choice nor luck.
    better: Move | None = None  # None unless the move was a mistake.
    played_worth: float | None = None
    other: Move | None = None  # The best of the moves not played: one to replay it against.
    other_worth: float | None = None
    reason: Reason | None = None

    @property
    def was_choice(self) -> bool:
        """Whether it was this seat's move, and they were free to make another."""
        return self.played_worth is not None

    @property
    def luck(self) -> float:
        return self.dice + self.cards + self.guess

    @property
    def turned_up_cards(self) -> bool:
        """Whether a card was drawn or came to light. If not, `cards` is only the model's drift."""
        if self.event.drawn or self.mover == self.view.seat:
            return bool(self.event.drawn)
        known = seen_in_hand(self.mover, self.view.events)
        return bool(Counter(parted_with(self.move)) - Counter(known))

    @property
    def points(self) -> int:
        """`margin` as the difference of the two whole percentages that are shown."""
        if self.played_worth is None or self.other_worth is None:
            return 0
        return whole_percent(self.played_worth) - whole_percent(self.other_worth)

    @property
    def margin(self) -> float:
        """How much better the move was than `other`. A mistake's margin is below zero."""
        if self.played_worth is None or self.other_worth is None:
            return 0.0
        return self.played_worth - self.other_worth


@dataclass(frozen=True)
class Turn:
    """`before + my_choices + rival_choices + luck == after`, which is the next turn's `before`."""

    number: int
    active: int
    before: float
    after: float
    my_choices: float
    rival_choices: float
    luck: float
    scripted: bool  # Whether all of it was the guide's.


def turns_of(moments: Iterable[Moment], seat: int) -> tuple[Turn, ...]:
    return tuple(
        Turn(
            number=turn[0].turn,
            active=turn[0].view.active,
            before=turn[0].before,
            after=turn[-1].after,
            my_choices=sum((moment.choice for moment in turn if moment.mover == seat), 0.0),
            rival_choices=sum((moment.choice for moment in turn if moment.mover != seat), 0.0),
            luck=sum(moment.luck for moment in turn),
            scripted=turn[-1].scripted,
        )
        for turn in _by_turn(moments)
    )


def key_moments(moments: Sequence[Moment]) -> tuple[Moment, ...]:
    """The costliest mistakes, then the best choices, each a different story if enough are."""
    mistakes = sorted((m for m in moments if m.better), key=lambda m: m.margin)
    sound = [m for m in moments if m.other and not m.better and not changes_nothing(m.view, m.move)]
    sound.sort(key=lambda moment: -moment.margin)
    clear = [moment for moment in sound if moment.margin >= NOISE]
    picked: list[Moment] = []
    for pool, clashes in ((mistakes + clear, _one_story), (mistakes + sound, _one_turn)):
        for moment in pool:
            if len(picked) < KEY_MOMENTS and not any(clashes(moment, each) for each in picked):
                picked.append(moment)
    return tuple(sorted(picked, key=lambda m: (not m.better, m.points if m.better else -m.points)))


def gambles(moments: Iterable[Moment], mistaken: bool, came_off: bool) -> tuple[Moment, ...]:
    """My rolls and guesses that could have gone either way: at most one of each in a turn."""
    found: dict[tuple[int, bool], Moment] = {}
    for turn in _by_turn(moments):
        for moment in turn:
            if moment.other and bool(moment.better) == mistaken and _fate(moment, turn) is came_off:
                found.setdefault((moment.turn, isinstance(moment.move, Accuse)), moment)
    return tuple(found.values())


def _fate(moment: Moment, turn: Sequence[Moment]) -> bool | None:
    """Whether it went the mover's way once the last die had been rolled. None if it was sure."""
    if moment.guess:
        return moment.guess > 0
    if not moment.dice:
        return None
    last = [each.event for each in turn if each.event.roll][-1]
    went_my_way = last.success == (last.active == moment.mover)
    attempt = moment.view.attempt
    # To force a roll that can only miss on a 1 is worth a try, but its failing is no surprise.
    long_shot = isinstance(moment.move, ForceReRoll) and attempt and attempt.gap <= 2
    return None if long_shot and not went_my_way else went_my_way


def _by_turn(moments: Iterable[Moment]) -> Iterator[list[Moment]]:
    return (list(turn) for _, turn in groupby(moments, lambda moment: moment.turn))


def _one_turn(one: Moment, two: Moment) -> bool:
    return one.turn == two.turn


def _one_story(one: Moment, two: Moment) -> bool:
    if _one_turn(one, two) or (one.better and one.better == two.better):
        return True
    if one.better and two.better:
        alike = type(one.better) is type(two.better) and type(one.move) is type(two.move)
        return alike and abs(one.turn - two.turn) <= _NEAR
    return not one.better and not two.better and type(one.move) is type(two.move)
