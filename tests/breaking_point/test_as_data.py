import json
from fractions import Fraction

import pytest

from sleuthlab.breaking_point import Game, review
from sleuthlab.breaking_point.cards import Card
from sleuthlab.breaking_point.moves import Accept, DrawTwo, ForceReRoll, Push
from sleuthlab.breaking_point.position import read_cards
from tests.breaking_point.staging import (
    B1,
    COP,
    KEEP,
    R1,
    R3,
    RE_ROLL,
    RED,
    RED_9,
    WILD,
    meld,
    play,
    played_out,
    positions,
)
from tests.samples import SAMPLES


def test_a_push_has_its_first_roll_and_the_history_has_who_chose_what():
    game = Game.position(
        melds="red 3 3 3", markers={"red": 13}, rival_hand="good cop", rolls=[4, 1]
    )
    play(game, DrawTwo(), Push(RED), ForceReRoll(), Accept())
    assert game.pushes == [
        {"turn": 1, "seat": 0, "room": "red", "gap": 4, "chance": 0.5, "roll": 4, "worked": True}
    ]
    assert [row["seat"] for row in game.history] == [0, 0, 1, 0]
    assert game.history[0] == {"turn": 1, "seat": 0, "move": "Draw two cards from the deck."}


@pytest.mark.parametrize("seed", range(3))
def test_the_tables_are_plain_values_that_agree_with_the_die(seed):
    game = played_out(seed)
    values = [value for row in game.history + game.pushes for value in row.values()]
    assert {type(value) for value in values} == {int, float, str, bool}
    assert len(game.pushes) == sum(row["move"].startswith("Roll the die") for row in game.history)
    for push in game.pushes:
        assert push["worked"] == (push["roll"] >= push["gap"])
        assert push["chance"] == float(Fraction(7 - push["gap"], 6))


@pytest.mark.parametrize("name", ["breaking_point_format_1", "breaking_point_table_format_1"])
def test_a_game_saved_by_the_first_release_has_its_history(name):
    game = Game.from_json((SAMPLES / f"{name}.json").read_bytes())
    assert len(json.loads(json.dumps(game.history))) == len(game.view(0).events) > 0


@pytest.mark.parametrize(
    ("words", "cards"),
    [
        ("red 3 3 1", (R3, R3, R1)),
        ("Red 3 + BLUE 1, wild 1", (R3, B1, WILD)),
        ("red3 red_1 black 1 2 3", (R3, R1, WILD, RE_ROLL, KEEP)),
        ("Good Cop/Bad Cop, good cop, reroll, Keep 1 Meld", (COP, COP, RE_ROLL, KEEP)),
        ([R3, "blue 1"], (R3, B1)),
        ([str(card) for card in Card], tuple(Card)),
        ("", ()),
    ],
)
def test_cards_are_read_as_people_write_them(words, cards):
    assert read_cards(words) == cards


def test_a_position_is_as_described_and_the_rest_is_dealt():
    game = Game.position(
        hand="red 1",
        melds=[RED_9, "blue 1 1 Re-Roll"],
        clues=["blue", "Green"],
        rival_clues="red",
        discards="red 2, red 1",
        deck="red 3, wild 1",
        culprit=5,
        first=1,
    )
    mine, theirs = game.view(0), game.view(1)
    assert (mine.hand, mine.melds, mine.discards[-1]) == ((R1,), (RED_9, meld(B1, B1, RE_ROLL)), R1)
    assert (len(mine.candidates), len(theirs.candidates), len(theirs.hand)) == (4, 8, 7)
    assert 5 in [suspect.number for suspect in mine.candidates]
    assert play(game, DrawTwo()).view(1).events[0].cards == (R3, WILD)


def test_a_position_plays_to_the_end_saves_and_is_reviewed():
    *_, game = positions(Game.position(melds="red 3 3 3", clues="blue, green", seed=1), 1, accuse=1)
    assert Game.from_json(game.to_json()).history == game.history
    assert review(game, 0).result == {0: 1, 1: 0, None: 0.5}[game.winner]


@pytest.mark.parametrize(
    ("described", "cause"),
    [
        ({"hand": "red 3 3", "melds": "red 3 3 3"}, "too few copies of Red 3: 4, not 5"),
        ({"hand": "red 4"}, "no card called 'red 4'"),
        ({"hand": "purple 2"}, "no card called 'purple 2'"),
        ({"hand": [3]}, "in words, not as 3"),
        ({"melds": "red 3 3"}, r"Red 3 \+ Red 3 is not a meld"),
        ({"rival_melds": "red 1 1 blue 1"}, "three numbered cards of one colour"),
        ({"clues": "pink"}, "no room called 'pink'"),
        ({"clues": 3}, "rooms in words, not as 3"),
        ({"markers": {"red": 9}}, "red marker cannot be on 9: its track runs from 14 down to 10"),
        ({"markers": "red 12"}, "Give the markers like"),
        ({"rolls": [7]}, "a die shows 1 to 6"),
        ({"rolls": 4}, r"as a list, such as \[4\]"),
        ({"culprit": 17}, "from 1 to 16"),
        ({"first": 2}, "seat 0 or seat 1"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(described, cause):
    with pytest.raises(ValueError, match=cause):
        Game.position(**described)
