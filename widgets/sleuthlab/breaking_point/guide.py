"""The guided first game: a stacked deal whose first turns teach the rules by playing them."""

from typing import NamedTuple

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.box import Box, Track
from sleuthlab.breaking_point.cards import CARD_NAMED, Card, Colour, Meld
from sleuthlab.breaking_point.game import Game, game_from
from sleuthlab.breaking_point.opening import deal
from sleuthlab.breaking_point.suspects import Trait


class Step(NamedTuple):
    move: moves.Move
    words: str = ""  # What the coach says before it. The rival's steps have none.


_FIRST = Meld((Card.RED_2, Card.RED_2, Card.RED_3))
_SECOND = Meld((Card.RED_1, Card.RED_1, Card.BLACK_1))

STEPS = (
    Step(
        moves.DrawTwo(),
        "One face on the poster stole the school trophy. Each of the four witnesses knows one "
        "clue. You make them talk with cards, so start by drawing two.",
    ),
    Step(
        moves.LayMeld(_FIRST),
        "Three cards of one colour make a meld. Pick the red 2, 2 and 3 in your hand, and lay "
        "them down.",
    ),
    Step(
        moves.Discard(Card.GREEN_1),
        "The red witness talks when your red melds add up to 14. You have 7, so not yet. "
        "Every turn ends with a discard: pick the green 1.",
    ),
    Step(moves.DrawTwo()),
    Step(moves.LayMeld(Meld((Card.GREEN_1, Card.GREEN_2, Card.GREEN_2)))),
    Step(moves.Discard(Card.RED_1)),
    Step(
        moves.TakeDiscard(),
        "Rookie threw away a red card! Instead of drawing two, you can take the top discard.",
    ),
    Step(
        moves.LayMeld(_SECOND),
        "Black cards are wild: they count as any colour. Lay both red 1s with the black 1.",
    ),
    Step(
        moves.Discard(Card.BLUE_1),
        "That makes 10, which is 4 short. You could roll the die for the rest, but I have a "
        "better plan. Discard the blue 1.",
    ),
    Step(moves.DrawTwo()),
    Step(moves.Discard(Card.BLUE_1)),
    Step(moves.DrawTwo(), "Draw two. This is the turn that the witness cracks."),
    Step(
        moves.Persuade(Colour.RED, -2),
        "Yellow cards are commands. You can play one a turn, before your meld. Pick Friendly "
        "Persuasion, and move the red marker down to 12.",
    ),
    Step(
        moves.Push(Colour.RED),
        "Now you are only 2 short. Choose the red room to see your chances, then roll the die.",
    ),
    Step(moves.ReRoll(), "Likely is not the same as certain! Your Re-Roll card gives another try."),
    Step(moves.Accept()),
    Step(
        moves.GiveUp(_SECOND),
        "A clue! It rules out half of the poster. But every try costs a meld, hit or miss. "
        "Spend the smaller one.",
    ),
    Step(
        moves.Wait(),
        "You can accuse only straight after a clue, and a wrong guess loses the game. Eight "
        "suspects are too many, so wait.",
    ),
    Step(
        moves.Discard(Card.GREEN_1),
        "Discard the green 1. After that you are on your own! Get more clues and accuse before "
        "Rookie does. The black room counts melds of every colour.",
    ),
)


def guided_game(seed: int | None = None) -> Game:
    """The coach's words are true of this box only, so a teacher's deck does not replace it."""
    rooms = {str(room): Track(14, 10) for room in Colour} | {"black": Track(20, 16)}
    opening = deal(
        box=Box(dict.fromkeys(CARD_NAMED, 4), rooms),
        hands=(
            _cards("red_1 red_2 red_2 blue_1 green_1 black_1 re_roll"),
            _cards("red_1 blue_1 blue_1 green_1 green_2 green_2 dumpster_dive"),
        ),
        upcard=Card.GREEN_2,
        # Two at a time, for each side in turn. The learner's are good, to keep the game short.
        deck=_cards(
            "red_3 friendly_persuasion  red_1 black_1  blue_2 green_1  green_1 blue_3  "
            "red_2 blue_1  blue_3 keep_meld  green_2 red_2  green_3 green_3  "
            "blue_2 black_1  green_3 keep_meld  blue_2 black_1  blue_3 blue_3"
        ),
        traits={Colour.RED: Trait.HAIR},
        rolls=(1, 5),
        seed=seed,
    )
    return game_from(opening)


def _cards(names: str) -> list[Card]:
    return [CARD_NAMED[name] for name in names.split()]
