"""Joining a class: its code, and then a name."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import htpy as h
from htpy import Element, Node

from sleuthlab.classroom.files import Refused, name_key
from sleuthlab.classroom.store import classes, members, places
from sleuthlab.classroom.store.codes import typed_code
from sleuthlab.course.work import MAX_NAME
from sleuthlab.ui.core.controls import on_click, on_submit

if TYPE_CHECKING:
    from sleuthlab.ui.doors.learners import LearnersDoor


def link(key: str, words: str, action: Callable[[], object]) -> Element:
    return h.button(".sl-link", on_click(f"door-{key}", action))[words]


class Joining:
    def __init__(self, door: "LearnersDoor") -> None:
        self._door = door
        self._group: classes.Class | None = None
        self._free: list[members.Member] = []
        self._picked: members.Member | None = None
        self._step = "code"

    def show(self) -> Node:
        door, group = self._door, self._group
        if not group:
            form = self._form("code", "Class code", "Join", self._enter_code, code=True)
            others = h.footer[door.other_ways()]
            return door.card("code", "Join your class", "The code is on the board.", form, others)
        back = link("back", "Back", self._back)
        if self._step == "return":
            form = self._form("return", "Return code", "Carry on", self._return, code=True)
            words = (
                "Type the return code from when you signed out, or ask your teacher for one. "
                "It brings back your seat and your work."
            )
            return door.card("return", "Back to your place", words, form, h.footer[back])
        if picked := self._picked:
            yes = on_click("door-yes", partial(door.trying, partial(self._take, picked)))
            button = h.button(".sl-button.sl-primary.sl-big", yes, data_focus=True)[
                "Yes, that’s me"
            ]
            words = "Your work will be saved under this name."
            return door.card("sure", f"Are you {picked.name}?", words, button, h.footer[back])
        joining = f"You are joining {group.name}."
        returning = link("returning", "I have joined before", partial(self._turn_to, "return"))
        if self._step == "list":
            missing = link("missing", "My name is not here", partial(self._turn_to, "name"))
            footer = h.footer[back, missing, returning]
            return door.card("list", "Pick your name", joining, self._names(), footer, wide=True)
        form = self._form("name", "Your name or nickname", "Join", self._join)
        return door.card("name", "Who are you?", joining, form, h.footer[back, returning])

    def _form(
        self, key: str, label: str, go: str, action: Callable[[str], object], code: bool = False
    ) -> Element:
        field = h.input(
            type="text",
            name=key,
            class_={"sl-code": code},
            maxlength=20 if code else MAX_NAME,
            autocomplete="off",
            autocapitalize="characters" if code else "words",
            spellcheck="false",
            autofocus=True,
            data_focus=True,
        )

        def submit(form: dict[str, str]) -> None:
            self._door.trying(lambda: action(form.get(key, "")))

        return h.form(on_submit(f"door-{key}", submit))[
            h.label[label, field], h.button(".sl-button.sl-primary.sl-big")[go]
        ]

    def _names(self) -> Element:
        bearers = Counter(name_key(member.name) for member in self._free)
        return h.div(".sl-door-names")[
            [
                h.button(on_click(f"door-pick-{member.id}", partial(self._pick, member)))[
                    h.bdi[member.name],
                    bearers[name_key(member.name)] > 1
                    and member.school_id
                    and h.small[f"ID ends in {member.school_id[-3:]}"],
                ]
                for member in self._free
            ]
        ]

    def _enter_code(self, typed: str) -> None:
        door = self._door
        if not typed_code(typed):
            raise Refused("Type the class code first.")
        door.guesses.allow()
        self._group = classes.with_code(door.database, typed)
        if not self._group and (member := places.awaited(door.database, typed)):
            self._come_back(member.class_id, typed)
            return
        if not self._group:
            door.guesses.wrong()
            if len(typed_code(typed)) == members.RETURN_CODE_LENGTH:
                raise Refused("That return code is wrong, or has been used. Ask your teacher.")
            hint = "Check each letter and number."
            if len(typed_code(typed)) != classes.CODE_LENGTH:
                hint = f"Look for {classes.CODE_LENGTH} letters and numbers on the board."
            raise Refused(f"No class has that code. {hint}")
        self._list_names()

    def _list_names(self) -> None:
        assert self._group
        everyone = members.everyone(self._door.database, self._group.id)
        free = (member for member in everyone if member.listed and not member.joined)
        self._free = sorted((m for m in free if not m.hidden), key=lambda m: name_key(m.name))
        self._picked = None
        self._step = "list" if self._free else "name"

    def _turn_to(self, step: str) -> None:
        self._step, self._door.wrong = step, ""

    def _back(self) -> None:
        before, self._door.wrong = (self._step, self._picked), ""
        self._list_names()
        if before == (self._step, self._picked):
            self._group = None

    def _pick(self, member: members.Member) -> None:
        self._picked, self._door.wrong = member, ""

    def _take(self, member: members.Member) -> None:
        door = self._door
        try:
            token = door.token_for(member.class_id)
            places.pick_name(door.database, member.class_id, token, member.id)
        finally:
            self._list_names()
        door.enter(member.class_id)

    def _join(self, name: str) -> None:
        door = self._door
        assert self._group
        everyone = members.everyone(door.database, self._group.id)
        unseen = [m for m in everyone if m.hidden and name_key(m.name) == name_key(name)]
        if len(unseen) == 1:
            self._take(unseen[0])
            return
        try:
            places.join_as(door.database, self._group.id, door.token_for(self._group.id), name)
        except Refused:
            self._list_names()
            raise
        door.enter(self._group.id)

    def _return(self, typed: str) -> None:
        assert self._group
        self._door.guesses.allow()
        self._come_back(self._group.id, typed)

    def _come_back(self, class_id: int, typed: str) -> None:
        door = self._door
        try:
            places.come_back(door.database, class_id, door.token_for(class_id), typed)
        except Refused:
            door.guesses.wrong()
            raise
        door.enter(class_id)
