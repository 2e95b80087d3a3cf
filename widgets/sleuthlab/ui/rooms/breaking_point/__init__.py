"""Breaking Point, with each player on a device of their own."""

from sleuthlab.ui.rooms.breaking_point.screen import CardScreen

SCREEN = CardScreen
