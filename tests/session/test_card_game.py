"""Breaking Point's pace, passes and undo, the same on one screen and in a room."""

from random import Random

import pytest

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.moves import Accept, DrawTwo, LayMeld, Push
from sleuthlab.classroom.games.breaking_point import opening_of
from sleuthlab.refusal import Refused
from tests.breaking_point.staging import B1, G1, G2, G3, R1, R2, RED, RED_4, RED_9, staged
from tests.session.tables import seated


def at(store, game, kinds):
    return seated(store, "breaking_point", opening_of(game), kinds)


def move(table, seat, *moves):
    for each in moves:
        table.send(seat, lambda play, each=each: play.move(seat, each, play.entries))


def undo(table, seat):
    table.send(seat, lambda play: play.undo(seat, table.session.conditions, play.entries))


def pushing(roll):
    """Seat 0 is 5 short in the red room."""
    return staged([G1], [RED_9], [B1], deck=(G2, G3), rolls=[roll])


def melding():
    return staged([R1, R1, R2], [RED_9], [B1], deck=(G1, G2), rolls=[1])


def test_the_computer_moves_one_move_at_a_time(store):
    table = at(store, Game(seed=1, first=1), "pc")
    table.wait(1)
    assert not table.log
    table.wait(0.2)
    assert len(table.log) == 1
    table.wait(60)
    assert table.play.game.to_move == 0 and all(e.startswith("computer ") for e in table.log)


@pytest.mark.parametrize(("roll", "asked"), [(6, 1), (1, 0)])
def test_between_two_people_a_pass_waits_for_a_player_with_no_card(store, roll, asked):
    table = at(store, pushing(roll), "pp")
    move(table, 0, DrawTwo(), Push(RED))
    table.wait(60)
    assert table.log[-1] == "person Push red" and table.play.waiting_for() == [asked]
    assert table.play.game.legal_moves() == (Accept(),)


def test_against_the_computer_a_pass_with_no_choice_goes_by_itself(store):
    table = at(store, pushing(1), "pc")
    move(table, 0, DrawTwo(), Push(RED))
    table.wait(2)
    assert table.log[-1] == "person Push red"
    table.wait(0.3)
    assert table.log[-1] == "computer Accept"


def test_a_move_out_of_turn_or_for_an_earlier_screen_is_refused(store):
    table = at(store, melding(), "pp")
    with pytest.raises(Refused, match="Wait for your rival"):
        move(table, 1, DrawTwo())
    move(table, 0, DrawTwo())
    with pytest.raises(Refused, match="moved on"):
        table.send(0, lambda play: play.move(0, LayMeld(RED_4), 0))
    assert table.log == ["person DrawTwo"]


def test_a_meld_can_be_taken_back_but_not_a_draw_or_past_a_roll(store):
    table = at(store, melding(), "pc")
    move(table, 0, DrawTwo())
    before = table.play.game.view(0)
    move(table, 0, LayMeld(RED_4))
    undo(table, 0)
    assert table.play.game.view(0) == before
    with pytest.raises(Refused, match="cannot be taken back"):
        undo(table, 0)
    move(table, 0, LayMeld(RED_4), Push(RED))
    with pytest.raises(Refused, match="cannot be taken back"):
        undo(table, 0)


def test_a_meld_stands_once_a_rival_has_seen_it_on_their_own_screen(store):
    table = at(store, melding(), "pp")
    move(table, 0, DrawTwo(), LayMeld(RED_4))
    assert table.play.can_undo(0, table.session.conditions) is not table.in_room


@pytest.mark.slow
def test_the_same_moves_give_the_same_game_on_both_stores(school):
    def log(store):
        table, rng = at(store, Game(seed=3), "pc"), Random(3)
        while not table.play.over:
            move(table, 0, rng.choice(table.play.game.legal_moves()))
            table.wait(60)
        return table.log

    assert log(None) == log(school)
