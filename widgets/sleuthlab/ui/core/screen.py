"""A screen: Python renders HTML, the browser shows it and reports what was pressed.

One widget carries a whole app, so the number of widgets never grows with play.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from htpy import Node, div, fragment, h2, p
from traitlets import Unicode

from sleuthlab.data import DataError
from sleuthlab.saves import SaveError
from sleuthlab.ui.core import clock, faults
from sleuthlab.ui.core.controls import Refusal, Wiring, wiring

_SCRIPTS = ("morph", "countdown", "aside", "keep", "link", "press", "screen")


def _joined(paths: Sequence[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def styles(*own: Path) -> str:
    """The theme followed by an app's own stylesheets, for a screen's `_css`."""
    return _joined([Path(__file__).with_name("theme.css"), *own])


class Screen(AnyWidget):
    """Subclass it, write `render`, and call `refresh` at the end of `__init__`.

    After every action and timer the screen renders again by itself.
    """

    _esm = _joined([Path(__file__).with_name("js") / f"{name}.js" for name in _SCRIPTS])
    _css = styles()

    html = Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._wiring = Wiring()
        self._asker: str | None = None
        self.on_msg(lambda _, message, buffers: clock.soon(lambda: self._receive(message, buffers)))

    def __repr__(self) -> str:
        # The default holds a memory address, which no saved notebook output could match.
        return f"{type(self).__name__}()"

    def render(self) -> Node:
        raise NotImplementedError

    def rescue(self) -> Node:
        """What is still offered when a data file stops the screen from rendering."""
        return None

    def refresh(self) -> None:
        try:
            with wiring() as wired:
                html = str(fragment[self.render()])
        except DataError as error:
            advice = p["Show this to whoever changed the file. Reload the page once it is mended."]
            self.html = _apology("A file needs mending", str(error), [advice, self.rescue()])
        except Exception:
            self._fault()
            self.html = self.html or _apology("This page could not open", faults.MESSAGE, None)
        else:
            self._wiring, self.html = wired, html

    def act(self, action: Callable[[], object]) -> None:
        """Run `action`, turn any error into a short message, and show the new state."""
        with self.hold_sync():
            try:
                action()
            except (Refusal, SaveError, DataError) as refusal:
                self.notify(str(refusal))
            except Exception:
                self._fault()
            self.refresh()

    def after(self, seconds: float, action: Callable[[], object]) -> clock.Timer:
        timer = clock.Timer(clock.now() + seconds, lambda: self.act(action))
        clock.start(timer)
        return timer

    def notify(self, words: str) -> None:
        """Show a passing message, which screen readers announce."""
        self.send({"notice": words})

    def download(self, name: str, content: bytes, mime: str) -> None:
        """Hand a file to the browser whose click is being answered."""
        self.send({"download": name, "mime": mime, "view": self._asker}, [content])

    def _fault(self) -> None:
        faults.log_current()
        self.send({"notice": faults.MESSAGE, "fault": True})

    def _receive(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        self._asker = message.get("view")
        self.act(lambda: self._answer(message, buffers))
        self.send({"done": message.get("id"), "view": self._asker})

    def _answer(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if action := self._wiring.actions.get(message["control"]):
            value = message.get("value")
            action({**message["value"], "content": bytes(buffers[0])} if buffers else value)


def _apology(heading: str, words: str, more: Node) -> str:
    return str(div(".sl-paper.sl-apology", role="alert")[h2[heading], p[words], more])
