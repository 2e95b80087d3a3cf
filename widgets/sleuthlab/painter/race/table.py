"""A race round one screen: buzzers, rivals and time limits. It is told how much time has passed.

Calls are served in the order in which they were made. A person who buzzes has the cards for a few
seconds; whoever calls meanwhile, person or computer, waits in line; and the check waits for them.
"""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.race import rivals
from sleuthlab.painter.race.rivals import Speed
from sleuthlab.painter.race.rules import SECONDS, Claim, Move, Next, Pass, Phase, Race, TimeUp, View
from sleuthlab.painter.reader import Reading, read_poster
from sleuthlab.painter.round import IllegalMove

PICK_SECONDS = 4
# After a lapse, so that a late finger does not spend the next person's claim.
HANDOVER_SECONDS = 1
BUZZES = 2

_INSTANT = 1e-6

Seconds = Annotated[float, Meta(ge=0, le=1e9)]


class Timing(Struct):
    """Where one poster's search stands, in the rulebook's seconds.

    `left` is the phase's time, `to_pick` that of the head of `queue`, and `searched` what the
    rivals have had. `lapsed` has a seat once for each buzz that it let lapse.
    """

    left: Seconds = SECONDS[Phase.STARTING]
    to_pick: Seconds = PICK_SECONDS
    searched: Seconds = 0
    queue: tuple[int, ...] = ()
    lapsed: tuple[int, ...] = ()


class Table:
    """`speeds` has None for a person. `seed` fixes the rivals' luck, so a reload changes none."""

    def __init__(
        self, race: Race, speeds: Sequence[Speed | None], seed: int, timing: Timing | None = None
    ) -> None:
        self.race, self.speeds, self.seed = race, tuple(speeds), seed
        self.timing = timing or Timing()
        self.people = tuple(seat for seat, speed in enumerate(speeds) if speed is None)
        self.timed = True
        self._read: tuple[Drawing, Reading] | None = None
        queue = self.timing.queue
        if len(speeds) != race.opening.seats:
            raise ValueError("the players do not match the seats")
        if len(set(queue) & set(self.view.searching)) != len(queue):
            raise ValueError("only those who are searching can wait for the cards")

    @property
    def view(self) -> View:
        """Everyone at one screen sees the same."""
        return self.race.view(self.people[0] if self.people else 0)

    @property
    def buzzers(self) -> bool:
        return len(self.people) > 1

    @property
    def picker(self) -> int | None:
        """Whose claim a press on a card would be."""
        if self.buzzers:
            return next(iter(self.timing.queue), None)
        return self.people[0] if self.people else None

    @property
    def only_rivals_left(self) -> bool:
        searching = self.view.searching
        return bool(searching) and not set(searching) & set(self.people)

    def may_buzz(self, seat: int) -> bool:
        timing = self.timing
        in_time = timing.left > _INSTANT or not self.timed
        return in_time and seat in self.view.searching and seat not in timing.queue

    def buzz(self, seat: int) -> None:
        """A buzz out of turn is ignored: people hammer on buzzers."""
        if self.buzzers and seat in self.people and self.may_buzz(seat):
            self.timing.queue += (seat,)

    def pick(self, number: int) -> None:
        seat, timing = self.picker, self.timing
        if seat is None:
            early = self.view.phase is Phase.STARTING
            raise IllegalMove("Wait for the poster!" if early else "Buzz first, then pick a face.")
        if self.timed and timing.to_pick > PICK_SECONDS:
            raise IllegalMove("Too late! The cards are passing to the next in line.")
        self._play(Claim(seat, number))
        self._settle()

    def give_up(self, seat: int) -> None:
        self._play(Pass(seat))
        self._settle()

    def go_on(self) -> None:
        self._play(Next(0))

    @property
    def wait(self) -> float | None:
        """Seconds until something happens by itself, or None if nothing will."""
        timing = self.timing
        waits = [due - timing.searched for due, _ in self._thinking()]
        if self._limited and not (timing.queue and timing.left <= _INSTANT):
            waits.append(timing.left)
        if self.timed and timing.queue:
            waits.append(timing.to_pick)
        return max(0, min(waits)) if waits else None

    def advance(self, seconds: float) -> None:
        """Let time pass, with all that happens in it."""
        while (wait := self.wait) is not None and wait <= seconds + _INSTANT:
            self.timing = self.timing_after(wait)
            self._settle()
            seconds = max(0, seconds - wait)
        self.timing = self.timing_after(seconds)

    def timing_after(self, seconds: float) -> Timing:
        """The clocks alone, moved on. Whatever falls due happens at the next `advance`."""
        timing = replace(self.timing)
        if self.view.searching:
            # Rivals stop looking when the time is up, even while a last buzz is served.
            timing.searched += min(seconds, timing.left) if self.timed else seconds
        if self._limited:
            timing.left = max(0, timing.left - seconds)
        if self.timed and timing.queue:
            timing.to_pick = max(0, timing.to_pick - seconds)
        return timing

    @property
    def _limited(self) -> bool:
        view = self.view
        return view.phase is Phase.STARTING or (self.timed and bool(view.searching))

    def _settle(self) -> None:
        timing = self.timing
        timing.queue += tuple(s for due, s in self._thinking() if due <= timing.searched + _INSTANT)
        while timing.queue:
            seat = timing.queue[0]
            if speed := self.speeds[seat]:
                rng = self._luck(seat, "pick")
                number = rivals.choose(self._reading(), speed, self.view.unclaimed, rng)
                self._play(Pass(seat) if number is None else Claim(seat, number))
            elif self.timed and timing.to_pick <= _INSTANT:
                self._lapse(seat)
            else:
                return
        timing.to_pick = PICK_SECONDS
        if self._limited and timing.left <= _INSTANT:
            self._play(TimeUp())

    def _lapse(self, seat: int) -> None:
        timing = self.timing
        timing.lapsed += (seat,)
        timing.queue, timing.to_pick = timing.queue[1:], PICK_SECONDS + HANDOVER_SECONDS
        if timing.lapsed.count(seat) >= BUZZES:
            self._play(Pass(seat))

    def _play(self, move: Move) -> None:
        before, timing = self.view.phase, self.timing
        self.race.play(move)
        view = self.view
        if timing.queue and timing.queue[0] in set(self.people) - set(view.searching):
            timing.to_pick = PICK_SECONDS
        timing.queue = tuple(seat for seat in timing.queue if seat in view.searching)
        if view.phase is not before:
            timing.left = view.seconds or 0
        if view.phase is Phase.STARTING:
            self.timing = Timing()

    def _thinking(self) -> list[tuple[float, int]]:
        """The rivals who have yet to call, and when each will, soonest first."""
        timing = self.timing
        if self.timed and timing.queue and timing.left <= _INSTANT:
            return []
        return sorted(
            (rivals.thinking_time(self._reading(), speed, self._luck(seat, "time")), seat)
            for seat in self.view.searching
            if (speed := self.speeds[seat]) and seat not in timing.queue
        )

    def _reading(self) -> Reading:
        poster = self.view.poster
        assert poster is not None
        if self._read is None or self._read[0] is not poster.drawing:
            self._read = poster.drawing, read_poster(poster.drawing)
        return self._read[1]

    def _luck(self, seat: int, purpose: str) -> Random:
        return rivals.luck(self.seed, self.view.turn, seat, purpose)
