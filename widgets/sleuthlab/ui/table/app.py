"""The Breaking Point app: it holds the match, keeps the computer's pace, and saves."""

from functools import partial
from pathlib import Path

from htpy import Element, Node

from sleuthlab.breaking_point.match import SHELF, Bookmark, Match, Notebook, Seating, pause_before
from sleuthlab.breaking_point.moves import Move
from sleuthlab.data import DataError
from sleuthlab.ui import pieces, review
from sleuthlab.ui.core.clock import Timer
from sleuthlab.ui.core.kept import KeptScreen
from sleuthlab.ui.core.parts import dialog, frame, tool
from sleuthlab.ui.core.screen import styles
from sleuthlab.ui.review.desk import Desk
from sleuthlab.ui.table import interludes, layout, menu
from sleuthlab.ui.table.lobby import Lobby
from sleuthlab.ui.table.rules_page import rules
from sleuthlab.ui.table.seat import Intent, Seat


class BreakingPoint(KeptScreen):
    """The card game, against the computer or a friend."""

    _css = styles(pieces.STYLES, *sorted(Path(__file__).parent.glob("*.css")), *review.STYLES)

    def __init__(self) -> None:
        super().__init__(SHELF)
        self._match: Match | None = None
        self._newcomer: Match | None = None  # Waiting for leave to replace the match.
        self._lobby = Lobby(self._start)
        self._in_lobby = True
        self._intent = Intent()
        self._timer: Timer | None = None
        self._desk: Desk | None = None
        self._trouble = ""  # Why the computer could not move.
        self.refresh()

    def save(self) -> str:
        return self._match.to_json() if self._match else ""

    def restore(self, raw: bytes | str) -> None:
        self._sit_down(Match.from_json(raw))

    def _start(self, match: Match) -> None:
        if self._match:
            match.seating.pace = self._match.seating.pace
        self._offer(match)

    def _offer(self, match: Match) -> None:
        if self._match and not self._match.game.over:
            self._newcomer = match
        else:
            self._sit_down(match)

    def _sit_down(self, match: Match) -> None:
        self._match, self._in_lobby, self._intent = match, False, Intent()
        self._newcomer, self._trouble = None, ""
        self._wait_for_computer(match)
        self._review(match, match.seating.bookmark if match.game.over else None)

    def _review(self, match: Match, bookmark: Bookmark | None) -> None:
        """Open the review at `bookmark`, or close it."""
        if self._desk:
            self._desk.stop()
        self._desk = None
        if bookmark:
            officer = match.seating.rival if match.bot else None
            self._desk = Desk(match.game, match.names[1 - bookmark.seat], officer, bookmark, self)
        match.seating.bookmark = bookmark

    def _play(self, match: Match, move: Move) -> None:
        match.play(move)
        self._intent = self._intent.after_a_move()
        self._wait_for_computer(match)

    def _undo(self, match: Match) -> None:
        match.undo()
        self._intent = Intent()

    def _wait_for_computer(self, match: Match) -> None:
        if self._timer:
            self._timer.cancel()
        if match.moves_by_itself:
            seconds = pause_before(match.view, match.seating.pace)
            self._timer = self.after(seconds, partial(self._move_by_itself, match))

    def _move_by_itself(self, match: Match) -> None:
        try:
            self._play(match, match.automatic_move())
        except DataError as error:
            self._trouble = str(error)

    def _leave(self, match: Match) -> None:
        self._review(match, None)
        if self._timer:
            self._timer.cancel()
        self._in_lobby, self._intent = True, Intent()

    def _again(self, old: Seating) -> None:
        books = Notebook(old.notebooks[0].automatic), Notebook(old.notebooks[1].automatic)
        self._lobby.deal(Seating(old.rival, old.names, books))

    def _download(self, match: Match) -> None:
        name = f"breaking-point-turn-{match.game.turn}.json"
        self.download(name, match.to_json().encode(), "application/json")

    def show(self) -> Node:
        match = None if self._in_lobby else self._match
        seat = None
        if not match:
            scene, body = (
                "lobby",
                self._lobby.show(self._unfinished(), menu.open_saved(self._offer)),
            )
        elif self._trouble:
            scene, body = "trouble", self._held_up(match, self._trouble)
        elif self._desk:
            try:
                scene, body = self._desk.scene, self._desk.show(partial(self._review, match, None))
            except DataError as error:
                scene, body = "trouble", self._held_up(match, str(error))
        elif match.game.over:
            scene, body = "verdict", self._verdict(match)
        elif match.covered:
            scene, body = "cover", interludes.cover(match.view, match.names, match.uncover)
        else:
            seat = self._seat(match)
            skip_guide = partial(setattr, match.seating, "guided", False)
            scene, body = "table", layout.table(seat, skip_guide)
        tools = [
            seat is not None
            and tool("notes", "search", "Case notes", partial(self._intent.open, "notes")),
            tool("rules", "book", "Rules", partial(self._intent.open, "rules")),
            match is not None and tool("menu", "menu", "Menu", partial(self._intent.open, "menu")),
        ]
        return [frame("Breaking Point", body, tools, scene), self._dialog(match, seat)]

    def _held_up(self, match: Match, cause: str) -> Element:
        download, retry = partial(self._download, match), partial(self._sit_down, match)
        return interludes.held_up(cause, download, retry)

    def _seat(self, match: Match) -> Seat:
        view = match.view
        return Seat(
            view=view,
            names=match.names,
            officer=match.seating.rival if match.bot else None,
            notebook=match.seating.notebooks[view.seat],
            intent=self._intent,
            step=match.step,
            passing=view.to_move == view.seat and match.moves_by_itself,
            play=partial(self._play, match),
            undo=partial(self._undo, match) if match.can_undo else None,
        )

    def _verdict(self, match: Match) -> Element:
        again, leave = partial(self._again, match.seating), partial(self._leave, match)
        buttons = menu.onward(match, partial(self._review, match), again, leave)
        return interludes.verdict(match.view, match.names, buttons)

    def _unfinished(self) -> Node:
        match = self._match
        if not match or match.game.over:
            return None
        return menu.unfinished(match, partial(self._sit_down, match))

    def _dialog(self, match: Match | None, seat: Seat | None) -> Node:
        if self._match and self._newcomer:
            return menu.ask_to_replace(
                self._match,
                partial(self._download, self._match),
                partial(self._sit_down, self._newcomer),
                partial(setattr, self, "_newcomer", None),
            )
        title: str
        body: Node
        match self._intent.dialog:
            case "rules":
                title, body = "How to play", rules()
            case "menu" if match:
                download, leave = partial(self._download, match), partial(self._leave, match)
                title, body = "Menu", menu.menu(match, download, self._offer, leave)
            case _:
                return layout.open_dialog(seat) if seat else None
        return dialog("dialog", title, body, partial(self._intent.open, None))
