"""The teacher's classes: choosing one, naming it, and adding another."""

from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.classroom.files import name_key
from sleuthlab.classroom.store import classes
from sleuthlab.course.work import MAX_NAME
from sleuthlab.refusal import Refused
from sleuthlab.ui.core import parts
from sleuthlab.ui.core.controls import on_click, on_submit
from sleuthlab.ui.dashboard.panel import Desk
from sleuthlab.ui.dashboard.sampler import Sampler


class Switcher:
    def __init__(self) -> None:
        self._open_at: Desk | None = None  # So that it closes whenever the class changes.
        self._sampler = Sampler("sample")

    def button(self, desk: Desk) -> Element:
        control = on_click("classes", partial(self._show, desk))
        return h.button(".db-class", control, title="Rename, switch or add a class")[
            h.bdi[desk.overview.group.name], h.small["Classes"]
        ]

    def dialog(self, desk: Desk) -> Node:
        if self._open_at is not desk:
            return None
        group = desk.overview.group
        taught = classes.taught_by(desk.database, desk.teacher_id)
        body = h.div(".sl-stack")[
            h.div(".db-classes")[[_choice(desk, each) for each in taught]],
            h.form(".db-naming", on_submit("class-rename", partial(self._rename, desk)))[
                _field("This class’s name", group.name), h.button(".sl-button")["Rename"]
            ],
            h.form(".db-naming", on_submit("class-add", partial(self._add, desk)))[
                _field("A new class", None), h.button(".sl-button")["Add"]
            ],
            h.div(".sl-row")[
                self._sampler.button(desk), "Simulated learners, to try everything on."
            ],
        ]
        return parts.dialog("classes-dialog", "Your classes", body, partial(self._show, None))

    def _show(self, desk: Desk | None) -> None:
        self._open_at = desk

    def _rename(self, desk: Desk, form: dict[str, str]) -> None:
        class_id = desk.overview.group.id
        classes.rename(desk.database, class_id, _unused(desk, form, class_id))
        self._show(None)

    def _add(self, desk: Desk, form: dict[str, str]) -> None:
        desk.switch(classes.open_class(desk.database, desk.teacher_id, _unused(desk, form)).id)


def _unused(desk: Desk, form: dict[str, str], own: int | None = None) -> str:
    name = classes.checked_name(form.get("name", ""))
    taught = classes.taught_by(desk.database, desk.teacher_id)
    if any(name_key(group.name) == name_key(name) and group.id != own for group in taught):
        raise Refused(f"You have a class called “{name}” already.")
    return name


def _field(label: str, value: str | None) -> Element:
    return h.label[
        h.span(".sl-label")[label],
        h.input(type="text", name="name", value=value, maxlength=MAX_NAME, autocomplete="off"),
    ]


def _choice(desk: Desk, group: classes.Class) -> Element:
    control = on_click(f"class-{group.id}", partial(desk.switch, group.id))
    return h.button(control, aria_pressed=parts.pressed(group.id == desk.overview.group.id))[
        h.bdi[group.name],
        h.small["Simulated" if group.simulated else desk.live and f"Code {group.code}"],
    ]
