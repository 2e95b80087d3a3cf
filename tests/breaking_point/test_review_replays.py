"""Replaying a moment from what one seat knew."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from sleuthlab.breaking_point import Game, IllegalMove
from sleuthlab.breaking_point.model import judge
from sleuthlab.breaking_point.moves import (
    Accuse,
    Discard,
    DrawTwo,
    GiveUp,
    Push,
    Question,
    TakeDiscard,
    Wait,
)
from sleuthlab.breaking_point.reviewing import Replays
from sleuthlab.breaking_point.reviewing.redeal import redeals
from tests.breaking_point.staging import (
    B1,
    B3,
    BLACK,
    BLUE,
    COP,
    G1,
    GREEN,
    ODD_BOXES,
    R1,
    RED,
    RED_7,
    RED_9,
    box,
    drawn,
    play,
    positions,
    stacked,
    staged,
)


def dealt(view, count):
    return list(islice(redeals(view, Random(0)), count))


def on_three_clues(**secrets):
    game = drawn([B1, G1], [RED_7, RED_9], broken=((BLUE, GREEN), (BLACK,)), upcard=R1, **secrets)
    return play(game, Question(RED), GiveUp(RED_7)).view(0)


@pytest.mark.parametrize("odd", [None, *ODD_BOXES])
def test_a_fresh_deal_looks_the_same_from_the_seat(odd):
    for game in islice(positions(stacked(seed=3, box=odd), 3, accuse=0), 0, 400, 7):
        if not game.over:
            view = game.view(game.to_move)
            assert dealt(view, 1)[0].view(view.seat) == view


def test_the_culprit_is_any_who_fits_and_the_rivals_clues_follow():
    games = dealt(on_three_clues(), 60)
    assert {(game._state.culprit.number, str(game.view(1).clues[0])) for game in games} == {
        (11, "no glasses"),
        (12, "glasses"),
    }


def test_the_rival_keeps_what_they_were_seen_to_take_and_the_rest_is_fresh():
    game = play(staged([G1], rival_hand=[B1, B3], upcard=COP, first=1), TakeDiscard(), Discard(B1))
    hands = {each.view(1).hand for each in dealt(game.view(0), 100)}
    assert all(COP in hand for hand in hands)
    assert len(hands) > 10


def test_the_rolls_are_fresh_even_if_the_real_ones_were_stacked():
    view = drawn([B1, G1], [RED_9], rolls=[6]).view(0)
    rolls = {play(game, Push(RED)).view(0).attempt.rolls[0] for game in dealt(view, 60)}
    assert rolls == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("seed", range(6))
def test_after_a_reshuffle_the_deck_holds_only_cards_that_went_into_it(seed):
    game = stacked(seed=seed)
    upcard = Counter(game.view(0).discards)
    next(each for each in positions(game, seed, accuse=0) if each._state.shuffles)
    drawer = game.view(game.to_move)
    real = Counter(game._state.deck)
    assert all(
        (Counter(each._state.deck) - real - upcard).total() <= 1 for each in dealt(drawer, 20)
    )
    shuffled = Counter(game._state.shuffles[0])
    for each in dealt(game.view(1 - game.to_move), 20):
        # The events do not name the first upcard, so one card may stand in for it.
        assert (Counter(each._state.deck) - shuffled).total() <= 1


def test_games_that_differ_only_in_secrets_replay_alike():
    results = []
    for secrets in ({"culprit": 11, "rival_hand": [COP]}, {"culprit": 12, "rival_hand": [B3]}):
        replays = Replays(on_three_clues(**secrets), (Accuse(11), Wait()), seed=1)
        replays.run(8)
        results.append(replays.wins)
    assert results[0] == results[1]
    assert 0 < results[0][0] < 8


def test_each_pair_shares_its_deal_and_there_are_at_most_a_thousand():
    replays = Replays(on_three_clues(), (Accuse(11), Accuse(12)), seed=0)
    replays.run(7)
    assert sum(replays.wins) == replays.done == 7
    replays.run(5000)
    assert sum(replays.wins) == replays.done == 1000
    assert 440 < replays.wins[0] < 560
    assert replays.draws == (0, 0)
    assert replays.sole_wins == replays.wins


def test_a_pair_that_both_moves_won_is_a_sole_win_for_neither():
    replays = Replays(on_three_clues(), (Accuse(11), Accuse(11)), seed=0)
    replays.run(60)
    assert min(replays.wins) > 0
    assert replays.sole_wins == (0, 0)


def test_each_pair_shares_its_rolls(monkeypatch):
    rolls = []
    monkeypatch.setattr(
        judge, "play_out", lambda games, _: rolls.extend(g._state.rolls for g in games)
    )
    Replays(drawn([B1, G1], [RED_9]).view(0), (Push(RED), Push(RED)), seed=0).run(20)
    assert rolls[:20] == rolls[20:] and len(set(rolls)) > 1


def test_draws_are_counted_apart():
    game = stacked(box=box({R1: 20}), seed=0)
    while game.turn < 200:
        play(game, TakeDiscard(), Discard(R1))
    replays = Replays(game.view(game.to_move), (DrawTwo(), TakeDiscard()), seed=0)
    replays.run(3)
    assert (replays.wins, replays.draws) == ((0, 0), (3, 3))


def test_a_move_that_cannot_be_made_and_a_bad_count_are_refused():
    view = Game(0).view(0)
    with pytest.raises(IllegalMove):
        Replays(view, (DrawTwo(), Push(RED)), seed=0)
    with pytest.raises(ValueError, match="count"):
        Replays(view, (DrawTwo(), TakeDiscard()), seed=0).run(-1)
