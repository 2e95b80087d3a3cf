"""Game 2, the race, on one screen."""
