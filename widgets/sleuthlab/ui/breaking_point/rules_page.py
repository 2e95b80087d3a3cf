"""The rules, one click from the table."""

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.cards import Card, Colour, Meld
from sleuthlab.breaking_point.state import MAX_TURNS
from sleuthlab.ui import tabletop
from sleuthlab.ui.breaking_point.words import POWERS

_TURN = (
    ("Draw", "two cards from the deck, or take the top discard."),
    ("Command", "if you like: play one yellow card."),
    ("Meld", "if you like: lay three numbered cards of one colour. Black is wild."),
    ("Witness", "if you like: try to break one."),
    ("Discard", "one card. Always keep a card for this. A discarded command does nothing."),
)
_BREAKING = (
    "The gold marker on a room’s track sits on that witness’s breaking point.",
    "Add up your melds of the room’s colour, and your all-black melds. "
    "The black room counts every meld.",
    "Reach the breaking point and you see the clue, in secret. The marker drops by 1.",
    "From 1 to 6 short, you may push: roll the die and add it. On a miss the marker drops by 2.",
    "Every try costs one of the melds that counted, hit or miss.",
)
_HOUSE_RULES = (
    "The deck has four each of 16 kinds of card. It is our reconstruction.",
    "Coloured tracks run from 14 to 10, and the black from 20 to 16. A marker never leaves its "
    "track: it stops at the end.",
    "Each room shows what its witness knows about: hair (blonde or dark), eyes (blue or brown), "
    "facial hair or glasses.",
    "You choose who starts, or toss a coin.",
    "Everyone sees the discards, the melds, the hand sizes, any card taken from the table, and who "
    "has which witness’s clue.",
    "When the deck runs out, all the discards but the top one are shuffled into a new deck. If "
    "there is only one card you draw it, and if there is none you take the discard.",
    "On your own turn, you cannot make a play that leaves you nothing to discard.",
    "A command turned up at the start does nothing, and may be taken.",
    "A command with nothing to act on cannot be played. Dumpster Dive cannot take itself back.",
    "Any coloured card fixes a meld’s colour. An all-black meld stays wild.",
    "Melds cannot be added to. You choose which one to spend, from those that counted.",
    "You may try one witness a turn, and need no new meld for it. One whose clue you have costs "
    "just as much.",
    "Good Cop/Bad Cop works on a hit, once a turn, and Re-Roll after any miss. Either can answer "
    "the other’s new roll. You pay once, at the end.",
    "Two people are asked about Good Cop/Bad Cop, Re-Roll and Keep 1 Meld whether they hold them "
    "or not, so nothing shows. Against the computer you are asked only if you have a choice.",
    "You may accuse any suspect, on any number of clues.",
    f"After {MAX_TURNS} turns, counting both players’, the game is a draw.",
)


def _example() -> Element:
    return h.figure(".bp-example")[
        tabletop.meld(Meld((Card.RED_2, Card.RED_3, Card.RED_3))),
        "+",
        tabletop.meld(Meld((Card.RED_1, Card.RED_1, Card.BLACK_1))),
        "+",
        tabletop.rolling_die(4, "example"),
        "= 15, which breaks",
        tabletop.track(Colour.RED, 14, 10, 14),
    ]


def rules() -> Node:
    return h.div(".bp-rules.sl-stack")[
        h.p[
            "One of 16 suspects did it. Each of four witnesses knows one clue, and each clue rules "
            "out half of the suspects. Straight after a clue you may accuse. ",
            h.b["Right wins the game, and wrong loses it."],
        ],
        h.h3["Your turn"],
        h.ol[[h.li[h.b[step], " ", words] for step, words in _TURN]],
        h.h3["Breaking a witness"],
        h.ul[[h.li[words] for words in _BREAKING]],
        _example(),
        h.h3["Special cards"],
        h.div(".bp-powers")[
            [
                h.p[tabletop.card(card), h.span[h.b[card.title], words]]
                for card, words in POWERS.items()
            ]
        ],
        h.h3["House rules"],
        h.p["The printed rules leave some things open. This is how they are played here."],
        h.ul[[h.li[words] for words in _HOUSE_RULES]],
        h.p(".bp-aside")[
            "Breaking Point follows the rules of Mattel’s card game K3328 (2006), sold as Lie "
            "Detector. Its name, words and art are our own, and Mattel has no part in it."
        ],
    ]
