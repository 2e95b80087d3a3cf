"""Painter Detective, solo: it keeps the time and the save, and shows the scene for each phase."""

from pathlib import Path
from random import Random

from htpy import Node

from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.round import IllegalMove, Move, Phase, TimeUp
from sleuthlab.painter.solo import Case, Pace, Record, seal, unseal
from sleuthlab.painter.suspects import suspects
from sleuthlab.painter.testimony import script
from sleuthlab.ui.core import clock
from sleuthlab.ui.core.controls import Refusal
from sleuthlab.ui.core.kept import KeptScreen
from sleuthlab.ui.core.parts import dialog, frame, tool
from sleuthlab.ui.core.screen import styles
from sleuthlab.ui.pad.pad import Pad
from sleuthlab.ui.pad.tools import STYLES
from sleuthlab.ui.painter import briefing, interview, pieces, search, verdict
from sleuthlab.ui.painter.stopwatch import Stopwatch

STRETCH: dict[Pace, int] = {"standard": 1, "double": 2, "off": 0}
SAVE_EVERY_SECONDS = 1


class PainterDetective(KeptScreen):
    """Draw a face from what the witnesses say, then find it among 48. `seed` fixes the cases."""

    _css = styles(STYLES, Path(__file__).with_name("painter.css"))

    def __init__(self, seed: int | None = None) -> None:
        super().__init__("painter-detective")
        self._rng = Random(seed)
        self._case: Case | None = None
        self._pad = Pad(self.act)
        self._watch = Stopwatch(lambda seconds: self.after(seconds, lambda: self._play(TimeUp())))
        self._pace: Pace = "standard"
        self._paused = False
        self._reading_rules = False
        self._pointed_at: int | None = None
        self._typed = 0
        self.refresh()

    @property
    def case(self) -> Case:
        # Dealt on first use, because dealing reads a file that may need mending.
        if self._case is None:
            self._case = Case.new(self._rng)
        return self._case

    def show(self) -> Node:
        # A mistake in a teacher's file is explained at once, not in the middle of a case.
        script()
        suspects()
        tools = [
            pieces.tally(self.case.tally),
            self._timed and not self._paused and tool("pause", "pause", "Pause", self._pause),
            tool("rules", "book", "Rules", lambda: self._read_rules(True)),
        ]
        rules = self._reading_rules and dialog(
            "rules-page", "How to play", briefing.rules(), lambda: self._read_rules(False)
        )
        return frame("Painter Detective", [self._scene(), rules], tools, self.case.view.phase.value)

    def _scene(self) -> Node:
        case, view = self.case, self.case.view
        if view.phase is Phase.GLIMPSE:
            return briefing.case_file(case.setting, self._pace_choice(), self._play)
        if self._timed and (self._paused or self._reading_rules):
            return briefing.tea_break(view, self._pace_choice(), self._resume)
        dial = pieces.dial(self._watch)
        match view.phase:
            case Phase.TESTIMONY:
                asking = interview.questions(view, case.suggestions, self._typed, self._ask)
                return interview.scene(view, case.setting, self._pad, dial, asking, self._play)
            case Phase.PENCILS_DOWN:
                return search.pencils_down(view, case.setting, self._pad.drawing, self._play)
            case Phase.SEARCH:
                return search.scene(
                    view, case.setting, self._pointed_at, dial, self._point_at, self._play
                )
            case _:
                return verdict.scene(
                    view, case.setting, case.tally, self._play, self.download, self._next_case
                )

    def _pace_choice(self) -> Node:
        return briefing.pace_choice(self._pace, lambda pace: setattr(self, "_pace", pace))

    @property
    def _timed(self) -> bool:
        return self.case.view.phase in (Phase.TESTIMONY, Phase.SEARCH)

    def _play(self, move: Move) -> None:
        self.case.play(move)
        self._watch.set(1)
        self._keep_time()

    def _ask(self, question: str, typed: bool) -> None:
        try:
            self.case.ask(question)
        except IllegalMove as why_not:
            raise Refusal(str(why_not)) from None
        self._typed += typed

    def _point_at(self, number: int) -> None:
        self._pointed_at = number

    def _next_case(self) -> None:
        self._case, self._pointed_at = Case.new(self._rng, self.case), None
        self._pad.load(Drawing())

    def _pause(self) -> None:
        self._paused = True
        self._keep_time()

    def _resume(self) -> None:
        self._paused = False
        self._keep_time()

    def _read_rules(self, reading: bool) -> None:
        self._reading_rules = reading
        self._keep_time()

    def _keep_time(self) -> None:
        """Set the clock and the pad going, or stop them, to suit the phase."""
        view = self.case.view
        live = self._timed and not (self._paused or self._reading_rules)
        if live and view.part:
            self._pad.open(view.part)
        else:
            self._pad.close()
        self._watch.hold()
        if live and view.seconds and STRETCH[self._pace]:
            self._watch.run(view.seconds * STRETCH[self._pace])
            self._save_while(self._watch.timer)

    def _save_while(self, running: clock.Timer | None) -> None:
        """Keep the saved clock up to date, without sending the whole page again."""
        if running and running.pending:
            if self.unattended:
                # A kernel that kept on saving would never be culled.
                self.act(self._pause)
                return
            self.saved = self.save()
            again = clock.now() + SAVE_EVERY_SECONDS
            clock.start(clock.Timer(again, lambda: self._save_while(running)))

    def save(self) -> str:
        case, watch = self.case, self._watch
        if not (case.round.log or case.tally.cases):
            return ""
        share = watch.share_left
        if watch.timer:
            # The page may go at any moment before the next save, and that must not win time.
            share = max(0, share - SAVE_EVERY_SECONDS / watch.seconds)
        sketch = self._pad.drawing if case.view.poster is None else Drawing()
        log = tuple(case.round.log)
        return seal(Record(case.setting, case.round.opening, log, sketch, self._pace, share))

    def restore(self, raw: bytes | str) -> None:
        record = unseal(raw)
        self._case, self._pace, self._pointed_at = record.case(), record.pace, None
        self._paused = self._timed and self._pace != "off"
        self._watch.set(record.share_left)
        self._keep_time()
        self._pad.load(record.sketch)
