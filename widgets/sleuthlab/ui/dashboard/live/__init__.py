"""The Live tab."""

from sleuthlab.ui.dashboard.joining import Joining

PANEL = Joining
