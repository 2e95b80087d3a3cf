"""Painter Detective's Game 1, as one player's device shows it."""

from sleuthlab.ui.rooms.big_case.screen import BigCaseScreen

SCREEN = BigCaseScreen
