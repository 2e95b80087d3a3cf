"""A teacher's own deck file."""

import pytest

from sleuthlab import data, folders
from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.box import FILE
from tests.breaking_point import staging as s

PACKAGED = (folders.packaged("lesson_data") / FILE).read_text(encoding="utf-8")


@pytest.fixture
def own_file(tmp_path, monkeypatch):
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    (tmp_path / "lesson_data").mkdir()
    return tmp_path / "lesson_data" / FILE


def test_the_deck_file_is_labelled_a_reconstruction():
    assert "reconstruction" in PACKAGED


def test_a_teacher_can_swap_the_deck_and_tracks_and_edit_them_again(own_file):
    own_file.write_text(PACKAGED.replace("good_cop = 4", "").replace("top = 20", "top = 18"))
    view = Game(0).view(0)
    assert (len(view.all_cards), view.witness(s.BLACK).breaking_point) == (60, 18)
    own_file.write_text(PACKAGED.replace("good_cop = 4", "good_cop = 10"))
    assert len(Game(0).view(0).all_cards) == 70


def test_a_saved_game_opens_whole_after_the_deck_file_has_changed(own_file):
    own_file.write_text(PACKAGED.replace("red_3 = 4", "red_3 = 9").replace("top = 14", "top = 12"))
    game = s.played_out(0)
    own_file.write_text("not even TOML")
    assert Game.from_json(game.to_json()).view(0) == game.view(0)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("red_1 = 4", "red_4 = 4", "no card called 'red_4'; the cards are red_1, "),
        ("red_1 = 4", "red_1 = -1", "0 to 20 copies of red_1"),
        ("red_1 = 4", "red_1 = 1_000_000_000", "0 to 20 copies of red_1"),
        ("red_1 = 4", "red_1 = 'four'", "Expected `int`"),
        ("= 4", "= 1", "has 16 cards, and needs 20 to 200"),
        ("= 4", "= 13", "has 208 cards, and needs 20 to 200"),
        ("top = 20", "top = 15", "runs down from top to bottom"),
        ("bottom = 16", "bottom = 2", "at most 8 numbers"),
        ("black = {", "pink = {", "rooms must be red, blue, green and black"),
        ("[deck]", "[dekc]", "unknown field `dekc`"),
    ],
)
def test_a_bad_deck_file_is_named_with_its_fault(own_file, old, new, reason):
    own_file.write_text(PACKAGED.replace(old, new))
    with pytest.raises(data.DataError, match=f"{FILE} cannot be used: .*{reason}"):
        Game(0)


def test_a_deck_that_makes_no_meld_is_refused():
    with pytest.raises(ValueError, match="no meld can be made"):
        s.box({s.COP: 20, s.R1: 2, s.B1: 2})
