"""The game that a log describes, and whom it is waiting for."""

from collections import Counter
from collections.abc import Sequence

from sleuthlab.art import line_up
from sleuthlab.painter.casework import Casework, finished_poster
from sleuthlab.painter.game import Deal, Game, Stage
from sleuthlab.painter.players import Player
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.round import Mark, Phase, Say, Suggest, View, most_remarks
from sleuthlab.session.big_case.entries import (
    Ghosted,
    Late,
    Move,
    Prompted,
    Ready,
    Start,
    TakenDown,
    Unsaid,
    Unveiled,
)


class State(Casework):
    """A step is a stretch of play with one clock and one roll of who is `ready`.

    `step` counts them, `since` is when this one began, and `moved_at` is its latest move.
    """

    def __init__(self, start: Start) -> None:
        game = Game(len(start.faces), start.first.detective, [Deal(start.first)])
        super().__init__(game, start.crimes, start.memory, start.seed)
        self.start = start
        self.step = 0
        self.since = self.moved_at = 0.0
        self.late_since: float | None = None  # When unsent words were taken, in this step.
        self.ready: set[int] = set()
        self.marks: Counter[int] = Counter()  # How many each seat has given in this step.
        self.unveiling = False
        self.taken_down = False  # This round's poster has been shown, but not here.
        self._lines = 0  # In this step, with those that are hidden.
        self._ghosted: set[int] = set()
        self._verdicts: dict[int, View] = {}

    def play(self, move: Move, at: float) -> None:
        self.moved_at = at
        self._lines += isinstance(move, Say | Unsaid)
        match move:
            case Prompted() | Unsaid():
                return
            case Late():
                self.late_since = at
                return
            case TakenDown():
                self.taken_down = True
                return
            case Ready(seat):
                self.ready.add(seat)
                return
            case Ghosted():
                self._ghosted.add(self.number)
                self.unveiling = True
            case Unveiled():
                self.unveiling = False
            case _:
                self.game.play(move)
                self.unveiling = False
                self.taken_down &= not isinstance(move, Deal)
        if (view := self.view).phase is Phase.VERDICT:
            self._verdicts[self.number] = view
        if isinstance(move, Mark):
            self.marks[move.seat] += 1
        elif not isinstance(move, Say | Suggest):
            self.step, self.since, self.ready, self.marks = self.step + 1, at, set(), Counter()
            self._lines, self.late_since = 0, None

    def worn_out(self, words: str = "") -> bool:
        """Hidden lines count, or putting them back would make later ones illegal."""
        return self._lines >= most_remarks(words)

    @property
    def stage(self) -> Stage:
        return self.game.view(0).stage

    def character(self, seat: int) -> Player:
        face = self.start.faces[seat]
        return Player(line_up.NAMES[face], True, face)

    def posters(self) -> list[tuple[int, Poster]]:
        found = []
        for number, verdict in self._verdicts.items():
            seat = verdict.detective
            artist = self.character(seat) if number in self._ghosted else Player.person("?", seat)
            found.append((seat, finished_poster(verdict, self.start.crimes[number - 1], artist)))
        return found

    def awaited(self, computers: Sequence[bool]) -> list[int]:
        """The people who have yet to finish with this step."""
        view, stage = self.view, self.stage
        if stage in (Stage.DEALING, Stage.OVER):
            return []
        people = [seat for seat, computer in enumerate(computers) if not computer]
        unready = [seat for seat in people if seat not in self.ready]
        detective = [view.detective] if view.detective in people else []
        match view.phase:
            case _ if stage is Stage.APPOINTING:
                return detective
            case Phase.BRIEFING:
                return unready
            case Phase.GLIMPSE:
                return [seat for seat in unready if seat != view.detective]
            case Phase.TESTIMONY if not detective and view.witness in people:
                return [seat for seat in unready if seat == view.witness]
            case Phase.PENCILS_DOWN:
                return detective
            case Phase.VERDICT:
                return unready or detective
            case _:
                return detective or unready
