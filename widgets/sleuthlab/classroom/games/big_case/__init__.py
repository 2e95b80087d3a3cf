"""Painter Detective's Game 1, with each player on a device of their own."""

from sleuthlab.classroom.games.big_case.play import BigCase

PLAY = BigCase
