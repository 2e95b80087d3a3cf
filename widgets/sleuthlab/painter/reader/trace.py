"""The gallery's way to a drawing's ink."""

from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.trace import Trace


def visible(drawing: Drawing) -> Trace:
    return drawing.visible()
