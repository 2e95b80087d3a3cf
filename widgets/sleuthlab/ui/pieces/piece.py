"""What every piece of the kit shares."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

import htpy as h
from htpy import Node
from traitlets import HasTraits, Int

from sleuthlab.art.svg import sized
from sleuthlab.ui.core.assets import Files
from sleuthlab.ui.core.screen import Screen, styles


def piece_styles(*own: Path) -> Files:
    return styles(Path(__file__).with_suffix(".css"), *own)


class Piece(Screen):
    """Subclass it, give it traits, and write `draw` and `still`.

    Its own traits stay in Python, and it draws itself again whenever one of them changes.
    """

    sheets = piece_styles()
    label: ClassVar[str]  # What a screen reader calls it.

    natural_width = Int(420, read_only=True).tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self._followed: list[tuple[HasTraits, Callable[[Any], object], tuple[str, ...]]] = []
        self._acting = False
        own = [name for name in self.trait_names() if not hasattr(Piece, name)]
        if unknown := traits.keys() - {*own, "layout"}:
            raise TypeError(f"{type(self).__name__} has no argument called {min(unknown)!r}")
        super().__init__(**traits)
        self.observe(self._changed, own)
        self.refresh()

    def draw(self) -> Node:
        raise NotImplementedError

    def still(self) -> str:
        """An SVG of it as it stands, for a notebook that is read without a kernel."""
        raise NotImplementedError

    def render(self) -> Node:
        return h.div(".kit", role="group", aria_label=self.label)[self.draw()]

    def act(self, action: Callable[[], object]) -> None:
        def quietly() -> None:
            self._acting = True
            try:
                action()
            finally:
                self._acting = False

        # It is drawn once, at the end, however many traits the action changes.
        super().act(quietly)

    def follow(
        self, source: HasTraits, *names: str, then: Callable[[Any], object] | None = None
    ) -> None:
        """Until it is closed, draw again, or else call `then`, when `source`'s traits change."""
        self._followed.append((source, then or self._changed, names))
        source.observe(then or self._changed, list(names))

    def close(self) -> None:
        # A bad argument may have stopped it from being made.
        for source, handler, names in getattr(self, "_followed", ()):
            source.unobserve(handler, list(names))
        self._followed = []
        super().close()

    def _changed(self, _: object) -> None:
        if not self._acting:
            self.refresh()

    def _repr_svg_(self) -> str:
        return sized(self.still(), self.natural_width)
