"""What things are worth to `sergeant`, on a scale where a clue is 100.

They were tuned by playing it against itself with the usual deck. A pair gives the worth while
several clues are missing, and then while only the last one is.
"""

from sleuthlab.breaking_point.cards import Card

CLUE = (100, 197)
BLACK_CLUE_BONUS = 16  # Over another clue, while there is a choice.

# Being ready for a witness is worth up to READY. Half of that is earned when HALF_READY points
# short, and SPREAD is how gradually the rest comes.
READY = (54, 99)
HALF_READY = 5.5
SPREAD = 6.0
BLACK_HALF_READY = 6.1
BLACK_SPREAD = 4.1

# Any meld can pay for an attempt, so melds and their makings have a worth of their own.
MELD = (14, 7.4)
THREE_OF_A_COLOUR = (9.4, 3.3)
TWO_OF_A_COLOUR = (9.3, 3.2)
ONE_OF_A_COLOUR = (3.5, 1.5)
POINT = (1.5, 0.61)

# The share of a card's points that counts towards a room while it is still in the hand.
SHARE_OF_COLOURED = 0.49
SHARE_OF_WILD = 0.17
SHARE_OF_NEXT_MELD = 0.29  # On top of the others.
SHARE_IN_BLACK_ROOM = 0.31  # Of the first two shares, from every colour.

# A special card is played or melded only for a greater gain than this.
HELD = {
    Card.BLACK_1: (4.5, 6.7),
    Card.RE_ROLL: (16, 15),
    Card.KEEP_MELD: (25, 7.7),
    Card.DUMPSTER_DIVE: (20, 20),
    Card.EVIDENCE_TAMPERING: (36, 28),
    Card.FRIENDLY_PERSUASION: (9.8, 7.0),
    Card.GOOD_COP: (11, 4.7),
}
SHARE_OF_SPARE_COPY = 0.63

TWO_UNSEEN_CARDS = (77, 22)  # The top discard must gain more than this.
PATIENCE = (12, 7.5)  # An attempt must gain this much, since the odds improve with waiting.
HURRY = 69  # Less patience, as the rival nears their last clue.

# The rival's position. Each card in their hand is taken to add this many points to a room.
RIVAL_READY = (66, 124)
RIVAL_MELD = (12, 15)
RIVAL_CARD = 0.71
SHARE_OF_RETURNED = 0.5  # Of the worth of the two cards that tampering hands back.

# How much readier for the last clue the rival must be before a guess is better than a race.
GUESS_OF_TWO = 0.15
QUESTION_AGAIN = 0.23  # To break a known witness for the right to guess.
OWN_READINESS = 0.59  # Mine counts for less, since the rival moves next.
GUESS_OF_FOUR = 0.77  # With two clues, only the rival's readiness is weighed.
