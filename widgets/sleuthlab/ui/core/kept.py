"""A screen whose work is kept in the browser, so that it outlives the kernel and the server."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from htpy import Node, div
from traitlets import Unicode

from sleuthlab.saves import SaveError
from sleuthlab.ui.core.controls import Refusal
from sleuthlab.ui.core.screen import Screen


class KeptScreen(Screen):
    """Subclass it and write `show`, `save` and `restore`. It saves after every change."""

    shelf = Unicode().tag(sync=True)
    saved = Unicode().tag(sync=True)

    def __init__(self, shelf: str) -> None:
        """`shelf` names the work in the browser's storage, so it never changes."""
        super().__init__()
        self.shelf = shelf
        # Until the browser has said what it holds, saving would write over it.
        self._heard = False
        self._own_saves: deque[int] = deque(maxlen=1000)
        self.observe(lambda change: self._own_saves.append(hash(change.new)), "saved")

    def show(self) -> Node:
        raise NotImplementedError

    def save(self) -> str:
        """All the work as text, or "" while there is none."""
        raise NotImplementedError

    def restore(self, raw: bytes | str) -> None:
        """Carry on from what `save` gave, or raise a SaveError and change nothing."""
        raise NotImplementedError

    def render(self) -> Node:
        if not self._heard:
            return div(".sl-opening", role="status")["Opening the case file…"]
        self.saved = self.save()
        return self.show()

    def _answer(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if "found" in message:
            # JupyterLab's kernel outlives a reload, and may have gone on past the browser's copy.
            behind = message.get("arriving") and hash(message["found"]) in self._own_saves
            self._found(None if behind else message["found"])
        else:
            super()._answer(message, buffers)

    def _found(self, stored: str | None) -> None:
        if stored and stored != self.saved:
            try:
                self.restore(stored)
            except SaveError as error:
                self._heard = True
                self.send({"set_aside": stored})
                raise Refusal(
                    f"The work kept in this browser could not be opened. {error}"
                ) from None
            if self._heard:
                self.notify("This was changed in another tab, so this page has caught up.")
        self._heard = True
