"""Charts, as SVG: a `Plot` on two `Axis`, and the drawings that several screens share."""

from sleuthlab.art.chart.axis import PERCENTS, Axis, numbered, percents, round_step
from sleuthlab.art.chart.plot import Frame, Plot

__all__ = ["PERCENTS", "Axis", "Frame", "Plot", "numbered", "percents", "round_step"]
