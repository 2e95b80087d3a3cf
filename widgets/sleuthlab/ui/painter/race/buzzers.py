"""The board when everyone is round one screen."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.painter.players import Player
from sleuthlab.painter.race.rules import POSTERS, Phase
from sleuthlab.painter.race.table import PICK_SECONDS, Table
from sleuthlab.ui.core import clock
from sleuthlab.ui.core.controls import Attributes, on_click, on_press
from sleuthlab.ui.core.parts import countdown
from sleuthlab.ui.painter.pieces import onward
from sleuthlab.ui.painter.race.board import Board

# For each number of people, as far apart as a keyboard allows, from left to right.
KEYS = {2: "AL", 3: "ABL", 4: "QCUL", 5: "QXTMP", 6: "QXTBIL", 7: "QZRVUMP"}


class OneScreen(Board):
    """`do` runs an action on the table, and `stretch` makes its seconds real ones."""

    def __init__(
        self,
        table: Table,
        players: Sequence[Player],
        stretch: int,
        do: Callable[[Callable[[], object]], object],
    ) -> None:
        super().__init__(table.view, players, table.speeds)
        self.table, self.stretch, self.do = table, stretch, do

    @property
    def holder(self) -> Player | None:
        return next((self.players[seat] for seat in self.table.timing.queue), None)

    def headline(self) -> str:
        if self.holder:
            return f"{self.holder.name}, press a face!"
        if self.table.buzzers and self.view.phase is Phase.STARTING:
            return "Fingers on buzzers!"
        if (
            self.table.buzzers
            and self.view.phase is Phase.SEARCH
            and not self.table.only_rivals_left
        ):
            return "Know who it is? Buzz!"
        return super().headline()

    def dial(self) -> Node:
        """Beside "press a face", the time that matters is the picker's."""
        if self.view.seconds is None:
            return None
        if any(self.standing(seat)[0] == "picking" for seat in self.table.people):
            return self._pick_dial()
        return self._dial(self.table.timing.left, self.view.seconds)

    def way_on(self) -> Node:
        go_on = partial(self.do, self.table.go_on)
        if self.view.phase is Phase.STARTING:
            return h.button(".sl-button", on_click("go-now", go_on), data_focus=True)["Go now"]
        last = self.view.turn + 1 == POSTERS
        return onward("next-poster", "Who won?" if last else "Next poster", go_on)

    def claiming(self, place: int, number: int) -> Attributes:
        # A second finger makes no click while the first is still on a buzzer.
        wire = on_press if self.table.buzzers else on_click
        return wire(f"face-{place}", partial(self.do, partial(self.table.pick, number)))

    def passing(self, seat: int) -> Attributes | None:
        if seat not in self.table.people:
            return None
        return on_click(f"pass-{seat}", partial(self.do, partial(self.table.give_up, seat)))

    def place(self, seat: int, label: Node) -> Element:
        table = self.table
        if not table.buzzers or seat not in table.people:
            return super().place(seat, label)
        key = KEYS[len(table.people)][table.people.index(seat)]
        return h.button(
            ".pr-place.pr-buzzer",
            on_press(f"buzz-{seat}", partial(self.do, partial(table.buzz, seat)), key),
            aria_disabled=None if table.may_buzz(seat) else "true",
        )[label, (self.standing(seat)[0] == "picking" and self._pick_dial()) or h.kbd[key]]

    def standing(self, seat: int) -> tuple[str, str]:
        timing, (state, words) = self.table.timing, super().standing(seat)
        if seat in timing.queue:
            return ("picking", "Pick!") if seat == timing.queue[0] else ("waiting", "In line")
        if seat in timing.lapsed and seat not in self.view.claims:
            return state, "Last buzz!" if state == "searching" else "Too slow"
        if state == "searching" and self.table.buzzers and seat in self.table.people:
            return state, "Buzz!"
        return state, words

    def _dial(self, left: float, span: float) -> Node:
        if not self.table.timed and self.view.searching:
            return None
        ending = clock.Timer(clock.now() + left * self.stretch, lambda: None)
        return countdown(ending, span * self.stretch)

    def _pick_dial(self) -> Node:
        return self._dial(self.table.timing.to_pick, PICK_SECONDS)
