"""The race's area: it keeps the time and the save, and shows the scene for each phase."""

from collections.abc import Callable
from pathlib import Path

from htpy import Node, button

from sleuthlab import saves
from sleuthlab.painter.race import stock
from sleuthlab.painter.race.record import Record
from sleuthlab.painter.race.rivals import HURRY_SECONDS, UNTIMED_STRETCH
from sleuthlab.painter.race.rules import Phase
from sleuthlab.painter.race.table import Table
from sleuthlab.painter.round import IllegalMove
from sleuthlab.painter.saved import FORMAT
from sleuthlab.ui.core import clock
from sleuthlab.ui.core.controls import Refusal, on_click
from sleuthlab.ui.core.kept import SAVE_EVERY_SECONDS
from sleuthlab.ui.core.parts import confirm, tool
from sleuthlab.ui.painter.area import Area, Desk, Scene
from sleuthlab.ui.painter.pieces import onward, tea_break
from sleuthlab.ui.painter.race import results, set_up
from sleuthlab.ui.painter.race.buzzers import OneScreen

STYLES = Path(__file__).with_name("race.css")


def unchecked(saved: str) -> frozenset[str]:
    """The ids of the gallery's posters whose answers are still a secret in this saved race."""
    try:
        record = FORMAT.unveil(saved, Record)
        return stock.borrowed(record.entries[len(record.table().view.takers) :])
    except (saves.SaveError, ValueError):
        return frozenset()


class RaceArea(Area):
    def __init__(self, desk: Desk, saved: str = "") -> None:
        super().__init__(desk)
        self._game: tuple[Record, Table] | None = None
        self._set_up: set_up.SetUp | None = None
        self._timer: clock.Timer | None = None
        self._since = 0.0
        self._stretch = 1
        self._paused = self._quitting = False
        if saved:
            record = FORMAT.unveil(saved, Record)
            try:
                self._game = record, record.table()
            except ValueError as error:
                raise FORMAT.damaged(str(error)) from None
            self.pause()

    def show(self) -> Scene:
        if self._game is None:
            self._set_up = self._set_up or set_up.SetUp(self.desk)
            return Scene("set-up", self._set_up.view(self._start))
        record, table = self._game
        if table.view.phase is Phase.OVER:
            buttons = [
                button(".sl-button.sl-big", on_click("change-race", self._quit))["Change players"],
                onward("race-again", "Race again", self._again),
            ]
            return Scene("over", results.final(table.view, record.players, buttons))
        if self._paused:
            return self._tea_break()
        body = OneScreen(table, record.players, self._stretch, self._do).scene()
        return Scene("race", body, tool("pause", "pause", "Pause", self.pause))

    def _tea_break(self) -> Scene:
        def ask(asking: bool) -> None:
            self._quitting = asking

        words = "The clock has stopped, and the suspects are hiding until you are back."
        lost = "The scores of this race will be lost."
        asking = self._quitting and confirm(
            "quit-race", "Start a new race?", lost, "New race", self._quit, lambda: ask(False)
        )
        body = [tea_break(words, self.desk.pace_choice(), self._resume), asking]
        return Scene("pause", body, tool("new-race", "back", "New race", lambda: ask(True)))

    def rules(self) -> Node:
        return set_up.rules()

    def pause(self) -> None:
        if self._game:
            self._stop()
            self._paused = True

    def save(self) -> str:
        if self._game is None:
            return ""
        record, table = self._game
        # The page may go at any moment before the next save, and that must not win time.
        ahead = self._elapsed + SAVE_EVERY_SECONDS / self._stretch if self._timer else 0
        return saves.veil(record.at(table, ahead))

    def _start(self) -> None:
        assert self._set_up is not None
        self._play(self._set_up.record())

    def _again(self) -> None:
        self._quit()
        self._start()

    def _quit(self) -> None:
        assert self._game is not None
        self._set_up = set_up.SetUp(self.desk, self._game[0])
        self._game, self._quitting = None, False

    def _resume(self) -> None:
        assert self._game is not None
        record, table = self._game
        self._play(record.at(table).mended(set_up.gallery(self.desk), self.desk.rng))

    def _play(self, record: Record) -> None:
        table = record.table(self.desk.cabinet.gallery)
        table.timed = self.desk.stretch > 0
        self._game, self._paused = (record, table), False
        self._do(lambda: table.advance(0))

    def _do(self, action: Callable[[], object]) -> None:
        """Bring the table up to the present, act on it, and wait for what comes next."""
        assert self._game is not None
        table = self._game[1]
        checked = len(table.view.takers)
        self._stop()
        try:
            action()
        except IllegalMove as why_not:
            raise Refusal(str(why_not)) from None
        finally:
            self._run(table)
            if len(table.view.takers) > checked:
                self.desk.cabinet.saw(table.race.opening.posters[checked])

    @property
    def _elapsed(self) -> float:
        """In the rulebook's seconds, since the table was last told the time."""
        return (clock.now() - self._since) / self._stretch if self._timer else 0

    def _stop(self) -> None:
        if self._game and self._timer:
            table = self._game[1]
            # A timer may be late. Time stops at the next event, so none goes by unseen.
            table.timing = table.timing_after(min(self._elapsed, table.wait or 0))
            self._timer.cancel()
        self._timer = None

    def _run(self, table: Table) -> None:
        starting = table.view.phase is Phase.STARTING
        self._stretch = 1 if starting else self.desk.stretch or UNTIMED_STRETCH
        if (wait := table.wait) is None:
            return
        seconds, skipped = wait * self._stretch, 0.0
        if table.only_rivals_left and seconds > HURRY_SECONDS:
            seconds, skipped = HURRY_SECONDS, wait - HURRY_SECONDS / self._stretch

        def happen() -> None:
            table.advance(min(skipped, table.wait or 0))

        self._since = clock.now()
        self._timer = self.desk.screen.after(seconds, lambda: self._do(happen))
        self.desk.screen.save_while(self._timer, self.pause)
