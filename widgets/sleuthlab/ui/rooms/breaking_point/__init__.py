"""Breaking Point, with each player on a device of their own."""

from sleuthlab.ui.rooms.breaking_point.table import CardTable

TABLE = CardTable
