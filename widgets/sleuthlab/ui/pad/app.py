"""The sketch pad by itself."""

import htpy as h
from htpy import Node

from sleuthlab.art.poster import Picture
from sleuthlab.painter.drawing import FORMAT
from sleuthlab.ui.core.downloads import picture_buttons
from sleuthlab.ui.core.kept import KeptScreen
from sleuthlab.ui.core.parts import frame
from sleuthlab.ui.core.screen import styles
from sleuthlab.ui.doors import guard
from sleuthlab.ui.pad.pad import Pad
from sleuthlab.ui.pad.tools import STYLES, pad_view


class Sketchpad(KeptScreen):
    """A sheet to draw on. The drawing is kept in the browser and can be downloaded."""

    sheets = styles(STYLES)

    def __init__(self) -> None:
        super().__init__("sketchpad")
        guard(self)
        self.pad = Pad(self.act)
        self.pad.open()
        self.refresh()

    def show(self) -> Node:
        downloads = picture_buttons("sketch", self._picture, self.download, "sl-tool")
        return frame("Sketch pad", h.main(".pad-desk")[pad_view(self.pad)], downloads)

    def save(self) -> str:
        # A sheet that has been cleared is saved too, or the old drawing would come back.
        return "" if self.pad.drawing.blank and not self.saved else FORMAT.dump(self.pad.drawing)

    def restore(self, raw: bytes | str) -> None:
        self.pad.load(FORMAT.load(raw))

    def _picture(self) -> Picture:
        return self.pad.drawing.picture()
