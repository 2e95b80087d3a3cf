"""What happens in a race by itself: the clocks run out, the rivals call, the next poster comes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from sleuthlab.classroom.games.race.entries import Begin, Entry, Skip, Withdraw, write
from sleuthlab.painter.race import rivals, stock
from sleuthlab.painter.race.rules import SECONDS, Claim, Next, Pass, Phase, TimeUp
from sleuthlab.session.play import Conditions, Due

if TYPE_CHECKING:
    from sleuthlab.classroom.games.race.heat import Heat

READY_SECONDS = 15  # After a check, from when the first person is ready.
NUDGE_SECONDS = 30


@dataclass
class Times:
    """When things happened in this phase, and when its poster was `shown`.

    The seconds that were skipped count as `thought` for the rivals, and as `spent` of the clock.
    """

    phase: float = 0
    shown: float = 0
    moved: float = 0
    first_ready: float | None = None
    nudged: float | None = None
    thought: float = 0
    spent: float = 0

    def skip(self, seconds: float) -> None:
        self.thought += seconds
        self.spent += seconds


def _due(since: float, seconds: float, entry: Entry) -> Due:
    return Due(since, max(0, seconds), partial(write, entry))


@dataclass
class Clocks:
    heat: "Heat"
    conditions: Conditions

    @property
    def awaited(self) -> list[int]:
        """The people who are still searching, or who are not ready."""
        heat = self.heat
        unready = (seat for seat in range(len(self.conditions.computers)) if seat not in heat.ready)
        return [
            seat for seat in heat.public.searching or unready if not self.conditions.computers[seat]
        ]

    @property
    def limit(self) -> Due | None:
        """The clock that everyone sees."""
        phase, times, stretch = self.heat.public.phase, self.heat.times, self.conditions.stretch
        if not self.heat.begun or self.heat.over:
            return None
        if phase is Phase.STARTING:
            return _due(times.phase, SECONDS[phase], TimeUp())
        ending = Next(0) if phase is Phase.CHECK else TimeUp()
        if not stretch:
            since = times.nudged if self.awaited else None
            return None if since is None else _due(since, NUDGE_SECONDS, ending)
        if phase is not Phase.CHECK:
            return _due(times.phase, SECONDS[phase] * stretch - times.spent, ending)
        since = times.first_ready
        return None if since is None else _due(since, READY_SECONDS * stretch, ending)

    def due(self) -> Iterator[Due]:
        heat, sheet, times = self.heat, self.heat.sheet, self.heat.times
        if heat.begun and heat.public.phase is not Phase.CHECK and not sheet.shown:
            yield Due(times.moved, 0, self._withdraw)
            return
        running = [*self._calls(), *filter(None, [self.limit])]
        yield from running
        if self.awaited:
            return
        if not heat.public.searching:
            yield _due(times.moved, 0, Next(0) if heat.begun else Begin())
            return
        soonest = min(self._ends(due.since, due.seconds) for due in running)
        if (skipped := round(soonest - self._ends(times.moved, rivals.HURRY_SECONDS), 3)) > 0:
            yield _due(times.moved, rivals.HURRY_SECONDS, Skip(skipped))

    def _ends(self, since: float, seconds: float) -> float:
        return max(since, self.conditions.awake_since) + seconds

    def _calls(self) -> Iterator[Due]:
        heat, stretch = self.heat, self.conditions.stretch or rivals.UNTIMED_STRETCH
        for seat in heat.public.searching:
            if self.conditions.computers[seat]:
                luck = self._luck(seat, "time")
                seconds = rivals.thinking_time(heat.sheet.reading, heat.speeds[seat], luck)
                left = max(0, seconds * stretch - heat.times.thought)
                yield Due(heat.times.shown, left, partial(self._call, seat))

    def _call(self, seat: int) -> str:
        heat, luck = self.heat, self._luck(seat, "pick")
        number = rivals.choose(heat.sheet.reading, heat.speeds[seat], heat.public.unclaimed, luck)
        return write(Pass(seat) if number is None else Claim(seat, number))

    def _withdraw(self) -> str:
        return write(Withdraw(stock.another(self.heat.posters, self._luck(0, "swap"))))

    def _luck(self, seat: int, purpose: str) -> Random:
        return rivals.luck(self.heat.dealt.seed, self.heat.public.turn, seat, purpose)
