"""What things are worth to `sergeant`, on a scale where a clue is 100.

They were tuned by playing it against itself with the usual deck. A pair gives the worth while
several clues are missing, and then while only the last one is.
"""

from sleuthlab.breaking_point.cards import Card

CLUE = (100.0, 230.0)
BLACK_CLUE_BONUS = 0.0  # Over another clue, while there is a choice.

# Being ready for a witness is worth up to READY. Half of that is earned when HALF_READY points
# short, and SPREAD is how gradually the rest comes. The black room is a longer climb.
READY = (45.0, 115.0)
HALF_READY = 6.3
SPREAD = 4.5
BLACK_HALF_READY = 5.8
BLACK_SPREAD = 4.0

# Any meld can pay for an attempt, so melds and their makings have a worth of their own.
MELD = (15.0, 7.0)
THREE_OF_A_COLOUR = (11.0, 4.5)
TWO_OF_A_COLOUR = (9.0, 4.0)
ONE_OF_A_COLOUR = (2.8, 1.2)
POINT = (1.6, 0.7)

# The share of a card's points that counts towards a room while it is still in the hand.
SHARE_OF_COLOURED = 0.45
SHARE_OF_WILD = 0.2
SHARE_OF_NEXT_MELD = 0.2  # On top of the others.
SHARE_IN_BLACK_ROOM = 0.45  # Of the first two shares, from every colour.

# A special card is played or melded only for a greater gain than this.
HELD = {
    Card.BLACK_1: (5.0, 5.0),
    Card.RE_ROLL: (16.0, 16.0),
    Card.KEEP_MELD: (24.0, 10.0),
    Card.DUMPSTER_DIVE: (20.0, 20.0),
    Card.EVIDENCE_TAMPERING: (31.0, 31.0),
    Card.FRIENDLY_PERSUASION: (7.0, 7.0),
    Card.GOOD_COP: (7.0, 7.0),
}
SHARE_OF_SPARE_COPY = 0.85

TWO_UNSEEN_CARDS = (50.0, 25.0)
PATIENCE = (14.0, 18.0)  # An attempt must gain this much, since the odds improve with waiting.
HURRY = 65.0  # Less patience, as the rival nears their last clue.

# The rival's position. Each card in their hand is taken to add this many points to a room.
RIVAL_READY = (39.0, 120.0)
RIVAL_MELD = (12.0, 12.0)
RIVAL_CARD = 0.5
SHARE_OF_RETURNED = 0.5  # Of the worth of the two cards that tampering hands back.

# How much readier for the last clue the rival must be before a guess is better than a race.
GUESS_OF_TWO = 0.16
OWN_READINESS = 1.0
QUESTION_AGAIN = 0.15
GUESS_OF_FOUR = 0.8
