"""Game 1 on one screen, as a quick case or as a whole game."""
