"""One race in a room: the one-screen rules, with who is ready and when each clock was set."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from sleuthlab.art import line_up
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.games import casting
from sleuthlab.classroom.games.race import entries, pile, timing
from sleuthlab.classroom.games.race.entries import (
    Begin,
    Nudge,
    Pace,
    Ready,
    Skip,
    Swap,
    Withdraw,
    write,
)
from sleuthlab.classroom.games.setting import Setting
from sleuthlab.painter.race import rules, stock
from sleuthlab.painter.race.rivals import Speed
from sleuthlab.painter.race.rules import POSTERS, Claim, Move, Opening, Pass, Phase, Race, View
from sleuthlab.session.play import Conditions, Due, Play
from sleuthlab.text import listed


class Heat(Play):
    """It is over at the last check, so that nobody has to wait for others to see who won."""

    public: View  # What every seat knows, but for the drawing.

    def __init__(self, opening: str, setting: Setting) -> None:
        self.setting = setting
        self.dealt = entries.read_deal(opening)
        self.speeds = [Speed.SLOW] * len(self.dealt.cast)
        self.begun = False
        self.withdrawn: list[stock.Entry] = []  # Those that were up at the time.
        self.cancelled = False  # This count-in follows a poster that was withdrawn while it was up.
        self.ready: set[int] = set()
        self.times = timing.Times()
        self._sheets = [pile.Sheet(entry, setting) for entry in self.dealt.pile]
        self._replay([])

    @staticmethod
    def deal(computers: Sequence[bool], setting: Setting, rng: Random) -> str:
        posters = pile.gather(setting, rng)
        order = rules.deal(len(computers), [entry.blank for entry in posters], rng).line_up
        faces, seed = casting.faces(len(computers), setting, rng), rng.getrandbits(32)
        return write(entries.Deal(entries.FORMAT, tuple(computers), faces, seed, posters, order))

    def apply(self, text: str, at: float) -> None:
        times = self.times
        match entries.read(text):
            case Ready(seat):
                self.ready.add(seat)
                if times.first_ready is None:
                    times.first_ready = at
            case Pace(seat, speed):
                self.speeds[seat] = speed
            case Begin():
                self.begun = True
                self._new_phase(at)
            case Nudge():
                times.nudged = at
            case Skip(seconds):
                times.skip(seconds)
            case Swap(entry):
                self._sheets[self.public.turn] = pile.Sheet(entry, self.setting)
                self._replay(self._race.log)
                self.times = timing.Times(phase=at, shown=at)
            case Withdraw(entry):
                if was_up := bool(self.public.searching):
                    self.withdrawn.append(self.sheet.entry)
                self._sheets[self.public.turn] = pile.Sheet(entry, self.setting)
                self._replay(self._race.settled)
                self._new_phase(at)
                self.cancelled = was_up
            case move:
                before = self.public.phase
                self._race.play(move)
                self.public = self._race.view(0)
                if self.public.phase is not before:
                    self._new_phase(at)
        self.times.moved = at

    @property
    def over(self) -> bool:
        return len(self.public.takers) == POSTERS

    @property
    def sheet(self) -> pile.Sheet:
        return self._sheets[self.public.turn]

    @property
    def posters(self) -> list[stock.Entry]:
        return [sheet.entry for sheet in self._sheets]

    @property
    def unchecked(self) -> frozenset[str]:
        """The ids of the posters whose answers are still a secret."""
        return stock.borrowed(self.posters[len(self.public.takers) :])

    @property
    def moment(self) -> tuple[bool, int, Phase]:
        """What a press of Ready or a nudge belongs to."""
        return self.begun, self.public.turn, self.public.phase

    def view(self, seat: int) -> View:
        """It has no poster while the one that is up cannot be shown."""
        view = self._race.view(seat)
        return replace(view, poster=view.poster and self.sheet.shown)

    def due(self, conditions: Conditions) -> Iterable[Due]:
        return () if self.over else timing.Clocks(self, conditions).due()

    def waiting_for(self, computers: Sequence[bool] = ()) -> Sequence[int]:
        if self.over or (self.begun and self.public.phase is Phase.STARTING):
            return ()
        unready = (seat for seat in range(len(self.speeds)) if seat not in self.ready)
        computers = computers or self.dealt.computers
        return [seat for seat in self.public.searching or unready if not computers[seat]]

    def was_a_persons(self, place: int) -> bool:
        return not self.dealt.computers[place]

    def computer_name(self, place: int) -> str:
        return line_up.NAMES[self.dealt.cast[place]]

    def status(self, names: Sequence[str]) -> str:
        view = self.public
        if not self.begun:
            return "Getting ready"
        ahead = [seat for seat, place in enumerate(view.places) if place == 1]
        who, several = listed([names[seat] for seat in ahead]), len(ahead) > 1
        if self.over:
            return f"{who} {'shared the win' if several else 'won'}"
        return f"Poster {view.turn + 1} of {POSTERS}" + ("" if several else f": {who} leads")

    def claim(self, seat: int, turn: int, number: int, names: Sequence[str]) -> str:
        for other, claimed in self.public.claims.items():
            if claimed == number and other != seat and turn == self.public.turn:
                again = " Pick another face!" if seat in self.public.searching else ""
                raise Refused(f"{names[other]} got there first.{again}")
        return self._legal(Claim(seat, number), turn)

    def give_up(self, seat: int, turn: int) -> str:
        return self._legal(Pass(seat), turn)

    def get_ready(self, seat: int, moment: object) -> str:
        if moment != self.moment or self.public.searching or self.over:
            raise Refused("The race has moved on already.")
        if seat in self.ready:
            raise Refused("You are ready already.")
        return write(Ready(seat))

    def set_pace(self, seat: int, speed: Speed) -> str:
        if self.begun:
            raise Refused("The race has begun, so the rivals’ speeds are fixed.")
        return write(Pace(seat, speed))

    def may_nudge(self, seat: int) -> bool:
        """Nobody is hurried to the first poster, nor by someone who is not done themselves."""
        view = self.public
        done = seat in self.ready if view.phase is Phase.CHECK else seat not in view.searching
        return done and view.phase is not Phase.STARTING and self.times.nudged is None

    def nudge(self, seat: int, moment: object) -> str:
        if moment != self.moment or not self.may_nudge(seat):
            raise Refused("There is no need to start a countdown now.")
        return write(Nudge(seat))

    def _legal(self, move: Move, turn: int) -> str:
        late = turn != self.public.turn or self.public.phase is Phase.CHECK
        if (
            reason := "Too late! That poster has been checked."
            if late
            else self._race.why_not(move)
        ):
            raise Refused(reason)
        if not self.sheet.look():
            raise Refused("That poster has been taken down.")
        return write(move)

    def _replay(self, log: Sequence[Move]) -> None:
        blanks = tuple(entry.blank for entry in self.posters)
        self._race = Race(Opening(len(self.speeds), blanks, self.dealt.line_up), log)
        self.public = self._race.view(0)

    def _new_phase(self, at: float) -> None:
        old, self.times, self.ready = self.times, timing.Times(phase=at, shown=at), set()
        self.cancelled = False
        if self.public.phase is Phase.COUNT:
            self.times = replace(
                self.times, shown=old.shown, thought=old.thought, nudged=old.nudged
            )
