"""Short ways to stage a position and to play games at random."""

import random

import pytest

from sleuthlab.breaking_point import IllegalMove
from sleuthlab.breaking_point.box import Box, Track
from sleuthlab.breaking_point.cards import Card, Colour, Meld
from sleuthlab.breaking_point.game import game_from
from sleuthlab.breaking_point.moves import Accuse, Discard, DrawTwo
from sleuthlab.breaking_point.opening import deal
from sleuthlab.breaking_point.suspects import Trait

R1, R2, R3, B1, B2, B3, G1, G2, G3, WILD, RE_ROLL, KEEP, DIVE, TAMPER, PERSUADE, COP = Card
RED, BLUE, GREEN, BLACK = Colour
TRAITS = dict(zip(Colour, Trait, strict=True))
CULPRIT = 11  # Dark hair, blue eyes, facial hair, no glasses.


def stacked(**choices):
    return game_from(deal(**choices))


def meld(*cards):
    return Meld(cards)


RED_4, RED_7, RED_9 = meld(R1, R1, R2), meld(R2, R2, R3), meld(R3, R3, R3)
RED_5 = meld(R1, R2, R2)
BLUE_4, BLUE_7, BLUE_9 = meld(B1, B1, B2), meld(B2, B2, B3), meld(B3, B3, B3)
GREEN_9 = meld(G3, G3, G3)
BLACK_3 = meld(WILD, WILD, WILD)


def staged(hand=(), melds=(), rival_hand=(), rival_melds=(), **rest):
    """Seat 0 is about to draw, and both hands hold exactly the cards given."""
    settings = {"culprit": CULPRIT, "traits": TRAITS, "top_up": False, "seed": 0} | rest
    return stacked(hands=(hand, rival_hand), melds=(melds, rival_melds), **settings)


def drawn(hand, melds=(), **rest):
    """Seat 0 has drawn, and holds exactly `hand`, which has at least two cards."""
    game = staged(hand[2:], melds, deck=(*hand[:2], *rest.pop("deck", ())), **rest)
    return play(game, DrawTwo())


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def pass_turn(game):
    game.play(DrawTwo())
    game.play(Discard(game.view(game.to_move).hand[0]))


def legal(game, *kinds):
    return {move for move in game.legal_moves() if isinstance(move, kinds)}


def marker(game, room):
    return game.view(0).witness(room).breaking_point


def refused(game, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)


def box(deck, top=14, bottom=10):
    return Box(
        {card.name.lower(): copies for card, copies in deck.items()},
        {room.value: Track(top, bottom) for room in Colour},
    )


ODD_BOXES = [
    box({R1: 20}),
    box({R3: 6, RE_ROLL: 7, COP: 7}, top=12, bottom=5),
    box({WILD: 3, DIVE: 9, TAMPER: 4, PERSUADE: 4}, top=5, bottom=1),
    box({KEEP: 10, B1: 10}, top=3, bottom=3),
    box(dict.fromkeys(Card, 12), top=40, bottom=33),
]


def positions(game, seed, accuse=0.3):
    """Play to the end at random, yielding the game before each move and after the last.

    Most chances to accuse are passed up, so that games run long enough to empty the deck.
    """
    rng = random.Random(seed)
    while not game.over:
        yield game
        moves = game.legal_moves()
        if isinstance(moves[0], Accuse) and rng.random() >= accuse:
            game.play(moves[-1])
        else:
            game.play(rng.choice(moves))
    yield game


def played_out(seed, accuse=0.3, **stacking):
    *_, game = positions(stacked(seed=seed, **stacking), seed, accuse)
    return game
