"""What every piece of the kit shares."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

import htpy as h
from htpy import Node
from ipywidgets import ValueWidget
from traitlets import Any as Anything
from traitlets import HasTraits, Int, TraitError

from sleuthlab.art.svg import sized
from sleuthlab.ui.core.assets import Files
from sleuthlab.ui.core.screen import Screen, styles
from sleuthlab.ui.pieces.traits import BadValue


def piece_styles(*own: Path) -> Files:
    return styles(Path(__file__).with_suffix(".css"), *own)


class Checked(Screen):
    """It refuses a name that it does not know, which would otherwise be taken and do nothing."""

    _made = False

    def __setattr__(self, name: str, value: Any) -> None:
        known = name.startswith("_") or hasattr(type(self), name) or name in vars(self)
        if self._made and not known:
            raise BadValue(f"{type(self).__name__} has nothing called {name!r} to set.")
        with _as_bad_value():
            super().__setattr__(name, value)

    def refresh(self) -> None:
        super().refresh()
        self._made = True


class Piece(Checked, ValueWidget):  # type: ignore[misc]
    """Subclass it, give it traits, and write `draw` and `still`.

    Its own traits stay in Python, and it draws itself again whenever one of them changes.
    """

    sheets = piece_styles()
    label: ClassVar[str]  # What a screen reader calls it.
    main_trait: ClassVar[str] = "value"  # Unless it has a `value` of its own, that repeats this.
    description = ""  # `interact` writes a name here.

    natural_width = Int(420, read_only=True).tag(sync=True)
    value = Anything(None, allow_none=True, read_only=True)

    def __init__(self, **traits: Any) -> None:
        self._followed: list[tuple[HasTraits, Callable[[Any], object], tuple[str, ...]]] = []
        self._acting = False
        self._mirrored: tuple[str, ...] = ()
        own = [name for name in self.trait_names() if not hasattr(Piece, name)]
        if unknown := traits.keys() - {*own, "layout"}:
            raise TypeError(f"{type(self).__name__} has no argument called {min(unknown)!r}")
        with _as_bad_value():
            super().__init__(**traits)
        if self.main_trait == "value":
            own.append("value")
        else:
            self._mirror(None)
            self.observe(self._mirror, own)
        self.observe(self._changed, own)
        self.refresh()

    def _main_traits(self) -> tuple[str, ...]:
        """Override it if that depends on the task. With several, `value` is a tuple of them."""
        return (self.main_trait,)

    def _mirror(self, change: Any) -> None:
        names = self._main_traits()
        if names != self._mirrored or change.name in names:
            self._mirrored, held = names, tuple(getattr(self, name) for name in names)
            self.set_trait("value", held if len(held) > 1 else held[0])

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


@contextmanager
def _as_bad_value() -> Iterator[None]:
    """For the checks that traitlets makes itself."""
    try:
        yield
    except TraitError as error:
        if isinstance(error, BadValue):
            raise
        raise BadValue(str(error)) from None
