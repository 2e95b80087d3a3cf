"""The Live tab: the class as it works, and the teacher's orders to it."""

from sleuthlab.ui.dashboard.live.tab import Live

PANEL = Live
