"""The race, on one screen or in a room."""
