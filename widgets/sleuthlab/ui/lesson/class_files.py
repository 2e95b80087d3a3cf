"""What a lesson says about its work in a class, where the teacher has it as it is done.

The work is the learner's who joined, so there is nobody to name and nothing to set aside.
"""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from sleuthlab.ui.core import parts
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.lesson.case_files import CaseFiles, download_button
from sleuthlab.ui.lesson.class_copy import ClassCopy

if TYPE_CHECKING:
    from sleuthlab.ui.lesson.frame import Frame

_NOT_YET = "Your teacher does not have your latest work yet. "


class ClassFiles(CaseFiles):
    def __init__(self, lesson: "Frame", copy: ClassCopy) -> None:
        super().__init__(lesson)
        self._copy = copy

    @property
    def _trouble(self) -> str:
        return self._copy.courier.trouble.removesuffix(" Try that again.")

    def tools(self) -> Node:
        symbol, words = ("cross", "Not saved") if self._trouble else ("tick", "Saved")
        return h.button(
            on_click("menu", self._show),
            class_=["sl-tool ls-saved", {"ls-unsaved": bool(self._trouble)}],
            title="My work",
        )[parts.icon(symbol), h.b[words], h.span(".sl-unseen")[": my work"]]

    def banner(self) -> Node:
        if not self._trouble:
            return None
        return h.div(".ls-trouble", role="alert", data_key="trouble")[
            h.span[h.b[_NOT_YET], self._trouble, " You can carry on: this page keeps trying."],
            download_button("Download a copy"),
        ]

    def checkpoint(self) -> Node:
        if self._trouble:
            return super().checkpoint()
        return h.span(".ls-checkpoint.ls-received")[parts.icon("tick"), h.span["Handed in so far"]]

    def hand_in(self) -> Node:
        if self._trouble:
            words = "If you have to leave, download it and give the file to your teacher."
            return [h.p[h.b[_NOT_YET], words], download_button(look="sl-button sl-primary")]
        return [
            h.p[h.b["Handed in. "], "Your teacher has your work, so there is nothing to send."],
            download_button("Download a copy"),
        ]

    def dialog(self) -> Node:
        if not self._open:
            return None
        said: Node = (
            [h.b[_NOT_YET], self._trouble]
            if self._trouble
            else [h.b["Your teacher has your work. "], "It is handed in as you go."]
        )
        body = h.div(".sl-stack.ls-files")[
            h.p[said],
            h.p["To carry on at home, download a copy. Open it here when you are back."],
            h.div(".sl-row")[download_button("Download a copy"), self._open_button()],
        ]
        return parts.dialog("work", "My work", body, self.close)

    def _ways_in(self) -> Node:
        start = on_click("begin", lambda: self._sign(self._copy.name))
        return [
            h.div(".ls-assigned")[
                h.p[h.b[h.bdi[self._copy.name]], ", you are on this case."],
                h.button(".sl-button.sl-primary.sl-big", start, data_focus=True)["Start"],
            ],
            h.small["Your work is handed in to your teacher as you go."],
            h.div(".ls-resume")[h.p["Started at home?"], self._open_button()],
        ]

    def _opened(self, raw: bytes) -> None:
        self.close()
        self._copy.open(raw)
