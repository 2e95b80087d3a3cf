"""The game on paper: cards and posters as PDF, from the same art as the screens."""
