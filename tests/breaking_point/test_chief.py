"""The win-chance model, and the bot that plays by it."""

import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest

from sleuthlab.breaking_point import Game, duel
from sleuthlab.breaking_point.bots import chief, rookie, sergeant
from sleuthlab.breaking_point.model import network, weights
from sleuthlab.breaking_point.model.features import as_rows
from sleuthlab.breaking_point.model.judge import assess, assess_all, play_out
from sleuthlab.breaking_point.model.known import knows
from sleuthlab.breaking_point.model.rows import row
from sleuthlab.breaking_point.model.sight import Sight, seen_in_hand
from sleuthlab.breaking_point.model.training import fitting, selfplay
from sleuthlab.breaking_point.moves import (
    Accept,
    Accuse,
    Discard,
    DrawTwo,
    ForceReRoll,
    GiveUp,
    Push,
    Question,
    ReRoll,
    TakeDiscard,
    Tamper,
)
from sleuthlab.breaking_point.state import MAX_TURNS
from sleuthlab.data import DataError
from tests.breaking_point import staging as s
from tests.breaking_point.test_view import with_other_secrets

THREE_CLUES = (s.BLUE, s.GREEN, s.BLACK)


def move_of(game):
    return chief(game.view(game.to_move), Random(0))


def test_games_that_differ_only_in_secrets_get_the_same_move():
    rng, differed = Random(0), 0
    for seed in range(6):
        held = Counter(Game(seed).view(1).hand)
        for game in s.positions(Game(seed), seed):
            held &= Counter(game.view(1).hand)
            if game.over or any(event.reshuffled for event in game.view(0).events):
                break
            if game.to_move == 0 and rng.random() < 0.3:
                twin = with_other_secrets(game, 0, held, rng)
                assert move_of(twin) == move_of(game)
                differed += twin.view(1) != game.view(1)
    assert differed > 30


def test_it_remembers_only_cards_that_the_rival_really_holds():
    remembered = 0
    for seed in range(10):
        for game in s.positions(Game(seed), seed):
            known = Counter(seen_in_hand(1, game.view(0).events))
            assert known <= Counter(game.view(1).hand)
            remembered += known.total()
    assert remembered > 100


def test_it_remembers_what_was_taken_or_handed_back_until_it_is_seen_to_go():
    game = s.staged([s.TAMPER, s.G1], rival_hand=[s.B1], rival_melds=[s.RED_7], deck=[s.G2, s.G3])
    s.play(game, DrawTwo(), Tamper(s.RED_7, s.R3), Discard(s.G1), TakeDiscard())
    assert seen_in_hand(1, game.view(0).events) == (s.R2, s.R2, s.G1)
    game.play(Discard(s.R2))
    assert seen_in_hand(1, game.view(0).events) == (s.R2, s.G1)


@pytest.mark.parametrize("box", [None, *s.ODD_BOXES], ids=range(1 + len(s.ODD_BOXES)))
def test_with_any_deck_any_move_can_be_judged_and_the_deck_is_known_or_not(box):
    rng, moments = Random(0), []
    for game, _ in zip(s.positions(s.stacked(seed=1, box=box), 1), range(120), strict=False):
        views = game.view(0), game.view(1)
        moments += [(view, rng.choice(view.legal_moves or [None])) for view in views]
    for (view, move), judged in zip(moments, assess_all(moments), strict=True):
        assert 0 <= judged.chance <= 1 + 1e-9
        assert set(judged.worths) <= set(view.legal_moves)
        assert move is None or move in judged.worths
    assert knows(moments[0][0]) == (box is None)


def test_no_colour_is_special():
    def chance(cards, melds):
        return assess(s.staged(cards, melds, upcard=s.COP).view(0)).chance

    red, blue = chance([s.R1, s.R3], [s.RED_7]), chance([s.B1, s.B3], [s.BLUE_7])
    assert red == pytest.approx(blue, abs=1e-5)


def test_a_push_is_worth_the_average_of_the_six_rolls():
    def position(roll):
        return s.drawn([s.G1, s.RE_ROLL, s.B2], [s.RED_7, s.RED_4], rival_hand=[s.G2], rolls=[roll])

    after = [assess(s.play(position(roll), Push(s.RED)).view(0)).chance for roll in range(1, 7)]
    assert assess(position(1).view(0)).worths[Push(s.RED)] == pytest.approx(np.mean(after))
    assert after[0] == after[1] < after[2] < after[5] + 1e-9


def test_it_takes_a_sure_fourth_clue_and_names_the_culprit():
    game = s.drawn([s.G1, s.B1], [s.RED_7, s.RED_9], broken=(THREE_CLUES, ()))
    assert move_of(game) == Question(s.RED)
    s.play(game, Question(s.RED), GiveUp(s.RED_7))
    assert move_of(game) == Accuse(s.CULPRIT)


def test_it_reacts_to_a_roll_that_would_decide_the_game():
    def pushed(roll):
        hands = {"rival_hand": [s.COP], "broken": (THREE_CLUES, THREE_CLUES), "rolls": [roll]}
        return s.play(s.drawn([s.RE_ROLL, s.G1], [s.RED_9], **hands), Push(s.RED))

    assert (move_of(pushed(1)), move_of(pushed(6))) == (ReRoll(), ForceReRoll())
    assert Accept() in pushed(1).legal_moves()


def test_a_rival_who_had_every_clue_and_did_not_accuse_can_still_be_beaten():
    game = s.staged([s.G1], [s.RED_9, s.RED_7], broken=(THREE_CLUES, (s.RED, *THREE_CLUES)))
    assert assess(game.view(0)).chance > 0.9 and assess(game.view(1)).chance < 0.2


def test_on_the_last_turn_it_prefers_any_chance_to_a_draw():
    game = s.staged([s.G1], rival_hand=[s.G2], rival_melds=[s.RED_9], broken=((), THREE_CLUES))
    while game.turn < MAX_TURNS:
        s.pass_turn(game)
    game.play(DrawTwo())
    worths = assess(game.view(1)).worths
    assert {worth for move, worth in worths.items() if isinstance(move, Discard)} == {0.5}
    assert worths[Push(s.RED)] > 0.5


@pytest.mark.slow
def test_chief_beats_rookie_nearly_always():
    assert duel(chief, rookie, games=10).wins >= 9


@pytest.mark.slow
def test_the_shipped_weights_beat_sergeant_by_a_clear_margin():
    assert duel(chief, sergeant, games=400, seed=4).interval[0] > 0.58


def test_games_played_out_together_all_end_in_an_accusation():
    play_out(games := [Game(seed) for seed in range(5)], Random(0))
    assert all(game.winner is not None for game in games)


def test_the_gradients_match_a_small_change_in_each_weight():
    rng = np.random.default_rng(0)
    fresh = {name: array.astype(float) for name, array in fitting.fresh(rng).items()}
    rows = as_rows([row(Sight.of(Game(seed).view(0))) for seed in range(4)])
    targets = rng.random(len(rows))

    def loss(changed):
        chance = network.forward(fresh | changed, rows).chance
        return -np.mean(targets * np.log(chance) + (1 - targets) * np.log(1 - chance))

    for name, slope in fitting.gradients(fresh, rows, targets).items():
        nudge = rng.normal(0, 1e-7, slope.shape)
        change = loss({name: fresh[name] + nudge}) - loss({})
        assert change == pytest.approx((slope * nudge).sum(), rel=1e-3), name


def test_self_play_repeats_from_its_seeds():
    one, other = (selfplay.play(weights.trained(), range(2)) for _ in range(2))
    assert all(map(np.array_equal, one, other))


@pytest.mark.slow
def test_the_training_command_writes_the_same_weights_from_the_same_seed(tmp_path):
    command = [sys.executable, "-m", "sleuthlab.breaking_point.model.training", "--games=128"]
    for name in "ab":
        subprocess.run([*command, tmp_path / f"{name}.npz"], check=True)
    one, other = (np.load(tmp_path / f"{name}.npz") for name in "ab")
    assert set(one) == set(weights.trained())
    assert all(np.array_equal(one[name], other[name]) for name in one)


@pytest.mark.parametrize("content", [b"", b"text", None], ids=["empty", "text", "other arrays"])
def test_a_weights_file_that_is_not_the_model_is_named(content, tmp_path, monkeypatch):
    (file := tmp_path / "lesson_data" / weights.FILE).parent.mkdir()
    np.savez(file, colour=np.zeros((2, 2))) if content is None else file.write_bytes(content)
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    with pytest.raises(DataError, match="not this version's model"):
        weights.trained.__wrapped__()
