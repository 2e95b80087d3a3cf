"""A move that the guide forced is no choice, and its cards and rolls are no luck."""

from functools import cache
from random import Random

import pytest

from sleuthlab.breaking_point import Game, guide, review
from sleuthlab.breaking_point.bots import chief, rookie
from sleuthlab.breaking_point.moves import DrawTwo
from sleuthlab.breaking_point.reviewing.script import scripted_moves
from sleuthlab.course.lessons.push_or_wait.calls import calls_in
from tests.breaking_point.staging import play
from tests.breaking_point.test_review import check_accounts, finish

WHOLE = len(guide.STEPS)


@cache
def guided(steps=WHOLE):
    """The guide is obeyed for so many moves, and the next is a different one."""
    game = play(guide.guided_game(seed=5), *(step.move for step in guide.STEPS[:steps]))
    if steps < WHOLE:
        others = [move for move in game.legal_moves() if move != guide.STEPS[steps].move]
        game.play(others[-1])
    return finish(game, (rookie, rookie))


@pytest.mark.parametrize("seat", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_nothing_is_charged_or_credited_until_the_player_takes_over(seat):
    game = Game.from_json(guided().to_json())
    found = review(game, seat)
    check_accounts(found, game)
    forced, free = found.moments[:WHOLE], found.moments[WHOLE:]
    assert all(m.scripted and not m.was_choice and not m.reason for m in forced)
    assert {(m.choice, m.dice, m.cards, m.guess) for m in forced} == {(0, 0, 0, 0)}
    assert found.start == free[0].before
    assert not any(m.scripted for m in free) and any(m.was_choice for m in free)
    assert [turn.number for turn in found.turns if turn.scripted] == [1, 2, 3, 4, 5]
    shown = (*found.key_moments, *found.lucky_mistakes, *found.unlucky_good_choices)
    assert shown and all(m.index >= WHOLE for m in shown)
    assert "The guide's moves were not your choices" in str(found)


@pytest.mark.slow
def test_the_best_play_after_the_guide_costs_nothing():
    game, rng = play(guide.guided_game(seed=1), *(step.move for step in guide.STEPS)), Random(1)
    while not game.over:
        game.play(chief(game.view(game.to_move), rng))
    found = review(game, 0)
    assert (found.my_choices, found.rival_choices) == pytest.approx((0, 0), abs=1e-4)


@pytest.mark.parametrize("steps", [0, 1, 5, 8, 13, 18])
def test_a_skipped_guide_ends_at_the_first_move_of_ones_own(steps):
    assert scripted_moves(guided(steps)) == steps


@pytest.mark.slow
def test_a_choice_made_after_skipping_the_guide_is_judged():
    found = review(guided(1), 0)
    check_accounts(found, guided(1))
    assert found.moments[0].scripted and found.moments[1].was_choice
    assert not found.turns[0].scripted


def test_an_ordinary_game_that_opens_with_the_same_move_has_no_guide():
    assert scripted_moves(finish(play(Game(1), DrawTwo()), (rookie, rookie))) == 0


def test_lesson_6_sorts_none_of_the_guides_pushes_and_waits():
    turns = [call.turn for call in calls_in(guided(), 0)]
    assert turns and min(turns) > 5
