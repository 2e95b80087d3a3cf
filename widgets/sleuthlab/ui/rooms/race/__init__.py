"""The race, on one player's own device."""

from sleuthlab.ui.rooms.race.screen import RaceScreen

SCREEN = RaceScreen
