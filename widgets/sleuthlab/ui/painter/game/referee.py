"""The referee of a game on one screen: it keeps time, and shows the scene for each phase."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, NamedTuple

from htpy import Node, button
from msgspec import Meta, Struct

from sleuthlab.painter.casework import (
    ADMIRING_SECONDS,
    DRAWING_SECONDS,
    LISTENING_SECONDS,
    SEARCHING_SECONDS,
)
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.game import Move
from sleuthlab.painter.party import Party, Setting
from sleuthlab.painter.round import IllegalMove, Phase, TimeUp
from sleuthlab.painter.saved import FORMAT
from sleuthlab.saves import veil
from sleuthlab.ui.core.controls import Refusal, on_click
from sleuthlab.ui.core.parts import tool
from sleuthlab.ui.pad.pad import Pad
from sleuthlab.ui.painter import pieces
from sleuthlab.ui.painter.area import Desk
from sleuthlab.ui.painter.game import briefing, grading, interview, search, verdict
from sleuthlab.ui.painter.game.stopwatch import Stopwatch
from sleuthlab.ui.painter.game.table import Table
from sleuthlab.ui.painter.game.talk import Talk


class Record(Struct, frozen=True):
    """`sketch` is the drawing before it is shown, and `share_left` the clock's state."""

    setting: Setting
    log: Annotated[tuple[Move, ...], Meta(max_length=2000)]
    sketch: Drawing
    share_left: Annotated[float, Meta(ge=0, le=1)]


class _Wait(NamedTuple):
    seconds: float
    then: Callable[[], object]


class Referee:
    """One for an area. `party` is the game in hand, if any."""

    def __init__(self, desk: Desk, saved: str) -> None:
        self._desk = desk
        self.party: Party | None = None
        self._sketch, share = Drawing(), 1.0
        if saved:
            record = FORMAT.unveil(saved, Record)
            try:
                self.party = Party(record.setting, record.log)
            except ValueError as error:
                raise FORMAT.damaged(str(error)) from None
            self._sketch, share = record.sketch, record.share_left
        self._watch = Stopwatch(desk.screen, self.pause, share)
        self._talk = Talk(self._say)
        self._pad: Pad | None = None
        self._pointed_at: int | None = None
        self._grader: int | None = None
        self._unveiled = self._unkept = False
        self._paused = self._wait is not None

    def save(self) -> str:
        if not (party := self.party):
            return ""
        sketch = self._pad.drawing if self._pad else self._sketch
        unshown = sketch if party.view.poster is None else Drawing()
        return veil(Record(party.setting, party.game.log, unshown, self._watch.share_to_save))

    def begin(self, party: Party | None) -> None:
        """Take up a round that has just been dealt."""
        self.party, self._sketch = party, Drawing()
        self._pointed_at = self._grader = None
        self._unveiled = self._paused = self._unkept = False
        if self._pad:
            self._pad.load(self._sketch)
        self._watch.rewind()

    @property
    def table(self) -> Table:
        party = self._party
        glimpsing = party.view.phase is Phase.GLIMPSE
        view = party.view_for(party.onlookers[0]) if glimpsing else party.view
        onlookers = [party.players[seat] for seat in party.onlookers]
        down = view.phase is Phase.VERDICT and self._desk.cabinet.taken_down(party.poster)
        return Table(view, party.players, party.people, onlookers, party.crime, self.play, down)

    def play(self, move: Move) -> None:
        party = self._party
        before = party.view
        try:
            party.play(move)
        except IllegalMove as why_not:
            raise Refusal(str(why_not)) from None
        self._watch.rewind()
        self._keep_time()
        view = party.view
        if view.phase is Phase.VERDICT and view.poster and view.poster.strokes:
            fresh = before.phase is not Phase.VERDICT
            if fresh or self._unkept or self._desk.cabinet.gallery.find(party.poster.id):
                self._keep()

    def _keep(self) -> None:
        try:
            self._desk.cabinet.keep(self._party.poster)
        except Refusal:
            self._unkept = True
        else:
            self._unkept = False

    def _no_room(self) -> Node:
        def again() -> None:
            self._keep()
            if self._unkept:
                self._desk.screen.notify(
                    "Delete a poster, then go back to your game and try again."
                )
                self._desk.go("gallery")

        return [
            "The gallery had no room for this poster. ",
            button(".sl-button", on_click("keep", again))["Try again"],
        ]

    def pause(self) -> None:
        self._paused = self._wait is not None
        self._keep_time()

    def discard(self) -> None:
        if self._pad:
            self._pad.discard()

    def tools(self) -> Node:
        return self._wait and not self._paused and tool("pause", "pause", "Pause", self.pause)

    def scene(self, tab: str, options: Node, news: str, onward: Node) -> Node:
        """`tab` and `options` go on the case file, and `news` and `onward` on the verdict.

        Give controls as functions, so that they are wired only in the scene that shows them.
        """
        party, table, dial = self._party, self.table, self._watch.dial()
        if self._paused:
            return pieces.tea_break(self._before_resuming(), self._desk.pace_choice(), self._resume)
        match table.view.phase:
            case Phase.BRIEFING:
                return briefing.case_file(table, tab, options)
            case Phase.GLIMPSE:
                return briefing.glimpse(table, dial)
            case Phase.CARDS_UP:
                return briefing.cards_up(table)
            case Phase.TESTIMONY if table.detective.computer:
                dial = None if table.witness.computer else dial
                return interview.testifying(table, party.understanding, dial, self._talk)
            case Phase.TESTIMONY:
                return interview.drawing(table, self._own_pad, dial, party.questions, self._talk)
            case Phase.PENCILS_DOWN:
                return search.pencils_down(table, self._own_pad.drawing)
            case Phase.SEARCH if not table.detective.computer:
                point_at = partial(setattr, self, "_pointed_at")
                return search.by_a_person(table, self._pointed_at, dial, point_at)
            case Phase.SEARCH if not self._unveiled:
                go = pieces.onward("search", "Find the face", self._unveil)
                return search.unveiling(table, DRAWING_SECONDS, go)
            case Phase.SEARCH:
                hurry = search.hurry_up(self._computer_picks)
                return search.by_the_computer(table, party.shortlist(), hurry)
            case Phase.VERDICT:
                choose = partial(setattr, self, "_grader")
                panel = grading.panel(table, party.reading, self._grader, choose)
                words = self._no_room() if self._unkept else news
                return verdict.scene(table, words, panel, onward, self._desk.screen.download)

    @property
    def _party(self) -> Party:
        assert self.party
        return self.party

    @property
    def _own_pad(self) -> Pad:
        if self._pad is None:
            self._pad = Pad(self._desk.screen.act)
            self._pad.load(self._sketch)
        return self._pad

    @property
    def _wait(self) -> _Wait | None:
        """What the clock is for in this phase."""
        if not self.party or not (seconds := (table := self.table).view.seconds):
            return None
        if table.detective.computer and table.view.phase is Phase.SEARCH:
            if self._unveiled:
                return _Wait(SEARCHING_SECONDS, self._computer_picks)
            return _Wait(DRAWING_SECONDS + ADMIRING_SECONDS, self._unveil)
        if table.detective.computer and table.view.part and table.witness.computer:
            return _Wait(LISTENING_SECONDS, table.done)
        return _Wait(seconds, lambda: self.play(TimeUp()))

    def _keep_time(self) -> None:
        """Set the clock and the pad going, or stop them, to suit the phase."""
        self._watch.hold()
        wait = None if self._paused else self._wait
        if wait and self._desk.stretch:
            self._watch.run(wait.seconds * self._desk.stretch, wait.then)
        if wait and (part := self._party.view.part) and not self._party.detective.computer:
            self._own_pad.open(part)
        elif self._pad:
            self._pad.close()

    def _resume(self) -> None:
        self._paused = False
        self._keep_time()

    def _before_resuming(self) -> str:
        table = self.table
        phase, name = table.view.phase, table.detective.name
        if table.onlookers and not table.detective.computer:
            if phase is Phase.GLIMPSE:
                return f"The offender is next on the screen, so look away, {name}!"
            if phase is Phase.TESTIMONY:
                return f"The poster is next on the screen, so give it to {name}."
        return "The clock has stopped, and everyone is having a biscuit."

    def _say(self, words: str) -> None:
        party = self._party
        view = party.view
        try:
            party.say(view.witness if party.detective.computer else view.detective, words)
        except IllegalMove as why_not:
            raise Refusal(str(why_not)) from None

    def _unveil(self) -> None:
        self._unveiled = True
        self._watch.rewind()
        self._keep_time()

    def _computer_picks(self) -> None:
        self.play(self._party.computers_pick())
