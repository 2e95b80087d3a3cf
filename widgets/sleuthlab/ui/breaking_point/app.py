"""The Breaking Point app: a lobby, then a match on one screen, which it saves."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from htpy import Element, Node

from sleuthlab.breaking_point.match import SHELF, Bookmark, Match, Notebook, Seating
from sleuthlab.data import DataError
from sleuthlab.ui import tabletop
from sleuthlab.ui.breaking_point import interludes, layout, menu, review
from sleuthlab.ui.breaking_point.lobby import Lobby
from sleuthlab.ui.breaking_point.one_screen import OneScreenMatch
from sleuthlab.ui.breaking_point.review.pages import ReviewPages
from sleuthlab.ui.breaking_point.rules_page import rules
from sleuthlab.ui.breaking_point.seat import Intent, Seat
from sleuthlab.ui.core.kept import KeptScreen
from sleuthlab.ui.core.parts import dialog, frame, tool
from sleuthlab.ui.core.screen import styles
from sleuthlab.ui.doors import guard


class BreakingPoint(KeptScreen):
    """The card game, against the computer or a friend."""

    sheets = styles(tabletop.STYLES, *sorted(Path(__file__).parent.glob("*.css")), *review.STYLES)

    def __init__(self) -> None:
        super().__init__(SHELF)
        guard(self)
        self._table: OneScreenMatch | None = None
        self._newcomer: Match | None = None  # Waiting for leave to replace the match.
        self._lobby = Lobby(self._start)
        self._intent = Intent()
        self._in_lobby = True
        self._pages: ReviewPages | None = None
        self.refresh()

    @property
    def _match(self) -> Match | None:
        return self._table.match if self._table else None

    def stock_pictures(self) -> Iterable[str]:
        return tabletop.pictures()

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
        self._stop()
        if not self._table or self._table.match is not match:
            self._table = OneScreenMatch(self, match)
        self._in_lobby, self._newcomer = False, None
        self._table.start()
        self._review(match, match.seating.bookmark if match.game.over else None)

    def _review(self, match: Match, bookmark: Bookmark | None) -> None:
        """Open the review at `bookmark`, or close it."""
        if self._pages:
            self._pages.stop()
        self._pages = None
        if bookmark:
            officer = match.seating.rival if match.bot else None
            rival = match.names[1 - bookmark.seat]
            self._pages = ReviewPages(match.game, rival, officer, bookmark, self)
        match.seating.bookmark = bookmark

    def _stop(self) -> None:
        if self._table:
            self._table.stop()
        self._in_lobby, self._intent = True, Intent()

    def _leave(self, match: Match) -> None:
        self._review(match, None)
        self._stop()

    def _again(self, old: Seating) -> None:
        books = Notebook(old.notebooks[0].automatic), Notebook(old.notebooks[1].automatic)
        self._lobby.deal(Seating(old.rival, old.names, books))

    def _download(self, match: Match) -> None:
        name = f"breaking-point-turn-{match.game.turn}.json"
        self.download(name, match.to_json().encode(), "application/json")

    def show(self) -> Node:
        playing = None if self._in_lobby else self._table
        match = playing.match if playing else None
        seat = None
        if playing:
            self._intent = playing.carried_over(self._intent)
        if not (playing and match):
            scene, body = (
                "lobby",
                self._lobby.show(self._unfinished(), menu.open_saved(self._offer)),
            )
        elif playing.trouble:
            scene, body = "trouble", self._held_up(match, playing.trouble)
        elif self._pages:
            try:
                leave = partial(self._review, match, None)
                scene, body = self._pages.scene, self._pages.show(leave)
            except DataError as error:
                scene, body = "trouble", self._held_up(match, str(error))
        elif match.game.over:
            scene, body = "verdict", self._verdict(match)
        elif playing.covered:
            scene, body = "cover", interludes.cover(match.view, match.names, playing.uncover)
        else:
            seat = playing.seat(self._intent)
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

    def _verdict(self, match: Match) -> Element:
        again, leave = partial(self._again, match.seating), partial(self._leave, match)
        buttons = menu.onward(match, partial(self._review, match), again, leave)
        return interludes.verdict(match.view, match.names, buttons, shared=not match.bot)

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
            case "menu" if match and self._table:
                download, leave = partial(self._download, match), partial(self._leave, match)
                title, body = (
                    "Menu",
                    menu.menu(match, self._table.set_pace, download, self._offer, leave),
                )
            case _:
                return layout.open_dialog(seat) if seat else None
        return dialog("dialog", title, body, partial(self._intent.open, None))
