"""The race, on one player's own device."""

from sleuthlab.ui.rooms.race.table import RaceTable

TABLE = RaceTable
