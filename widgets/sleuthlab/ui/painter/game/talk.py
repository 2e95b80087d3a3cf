"""The field that a question or testimony is typed in."""

from collections.abc import Callable

import htpy as h
from htpy import Element

from sleuthlab.painter.casework import MAX_SPOKEN
from sleuthlab.painter.round import View
from sleuthlab.ui.core.controls import on_submit


class Talk:
    """Each line that is typed brings an empty field."""

    def __init__(self, speak: Callable[[str], object]) -> None:
        self.say = speak
        self._typed = 0

    def field(self, view: View, name: str, hint: str, verb: str) -> Element:
        return h.form(on_submit(f"typed-{view.part}", self._submit))[
            h.input(
                type="text",
                name="words",
                maxlength=MAX_SPOKEN,
                autocomplete="off",
                placeholder=hint,
                aria_label=f"{name}, in your own words",
                data_key=f"words-{view.turn}-{self._typed}",
                data_control="words",
            ),
            h.button(".sl-button", type="submit")[verb],
        ]

    def _submit(self, form: dict[str, str]) -> None:
        self.say(form.get("words", ""))
        self._typed += 1
