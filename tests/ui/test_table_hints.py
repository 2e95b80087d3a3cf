import subprocess
import sys
from random import Random

import pytest

from sleuthlab.breaking_point import Game, moves
from sleuthlab.breaking_point.bots import rookie
from sleuthlab.breaking_point.model.known import OTHER_DECK
from sleuthlab.breaking_point.reviewing import Hint, hint
from sleuthlab.ui import BreakingPoint
from sleuthlab.ui.breaking_point import seat
from sleuthlab.ui.breaking_point.words import estimate
from tests.breaking_point import staging as st
from tests.ui.driver import Driver
from tests.ui.test_table import play_out, press, saved_game, seated


def pointed_at(user):
    front = user.page.select_one("dialog") or user.page
    return [control["data-control"] for control in front.select("[data-coached]")]


@pytest.mark.slow
def test_chief_is_chosen_in_the_lobby_and_played_to_a_verdict(time):
    user = Driver(BreakingPoint())
    user.use("rival-chief")
    user.use("deal", {})
    assert user.page.select_one(".bp-who b").text == "Chief"
    user = seated(Game(seed=3), "chief")
    assert OTHER_DECK not in user.text
    play_out(user, time)
    assert "accused" in user.text
    assert user.notices == []


def test_a_hint_gives_the_move_its_reason_and_the_chance_and_plays_nothing(time):
    game = Game(seed=3)
    user = seated(game)
    saved, advice = user.screen.saved, hint(game.view(0))
    user.use("hint")
    time.pass_by(60)
    assert f"{advice.move} {advice.reason} {estimate(advice.chance)} estimated" in user.text
    assert user.screen.saved == saved
    user.use("draw")
    assert "estimated" not in user.text
    assert pointed_at(user) == []


def test_games_that_differ_only_in_secrets_get_the_same_hint():
    pages = set()
    for culprit, rival_hand in (1, (st.COP, st.TAMPER)), (16, (st.B1, st.G2)):
        secrets = {"rival_hand": rival_hand, "culprit": culprit}
        user = seated(st.drawn((st.R1, st.B2, st.G3), (st.RED_9,), upcard=st.G1, **secrets))
        user.use("hint")
        pages.add(user.screen.html)
    assert len(pages) == 1
    assert "estimated chance" in pages.pop()


@pytest.mark.parametrize(
    "script",
    [
        [moves.LayMeld(st.meld(st.R1, st.R2, st.WILD)), moves.Discard(st.DIVE)],
        [moves.Tamper(st.BLUE_7, st.B3)],
        [moves.DumpsterDive(st.G1)],
        [moves.Persuade(st.RED, -2), moves.Question(st.RED), moves.GiveUp(st.RED_4), moves.Wait()],
        [moves.Push(st.RED), moves.ReRoll()],
    ],
    ids=lambda script: type(script[0]).__name__,
)
def test_pressing_what_a_hint_points_at_makes_its_move(script, monkeypatch):
    hand = (st.R1, st.R2, st.WILD, st.RE_ROLL, st.DIVE, st.TAMPER, st.PERSUADE)
    melds = (st.RED_4, st.meld(st.R2, st.R3, st.R3))
    user = seated(st.drawn(hand, melds, rival_melds=(st.BLUE_7,), upcard=st.G1, rolls=(1, 6)))
    for move in script:
        monkeypatch.setattr(seat, "hint", lambda view, move=move: Hint(move, 0.5, "Trust me."))
        user.use("hint")
        for _ in range(5):
            if "Trust me." in user.text:
                # The prompt's own button finishes what a card or a room began.
                user.use(min(pointed_at(user), key=lambda key: key.startswith(("card", "room"))))
        assert saved_game(user).view(0).events[-1].move == move


def test_a_hint_to_accuse_points_at_the_face(monkeypatch):
    game = st.drawn((st.B1, st.G1), (st.RED_9, st.RED_5))
    user = seated(st.play(game, moves.Question(st.RED), moves.GiveUp(st.RED_5)))
    monkeypatch.setattr(seat, "hint", lambda view: Hint(moves.Accuse(11), 0.125, ""))
    user.use("hint")
    assert pointed_at(user) == ["accuse"]
    user.use("accuse")
    assert pointed_at(user) == ["suspect-11"]


def test_there_is_no_hint_in_the_guide_or_on_the_rivals_turn():
    user = Driver(BreakingPoint())
    user.use("guided")
    assert "hint" not in user.controls()
    user.use("skip-guide")
    assert "hint" in user.controls()
    assert "hint" not in seated(Game(seed=3, first=1)).controls()


def test_another_deck_is_owned_up_to_by_chief_a_hint_and_the_review():
    game = st.stacked(seed=1, box=st.box(dict.fromkeys(st.Card, 3)))
    assert OTHER_DECK in seated(game, "chief").text
    user = seated(game)
    assert OTHER_DECK not in user.text
    user.use("hint")
    assert OTHER_DECK in user.text
    rng = Random(1)
    while not game.over:
        game.play(rookie(game.view(game.to_move), rng))
    user = seated(game)
    press(user, "review-0 page-moves")
    assert OTHER_DECK in user.text


def test_numpy_waits_until_a_hint_is_asked_for():
    code = """
import sys
from sleuthlab.ui import BreakingPoint
from tests.ui.driver import Driver
user = Driver(BreakingPoint())
user.use("rival-sergeant"); user.use("first-0"); user.use("deal", {}); user.use("draw")
print("numpy" in sys.modules)
user.use("hint")
print("numpy" in sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["False", "True"]


def test_an_estimate_is_never_called_certain():
    assert [estimate(each) for each in (0, 0.304, 0.996)] == ["under 1%", "30%", "over 99%"]
