"""The dashboard: the teacher's classes, and the tabs that show one of them."""

from functools import partial
from importlib import import_module
from pathlib import Path

import htpy as h
from htpy import Node

from sleuthlab.classroom.overview import Overview
from sleuthlab.classroom.store import classes, teachers
from sleuthlab.classroom.store.database import Database
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import frame, tool
from sleuthlab.ui.core.screen import Screen, styles
from sleuthlab.ui.dashboard.panel import Desk, Panel
from sleuthlab.ui.doors.teachers import TeachersDoor

LOOK_SECONDS = 1

# Each is a package or module here, with a `PANEL`.
_TABS = {"live": "Live", "data": "Class data", "wall": "Posters", "records": "List and files"}


class Dashboard(Screen):
    """A class as it works: who is here, their data pooled, and their marks."""

    for_teachers = True
    _css = styles(*sorted(Path(__file__).parent.rglob("*.css"), key=lambda p: (len(p.parts), p)))

    def __init__(self) -> None:
        super().__init__()
        self._desk: Desk | None = None
        self._panels: dict[str, Panel] = {}
        self._tab = "live"
        if not self.door:
            self.admitted()
        self.refresh()

    def admitted(self) -> None:
        if isinstance(self.door, TeachersDoor):
            assert self.door.teacher_id is not None
            self._database, self._teacher_id = self.door.database, self.door.teacher_id
            self.every(LOOK_SECONDS, self._look)
        else:
            self._database = Database()
            self._teacher_id = teachers.enrol(self._database, teachers.own_key())
        self._switch(None)

    def _look(self) -> bool:
        return True

    def _switch(self, class_id: int | None) -> None:
        taught = classes.taught_by(self._database, self._teacher_id) or [
            classes.open_class(self._database, self._teacher_id, "My class")
        ]
        group = next((each for each in taught if each.id == class_id), taught[0])
        for panel in self._panels.values():
            panel.close()
        overview = Overview(self._database, group)
        self._desk = Desk(self, overview, self._teacher_id, self.door is not None, self._switch)
        self._panels = {}

    def render(self) -> Node:
        desk = self._desk
        assert desk
        desk.overview.look()
        if self._tab not in self._panels:
            self._panels[self._tab] = import_module(f"{__package__}.{self._tab}").PANEL(desk)
        tabs = [
            h.button(on_click(f"tab-{key}", partial(setattr, self, "_tab", key)))[words]
            for key, words in _TABS.items()
        ]
        body = [
            h.nav(".db-tabs")[tabs],
            h.main(".sl-paper.db-sheet", data_key=self._tab)[self._panels[self._tab].show()],
        ]
        flip = partial(setattr, desk, "projector", not desk.projector)
        return frame(
            "Class dashboard", body, tool("projector", "play", "Projector", flip), self._tab
        )
