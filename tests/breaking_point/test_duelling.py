import io
import sys
import traceback
from functools import partial

import numpy as np
import pytest
from scipy import stats

from sleuthlab.breaking_point import duel
from sleuthlab.breaking_point.bots import options, rookie, sergeant
from sleuthlab.breaking_point.duelling import Score, play_games
from sleuthlab.breaking_point.moves import Accuse, Discard

NAMES = ("rookie", "rookie")


def idle(view, rng):
    return (options(view, "discard") or view.legal_moves)[0]


def wrong_guess(view, rng):
    fitting = {suspect.number for suspect in view.candidates}
    return next(move for move in options(view, "accuse") if move.suspect_number not in fitting)


def complaint(bot, other=rookie):
    with pytest.raises(ValueError) as caught:
        duel(bot, other, 5, seed=3)
    return caught.value


def test_seats_alternate_and_no_deal_comes_twice_even_with_the_next_seed():
    starts = []

    def watcher(view, rng):
        if not any(event.seat == view.seat for event in view.events):
            starts.append((view.seat, view.hand, view.discards))
        return rookie(view, rng)

    for seed in 0, 1:
        duel(watcher, rookie, 10, seed)
    assert [seat for seat, *_ in starts] == [0, 1] * 10
    assert len({hand for _, hand, _ in starts}) == 20


def test_a_seed_repeats_the_score_however_the_games_are_sliced():
    whole = duel(rookie, rookie, 12, seed=5)
    slices = [
        play_games((rookie, rookie), NAMES, 5, part) for part in ([12, 3], [1, 2], range(4, 12))
    ]
    assert sum(slices, Score(NAMES)) == whole
    assert duel(rookie, rookie, 12, seed=6) != whole


def test_wins_belong_to_the_first_bot_in_either_seat_and_draws_to_neither():
    hasty = rookie.but(accuse=wrong_guess)
    scores = duel(idle, hasty, 4), duel(hasty, idle, 4), duel(idle, idle, 2)
    assert [(s.wins, s.losses, s.draws) for s in scores] == [(4, 0, 0), (0, 4, 0), (0, 0, 2)]
    assert scores[2].verdict == "unclear"


def test_the_interval_is_wilsons_on_wins_out_of_all_games():
    expected = stats.binomtest(18, 30).proportion_ci(method="wilson")
    assert Score(NAMES, 18, 9, 3).interval == pytest.approx(expected)


def test_a_score_prints_as_a_table_with_a_verdict():
    assert repr(Score(("mine", "rookie"), 18, 11, 1)).splitlines() == [
        "mine against rookie, 30 games",
        "  Wins   18   60.0%",
        "  Losses 11   36.7%",
        "  Draws   1    3.3%",
        "95% interval for the share of wins: 42.3% to 75.4%",
        "Not sure yet: luck alone could explain this score.",
    ]
    assert "mine is stronger" in str(Score(("mine", "rookie"), 25, 5))
    assert "rookie is stronger" in str(Score(("mine", "rookie"), 5, 25))


def test_any_callable_will_do():
    class Copycat:
        def __call__(self, view, rng):
            return rookie(view, rng)

    bots = (lambda view, rng: rookie(view, rng)), Copycat(), partial(rookie)
    scores = [duel(bot, rookie, 2) for bot in bots]
    assert [score.names[0] for score in scores] == ["the lambda", "Copycat", "rookie"]
    assert len({(score.wins, score.turns) for score in scores}) == 1


def test_the_bar_shows_on_a_terminal_and_nowhere_else(capsys, monkeypatch):
    duel(rookie, rookie, 2)
    assert capsys.readouterr() == ("", "")

    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", Terminal())
    duel(rookie, rookie, 2)
    assert "0 of 2 games" in sys.stderr.getvalue()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("rookie", rookie), "the first bot must be a function.*Leave off the quotes"),
        ((rookie, lambda view: 0), r"the second bot must take two arguments"),
        ((rookie, rookie, 0), "games must be at least 1"),
        ((rookie, rookie, 10**9), "games must be at most 1,000,000"),
        ((rookie, rookie, 2.5), "games must be a whole number"),
        ((rookie, rookie, 2, "x"), "seed must be a whole number"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        duel(*arguments)


def test_a_bot_that_raises_is_shown_its_own_line_the_position_and_the_moves():
    seen = []

    def purple(view, rng):
        seen.append(view)
        return view.gap("purple")

    error = complaint(rookie, sergeant.but(discard=purple, name="Fido"))
    words, [view] = " ".join(str(error).split()), seen
    assert words.startswith(f"Fido went wrong in game 1 (seed 3), on turn {view.turn}.")
    line = purple.__code__.co_firstlineno + 2
    assert f'line {line} of test_duelling.py: return view.gap("purple")' in words
    assert f"Hand: {', '.join(map(str, view.hand))}" in words
    assert all(str(move) in words for move in view.legal_moves)
    assert "".join(traceback.format_exception(error)).count("sleuthlab/breaking_point") == 1
    assert error._render_traceback_() == str(error).splitlines()


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "Is a `return` missing?"),
        ("draw", "It returned 'draw', which is not one of the legal moves"),
        (np.zeros(3), "It returned array"),
        (Discard("ace"), "which is not one of the legal moves"),
        (Accuse(1), "which is not legal now. You can accuse only straight after"),
    ],
    ids=["none", "text", "array", "malformed", "illegal"],
)
def test_a_bad_answer_is_traced_to_the_line_that_returned_it(answer, cause):
    def wayward(view, rng):
        if rng.random() < 0.1:
            return answer
        return rookie(view, rng)

    words = str(complaint(wayward))
    assert cause in words
    assert "\n    return answer\n" in words


def test_a_bot_cannot_end_the_program_and_namesakes_are_told_apart():
    words = str(complaint(lambda view, rng: rookie(view, rng), lambda view, rng: sys.exit()))
    assert words.startswith("the lambda (the second bot) went wrong")
    assert "It raised SystemExit\n" in words
