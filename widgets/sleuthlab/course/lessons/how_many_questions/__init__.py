"""Lesson 3: How many questions find anyone?"""

from sleuthlab.breaking_point.suspects import LINE_UP

CROWD = len(LINE_UP)
