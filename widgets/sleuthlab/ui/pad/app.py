"""The sketch pad by itself."""

import htpy as h
from htpy import Node

from sleuthlab.painter.drawing import FORMAT
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.kept import KeptScreen
from sleuthlab.ui.core.parts import frame, icon
from sleuthlab.ui.core.screen import styles
from sleuthlab.ui.pad.pad import Pad
from sleuthlab.ui.pad.tools import STYLES, pad_view


class Sketchpad(KeptScreen):
    """A sheet to draw on. The drawing is kept in the browser and can be downloaded."""

    _css = styles(STYLES)

    def __init__(self) -> None:
        super().__init__("sketchpad")
        self.pad = Pad(self.act)
        self.pad.open()
        self.refresh()

    def show(self) -> Node:
        downloads = [
            h.button(".sl-tool", on_click(kind.lower(), get), aria_label=f"Download as {kind}")[
                icon("download"), h.b[kind]
            ]
            for kind, get in (("PNG", self._download_png), ("SVG", self._download_svg))
        ]
        return frame("Sketch pad", h.main(".pad-desk")[pad_view(self.pad)], downloads)

    def save(self) -> str:
        # A sheet that has been cleared is saved too, or the old drawing would come back.
        return "" if self.pad.drawing.blank and not self.saved else FORMAT.dump(self.pad.drawing)

    def restore(self, raw: bytes | str) -> None:
        self.pad.load(FORMAT.load(raw))

    def _download_png(self) -> None:
        self.download("sketch.png", self.pad.drawing.picture().png(), "image/png")

    def _download_svg(self) -> None:
        self.download("sketch.svg", self.pad.drawing.picture().svg().encode(), "image/svg+xml")
