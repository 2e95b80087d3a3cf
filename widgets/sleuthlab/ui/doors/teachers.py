"""The door of the dashboard and the lesson plans."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store import teachers
from sleuthlab.ui.core.controls import on_submit, present_wiring
from sleuthlab.ui.core.parts import command, tool
from sleuthlab.ui.doors.door import Door


class TeachersDoor(Door):
    whose = "teacher"
    teacher_id: int | None = None

    def knocked(self, secret: str) -> None:
        if secret:
            self._opens(secret)

    def shut(self) -> Node:
        field = h.input(
            type="password", name="key", maxlength=60, autocomplete="off", autofocus=True
        )
        form = h.form(on_submit("door-key", lambda form: self.trying(lambda: self._typed(form))))[
            h.label["Teacher key", field], h.button(".sl-button.sl-primary.sl-big")["Unlock"]
        ]
        words = ["The key is in the window where you typed ", command("sleuthlab class"), "."]
        return self.card("key", "For teachers", words, form)

    def inside(self, render: Callable[[], Node]) -> Node:
        present_wiring().corner = tool("door-lock", "lock", "Lock", self._lock)
        return render()

    def _typed(self, form: dict[str, str]) -> None:
        if not (key := form.get("key", "").strip()):
            raise Refused("Type or paste the teacher key first.")
        if not self._opens(key):
            raise Refused("That is not the teacher key. It has 20 letters and numbers.")
        self.screen.send({"remember": key})

    def _opens(self, key: str) -> bool:
        self.guesses.allow()
        self.teacher_id = teachers.with_key(self.database, key)
        if self.teacher_id is None:
            self.guesses.wrong()
            return False
        self.admit("")
        return True

    def _lock(self) -> None:
        self.teacher_id = self.screen.locker = None
        self.screen.send({"remember": "", "reload": True})
