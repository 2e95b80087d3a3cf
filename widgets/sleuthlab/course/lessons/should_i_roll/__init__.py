"""Lesson 1: Should I roll? Later lessons and the class's charts use its opening hand too."""

from sleuthlab.breaking_point.cards import Card, Meld

MELDS = (Meld((Card.RED_1, Card.RED_2, Card.RED_3)), Meld((Card.RED_1, Card.RED_2, Card.BLACK_1)))
TOTAL = sum(meld.points for meld in MELDS)
POINT = 14
GAP = POINT - TOTAL
