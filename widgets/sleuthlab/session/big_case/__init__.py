"""Painter Detective's Game 1, as the driver plays it."""
