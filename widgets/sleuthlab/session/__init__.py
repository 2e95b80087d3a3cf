"""One driver for every game: a log, who is due, clocks and computer seats."""
