import pickle
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import Card, Meld, is_meld, melds_in
from sleuthlab.breaking_point.suspects import LINE_UP, Clue, Trait
from tests.breaking_point import staging as s


def test_cards_know_their_colour_points_and_title():
    assert [card.points for card in Card] == [1, 2, 3] * 4 + [0] * 4
    colours = [card.colour for card in Card]
    assert colours == [s.RED] * 3 + [s.BLUE] * 3 + [s.GREEN] * 3 + [s.BLACK] * 3 + [None] * 4
    assert f"{s.R2}, {s.COP!s}" == "Red 2, Good Cop/Bad Cop"


@pytest.mark.parametrize(
    "cards",
    [(s.R1, s.R2), (s.R1,) * 4, (s.R1, s.B1, s.WILD), (s.R1, s.R2, s.COP), (s.COP,) * 3, (1, 2, 3)],
)
def test_a_meld_is_three_numbered_cards_of_one_colour(cards):
    with pytest.raises(ValueError, match="three numbered cards of one colour"):
        Meld(cards)


def test_any_coloured_card_fixes_a_melds_colour_and_all_black_stays_wild():
    assert s.meld(s.KEEP, s.WILD, s.G1).colour is s.GREEN
    assert s.meld(s.KEEP, s.WILD, s.RE_ROLL).colour is s.BLACK


def test_special_wilds_are_worth_two_and_three_in_a_meld():
    assert s.meld(s.R1, s.RE_ROLL, s.KEEP).points == 6


def test_the_order_of_a_melds_cards_does_not_matter():
    assert {Meld([s.R3, s.R2, s.R2])} == {s.RED_7}


@settings(deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(Card), max_size=14))
def test_melds_in_finds_what_trying_every_three_cards_finds(hand):
    expected = {Meld(three) for three in combinations(hand, 3) if is_meld(three)}
    found = melds_in(hand)
    assert set(found) == expected
    assert len(found) == len(expected)


def test_sixteen_suspects_differ_in_four_two_valued_traits():
    assert [suspect.number for suspect in LINE_UP] == list(range(1, 17))
    assert len({suspect.name for suspect in LINE_UP}) == 16
    for suspect in LINE_UP:
        dark, brown, facial_hair, glasses = (suspect.has(trait) for trait in Trait)
        assert suspect.number - 1 == 8 * dark + 4 * brown + 2 * facial_hair + glasses


def test_each_clue_halves_the_line_up():
    clues = [LINE_UP[10].clue(trait) for trait in Trait]
    assert [sum(each.fits(clues[:n]) for each in LINE_UP) for n in range(5)] == [16, 8, 4, 2, 1]


def test_clues_and_suspects_read_as_words():
    assert str(Clue(Trait.HAIR, False)) == "blonde hair"
    assert str(Clue(Trait.EYES, True)) == "brown eyes"
    assert LINE_UP[10].description.endswith(": dark hair, blue eyes, facial hair and no glasses")


def test_moves_of_different_kinds_are_never_equal():
    alike = [
        *(moves.DrawTwo(), moves.Accept(), moves.Wait()),
        *(moves.Question(s.RED), moves.Push(s.RED)),
        *(moves.LayMeld(s.RED_4), moves.GiveUp(s.RED_4)),
        *(moves.Discard(s.R1), moves.DumpsterDive(s.R1), moves.Accuse(1)),
    ]
    assert all(one != other for one, other in combinations(alike, 2))


def test_a_move_cannot_be_changed():
    with pytest.raises(AttributeError):
        moves.Discard(s.R1).card = s.R2


def test_games_and_views_can_be_sent_to_another_process():
    game = s.played_out(3)
    assert pickle.loads(pickle.dumps(game)).view(0) == pickle.loads(pickle.dumps(game.view(0)))
