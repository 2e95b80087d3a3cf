"""Painter Detective on one screen."""
