"""The review's accounts. Every test here holds whatever the model's weights are."""

import subprocess
import sys
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

from sleuthlab.breaking_point import Game, review
from sleuthlab.breaking_point.bots import rookie, sergeant
from sleuthlab.breaking_point.model import judge
from sleuthlab.breaking_point.model.known import OTHER_DECK
from sleuthlab.breaking_point.model.rows import FIELDS
from sleuthlab.breaking_point.moves import (
    Accept,
    Accuse,
    Discard,
    DrawTwo,
    GiveUp,
    LayMeld,
    Push,
    Question,
    ReRoll,
    TakeDiscard,
    Wait,
)
from sleuthlab.breaking_point.reviewing.moments import NOISE, key_moments
from sleuthlab.breaking_point.reviewing.worths import REAL_SHARE
from tests.breaking_point.staging import (
    B1,
    BLACK,
    BLUE,
    CULPRIT,
    G1,
    GREEN,
    ODD_BOXES,
    R1,
    RE_ROLL,
    RED,
    RED_4,
    RED_7,
    RED_9,
    box,
    drawn,
    play,
    played_out,
    stacked,
)


def finish(game, bots=(sergeant, sergeant)):
    rng = Random(0)
    while not game.over:
        game.play(bots[game.to_move](game.view(game.to_move), rng))
    return game


@pytest.fixture(scope="module")
def game():
    return finish(Game(1), (rookie, sergeant))


@pytest.fixture(scope="module")
def reviews(game):
    return review(game, 0), review(game, 1)


@pytest.fixture
def counts_clues(monkeypatch):
    """A judge with one idea: each clue that I lead by is worth ten points."""
    assert list(FIELDS)[-7] == "witnesses"

    def chances(rows):
        return [0.5 + 0.1 * (sum(row[-19:-6:4]) - sum(row[-20:-6:4])) for row in rows]

    monkeypatch.setattr(judge, "_network", chances)


def pushed(*rolls, hand=(B1, G1), then=()):
    """Seat 0 pushes from 3 short."""
    return finish(play(drawn(hand, [RED_4, RED_7], rolls=rolls), Push(RED), *then))


def broke_red(known, last):
    game = drawn([B1, G1], [RED_7, RED_9], broken=(known, ()))
    return finish(play(game, Question(RED), GiveUp(RED_7), last))


def check_accounts(found, game):
    assert found.result == {found.seat: 1, None: 0.5}.get(game.winner, 0)
    assert found.start + found.my_choices + found.rival_choices + found.luck == found.result
    assert found.my_choices <= 0 <= found.rival_choices
    assert [turn.number for turn in found.turns] == list(range(1, game.turn + 1))
    assert [m.move for m in found.moments] == [event.move for event in game.view(0).events]
    for chain in (found.turns, found.moments):
        assert [each.before for each in chain[1:]] == [each.after for each in chain[:-1]]
        assert all(0 <= each.before <= 1 for each in chain)
    for turn in found.turns:
        assert turn.before + turn.my_choices + turn.rival_choices + turn.luck == turn.after


def test_the_parts_add_up_exactly_for_both_seats(game, reviews):
    for found in reviews:
        check_accounts(found, game)
        assert found.known_deck


def test_my_choices_are_my_rivals_rival_choices(reviews):
    assert reviews[0].my_choices == pytest.approx(-reviews[1].rival_choices, abs=1e-4)
    assert reviews[0].my_choices < 0


def test_only_my_real_choices_get_a_verdict_and_only_clear_losses_are_mistakes(reviews):
    for m in reviews[0].moments:
        assert m.view.seat == 0
        assert bool(m.reason) == (m.played_worth is not None) == (len(m.view.legal_moves) > 1)
        if m.reason:
            assert m.choice == pytest.approx(m.played_worth - m.before, abs=1e-9)
            assert (m.better is not None) == (m.choice <= -NOISE)
            assert m.other in (None, *m.view.legal_moves) and m.other != m.move


def test_a_loaded_game_gets_the_same_review(game, reviews):
    assert review(Game.from_json(game.to_json()), 0) == reviews[0]


def test_a_review_leaves_the_game_as_it_was():
    game = pushed(6)
    saved = game.to_json()
    review(game, 0)
    assert game.to_json() == saved


@pytest.mark.parametrize("seat", [2, -1, "0", None, 0.0])
def test_a_bad_seat_is_refused(game, seat):
    with pytest.raises(ValueError, match="seats are 0 and 1"):
        review(game, seat)


def test_an_unfinished_game_is_refused():
    with pytest.raises(ValueError, match="Finish the game first"):
        review(Game(0), 0)


@pytest.mark.slow
@pytest.mark.parametrize("seat", [0, 1])
def test_the_dies_luck_averages_zero_over_its_faces_and_the_choice_ignores_it(counts_clues, seat):
    pushes = [review(pushed(roll), seat).moments[1] for roll in range(1, 7)]
    sign = -1 if seat else 1
    assert sum(m.dice for m in pushes) == pytest.approx(0, abs=1e-9)
    assert [sign * m.dice > 0 for m in pushes] == [False, False, True, True, True, True]
    assert len({m.choice for m in pushes}) == 1


def test_a_right_push_that_missed_is_an_unlucky_good_choice(counts_clues):
    assert review(pushed(1), 0).unlucky_good_choices[0].index == 1
    assert all(m.turn > 1 for m in review(pushed(6), 0).unlucky_good_choices)


def test_a_miss_put_right_by_a_re_roll_is_not_unlucky(counts_clues):
    game = pushed(1, 6, hand=(RE_ROLL, G1), then=(ReRoll(), Accept()))
    assert all(m.turn > 1 for m in review(game, 0).unlucky_good_choices)


def test_a_wild_guess_that_came_off_is_a_lucky_mistake(counts_clues):
    game = broke_red((), Accuse(CULPRIT))
    [guess] = review(game, 0).lucky_mistakes
    assert (guess.better, guess.played_worth, guess.guess) == (Wait(), 1 / 8, 7 / 8)
    theirs = review(game, 1).moments[-1]
    assert (theirs.choice, theirs.guess) == (pytest.approx(-guess.choice), -7 / 8)


def test_a_slip_costs_less_than_the_model_says_but_a_wild_guess_costs_it_all(reviews):
    slips = [m for m in reviews[0].moments if m.better and m.view.phase != "accuse"]
    guess = review(broke_red((), Accuse(CULPRIT)), 0).moments[-1]
    assert slips and 0.5 < REAL_SHARE < 0.9
    for moment, share in [*((slip, REAL_SHARE) for slip in slips), (guess, 1)]:
        worths = judge.assess(moment.view, moment.move).worths
        gap = worths[moment.move] - worths[moment.better]
        assert moment.choice == pytest.approx(share * gap, abs=1e-4)


def test_a_guess_is_judged_the_same_whether_it_was_right_or_wrong():
    right, wrong = (review(broke_red((), Accuse(n)), 0).moments[-1] for n in (CULPRIT, 12))
    assert (right.choice, right.reason) == (wrong.choice, wrong.reason)
    assert (right.guess, wrong.guess) == (7 / 8, -1 / 8)


def test_accusing_someone_who_does_not_fit_four_clues_is_all_choice():
    last = review(broke_red((BLUE, GREEN, BLACK), Accuse(1)), 0).moments[-1]
    assert (last.choice, last.luck, last.better) == (-1, 0, Accuse(CULPRIT))


def test_a_draw_of_two_hundred_turns_with_another_deck():
    game = stacked(box=box({R1: 20}), seed=0)
    while not game.over:
        play(game, TakeDiscard(), Discard(R1))
    found = review(game, 1)
    check_accounts(found, game)
    assert (found.result, len(found.turns), found.known_deck) == (0.5, 200, False)
    assert "You drew on turn 200" in str(found) and OTHER_DECK in str(found)


@pytest.mark.parametrize("odd", ODD_BOXES[1:4])
def test_random_play_with_an_odd_deck_adds_up(odd):
    game = played_out(0, accuse=1, box=odd)
    check_accounts(review(game, 0), game)


def choice(like, turn, margin, move, other):
    better = other if margin <= -NOISE else None
    worths = {"played_worth": 0.5, "other_worth": 0.5 - margin}
    return replace(like, index=turn, turn=turn, move=move, other=other, better=better, **worths)


def test_key_moments_are_the_biggest_different_slips_costliest_first(reviews):
    slips = [
        (1, -0.05, TakeDiscard(), DrawTwo()),
        (3, -0.30, Discard(B1), LayMeld(RED_7)),
        (3, -0.25, DrawTwo(), TakeDiscard()),
        (5, -0.29, Discard(G1), LayMeld(RED_9)),
        (11, -0.28, Discard(G1), LayMeld(RED_7)),
        (13, -0.10, Push(RED), Discard(B1)),
        (15, -0.03, Accuse(1), Wait()),
        (17, 0.40, Question(RED), Discard(B1)),
    ]
    picked = key_moments([choice(reviews[0].moments[0], *slip) for slip in slips])
    assert [(m.turn, m.move, m.points) for m in picked] == [
        (3, Discard(B1), -30),
        (13, Push(RED), -10),
        (1, TakeDiscard(), -5),
    ]


def test_in_a_clean_game_the_key_moments_are_the_choices_that_gained_most(reviews):
    good = [
        (1, 0.03, DrawTwo(), TakeDiscard()),
        (3, 0.20, LayMeld(RED_7), Discard(B1)),
        (5, -0.01, Discard(G1), Discard(B1)),
        (7, 0.10, Push(RED), Discard(B1)),
        (9, 0.15, Wait(), Accuse(1)),
    ]
    picked = key_moments([choice(reviews[0].moments[0], *each) for each in good])
    assert [m.turn for m in picked] == [3, 9, 7]


def test_a_review_shows_itself_as_text_and_in_a_notebook(reviews):
    found = reviews[0]
    page = ElementTree.fromstring(f"<div>{found._repr_html_().replace('<br>', ' ')}</div>")
    assert len(page.find(".//{*}polyline").get("points").split()) == len(found.turns) + 1
    assert len(found.key_moments) == 3
    for moment in found.key_moments:
        assert str(moment.reason) in str(found) and str(moment.reason) in "".join(page.itertext())
    assert len(repr(found)) < 80


def test_importing_the_review_does_not_load_numpy():
    code = "import sys, sleuthlab.breaking_point.reviewing; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
