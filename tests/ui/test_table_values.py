"""The card table, given a game or a rival, and read from the next cell."""

from copy import copy

import pytest
from ipywidgets import interactive, link
from traitlets import TraitError

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.bots import options, rookie, sergeant
from sleuthlab.breaking_point.match import Match, Seating
from sleuthlab.breaking_point.moves import Accuse, DrawTwo
from sleuthlab.ui import BreakingPoint
from tests.ui.driver import Driver


def puzzle(**changes):
    position = {"hand": "red 1 1 1, blue 2", "deck": "green 1 2", "melds": "red 3 3 3", "seed": 1}
    return Game.position(**position | changes)


def rival_wins():
    """Seat 0 never gets a move."""
    clues = "red, blue, green, black"
    return puzzle(
        first=1, rival_clues=clues, rival_melds="blue 3 3 3, blue 1 1 2", markers={"blue": 10}
    )


def moves(game):
    return [row["move"] for row in game.history]


def test_each_move_and_each_undo_is_observed(time):
    user, heard = Driver(BreakingPoint(puzzle(), rival=rookie)), []
    user.screen.observe(lambda change: heard.append(change.new), "game")
    user.use("draw")
    user.use("rules")
    user.use("dialog-close")
    user.use(user.controls("lay")[0])
    user.use("undo")
    assert [len(game.history) for game in heard] == [1, 2, 1]
    user.use("card-blue_2-0")
    user.use("discard")
    time.pass_by(60)
    assert [len(game.history) for game in heard[3:]] == list(range(2, len(heard) - 1))
    assert heard[-1] is user.screen.game and heard[-1].turn == 3


def test_two_tables_and_the_notebook_each_have_their_own_copy():
    game = puzzle()
    one, other = Driver(BreakingPoint(game)), Driver(BreakingPoint(game))
    one.use("draw")
    assert [len(each.history) for each in (one.screen.game, other.screen.game, game)] == [1, 0, 0]
    other.screen.game.play(DrawTwo())
    other.use("draw")
    assert moves(other.screen.game) == moves(one.screen.game) and not other.notices


def test_setting_a_game_seats_it_even_if_it_came_from_the_table():
    user = Driver(BreakingPoint(puzzle()))
    user.use("draw")
    game = user.screen.game
    game.play(options(game.view(0), "meld")[0])
    for _ in range(2):
        user.screen.game = game
        assert len(user.controls("card-")) == 3
        user.screen.game = puzzle()
        assert "draw" in user.controls()


def test_an_observer_may_seat_another_game():
    user = Driver(table := BreakingPoint(puzzle()))
    after = puzzle(hand="blue 1")
    table.observe(lambda change: change.new.history and setattr(table, "game", after), "game")
    user.use("draw")
    assert table.game.to_json() == after.to_json() and not user.notices
    assert "draw" in user.controls()


def test_a_puzzle_is_played_again_from_its_position_and_can_be_reviewed(time):
    user = Driver(BreakingPoint(game := rival_wins(), rival=sergeant))
    time.pass_by(60)
    assert "Sergeant wins!" in user.text
    finished = user.screen.game
    user.use("again")
    assert user.screen.game.to_json() == game.to_json()

    user = Driver(BreakingPoint(finished))
    user.use("review-0")
    time.pass_by(60)
    for page in user.controls("page-"):
        user.use(page)
    assert user.controls("page-") and not user.notices
    user.screen.game = finished
    user.use("again")
    assert user.screen.game.to_json() == game.to_json()


def test_a_game_under_way_starts_again_where_it_was_given():
    (game := puzzle()).play(DrawTwo())
    user = Driver(BreakingPoint(game))
    user.use(user.controls("lay")[0])
    user.use("menu")
    assert "does not keep it" in user.text
    user.use("restart")
    assert moves(user.screen.game) == moves(game)


def test_a_bot_of_ones_own_plays_under_its_name_in_every_deal(time):
    def slow_coach(view, rng):
        asked.append(view.seat)
        return rookie(view, rng)

    asked, user = [], Driver(BreakingPoint(puzzle(first=1), rival=slow_coach))
    time.pass_by(60)
    assert set(asked) == {1} and user.screen.game.to_move == 0
    for key in ("menu", "new-game", "replace-yes"):
        user.use(key)
    assert "Slow coach" in user.text and not user.screen.game.view(0).melds
    assert BreakingPoint(rival=slow_coach).game.turn == 1


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view, rng: 1 / 0, "It raised ZeroDivisionError: division by zero"),
        (lambda view, rng: None, "Is a `return` missing?"),
        (lambda view, rng: Accuse(1), "which is not legal now"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_and_the_game_can_go_on(bot, cause, time):
    user = Driver(BreakingPoint(puzzle(first=1, rival_hand="Dumpster Dive"), rival=bot))
    time.pass_by(60)
    assert "Your bot could not move" in user.text and cause in user.text
    assert "test_table_values.py" in user.text and "Dumpster" not in user.screen.html
    user.use("hand-over")
    time.pass_by(60)
    assert user.screen.game.to_move == 0 and "Chief" in user.text


def test_bad_arguments_are_named():
    with pytest.raises(TraitError, match="game must be a Game, not 3"):
        BreakingPoint(3)
    with pytest.raises(TraitError, match="game must be a Game, not None"):
        BreakingPoint(puzzle()).game = None
    with pytest.raises(TraitError, match="rival must be a bot or \"friend\", not 'Ana'"):
        BreakingPoint(rival="Ana")
    with pytest.raises(TypeError, match="rival must take two arguments"):
        BreakingPoint(rival=len)
    with pytest.raises(TypeError, match="no argument called 'bot'"):
        BreakingPoint(bot=rookie)


@pytest.mark.parametrize(
    ("rival", "secrets"),
    [
        (rookie, [{"rival_hand": "blue 1 1"}, {"rival_hand": "green 3 3", "deck": "red 2 2"}]),
        ("friend", [{"hand": "blue 1", "clues": "red"}, {"hand": "green 3", "clues": "red"}]),
    ],
)
def test_games_that_differ_only_in_secrets_send_the_same(rival, secrets):
    def sent(game):
        table = Driver(BreakingPoint(game, rival)).screen
        return table.get_state() | {"layout": None}, table._repr_svg_()

    fixed = {"discards": "blue 3"}
    assert sent(puzzle(culprit=1, **fixed, **secrets[0])) == sent(
        puzzle(culprit=16, **fixed, **secrets[1])
    )


def test_the_app_gives_the_kept_game_and_a_set_one_does_not_replace_that():
    kept = Game(seed=2)
    kept.play(DrawTwo())
    stored = Match(copy(kept), Seating("rookie")).to_json()
    assert Driver(BreakingPoint(), stored).screen.game.to_json() == kept.to_json()

    table = BreakingPoint()
    link((table, "game"), (follower := BreakingPoint(), "game"))
    assert table.game is None
    table.game = puzzle()
    user = Driver(table, stored)
    user.use("draw")
    assert len(follower.game.view(0).hand) == 6 and table.saved == stored
    for key in ("menu", "new-game", "resume"):
        user.use(key)
    assert table.game.to_json() == kept.to_json()


def test_interact_follows_the_game():
    user, seen = Driver(BreakingPoint(puzzle())), []
    interactive(lambda game: seen.append(len(game.history)), game=user.screen)
    user.use("draw")
    assert seen[-1] == 1


def test_closing_stops_the_rival(time):
    table = BreakingPoint(puzzle(first=1))
    table.close()
    assert not any(timer.pending for timer in time.timers)


def test_a_downloaded_puzzle_opens_in_the_app_against_the_same_rival():
    teacher, learner = Driver(BreakingPoint(puzzle(), sergeant)), Driver(BreakingPoint())
    teacher.use("menu")
    teacher.use("download")
    learner.open("open", teacher.downloads[0][1])
    assert learner.screen.game.to_json() == puzzle().to_json() and "Sergeant" in learner.text
