"""Whatever the players are called, the table tells them apart by their seats."""

import pytest

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import ROOMS
from tests.breaking_point import staging as st
from tests.ui.test_table import press, seated

NAMES = [
    (("You", "Sergeant"), ("You (1)", "Sergeant")),
    (("Sergeant", "you"), ("Sergeant", "you (2)")),
    (("Sam", "sam"), ("Sam (1)", "sam (2)")),
]


def said(user):
    return [each["data-say"] for each in user.page.select("[data-say]")]


@pytest.mark.parametrize(("typed", "shown"), NAMES)
def test_each_friend_is_named_in_their_turn(typed, shown):
    user = seated(st.staged([st.B1], rival_hand=[st.B1]), "friend", names=typed)
    for name in shown:
        assert f"I am {name}" in user.text
        press(user, "uncover draw")
        assert f"{name}’s turn" in user.text and f"{name}’s turn." in said(user)
        assert not user.page.select(".bp-rival .sl-picture")
        press(user, "card-blue_1-0 discard")


def won_by_the_first_seat():
    game = st.drawn([st.B1], [st.RED_9, st.RED_7], broken=(ROOMS[1:], []))
    game.play(moves.Question(ROOMS[0]))
    while not st.legal(game, moves.Accuse):
        game.play(game.legal_moves()[0])
    game.play(moves.Accuse(st.CULPRIT))
    return game


@pytest.mark.parametrize(("typed", "shown"), NAMES)
def test_only_the_player_against_the_computer_is_told_you_win(typed, shown):
    game = won_by_the_first_seat()
    assert f"{shown[0]} wins!" in seated(game, "friend", names=typed).text
    assert "You win!" in seated(game, "sergeant", names=typed).text


def test_a_name_does_not_change_which_moves_are_recalled():
    def recalled(name):
        game = st.drawn([st.R1, st.R2, st.R3, st.B1, st.B1])
        st.play(game, *st.legal(game, moves.LayMeld), moves.Discard(st.B1))
        user = seated(game, "friend", names=(name, "Ben"))
        user.use("uncover")
        return user.page.select_one(".bp-say").text.replace(name, "")

    assert recalled("Tampering marker") == recalled("Ana")
