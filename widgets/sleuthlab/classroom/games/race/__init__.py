"""The race, with each player on a device of their own."""

from sleuthlab.classroom.games.race.heat import Heat

deal, load = Heat.deal, Heat
