import json

import pytest
from ipywidgets import Widget

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.cards import Card, Colour, Meld
from sleuthlab.breaking_point.match import Match, Seating
from sleuthlab.breaking_point.suspects import Trait
from sleuthlab.ui import BreakingPoint
from tests.breaking_point.staging import stacked, staged
from tests.samples import SAMPLES
from tests.ui.card_player import GUIDED_CLICKS, next_control
from tests.ui.driver import Driver

EIGHT = Meld((Card.RED_2, Card.RED_3, Card.RED_3))
THREE = Meld((Card.RED_1,) * 3)
PLAIN = (Card.BLUE_1, Card.GREEN_1)


def seated(game, rival="rookie", **seating):
    return Driver(BreakingPoint(), stored=Match(game, Seating(rival, **seating)).to_json())


def three_short(hand=PLAIN, rival_hand=PLAIN, **staging):
    """Seat 0 has 11 against the red witness, who knows the hair. Suspect 16's is dark."""
    staging = {"culprit": 16, "upcard": Card.BLUE_2, "melds": ((EIGHT, THREE), ()), **staging}
    return stacked(
        hands=(hand, rival_hand),
        deck=(Card.GREEN_2, Card.BLUE_3),
        traits={Colour.RED: Trait.HAIR},
        top_up=False,
        seed=1,
        **staging,
    )


def press(user, keys):
    for key in keys.split():
        user.use(key)


def play_out(user, time):
    for _ in range(3000):
        if "again" in (controls := user.controls()):
            return
        if key := next_control(controls, user.screen.html):
            user.use(key)
        else:
            time.pass_by(30)
    pytest.fail("the game did not end")


def saved_game(user):
    return Match.from_json(user.screen.saved).game


@pytest.mark.slow
@pytest.mark.parametrize("rival", ["rookie", "sergeant", "friend"])
def test_a_game_is_played_to_a_verdict_without_making_a_widget(rival, time):
    user = seated(Game(seed=3), rival)
    made = []
    Widget.on_widget_constructed(made.append)
    play_out(user, time)
    Widget.on_widget_constructed(None)
    assert "accused" in user.text
    assert (made, user.notices) == ([], [])
    user.use("again")
    assert saved_game(user).turn == 1


@pytest.mark.slow
def test_the_guided_game_is_followed_by_its_highlights_to_a_first_clue(time):
    user = Driver(BreakingPoint())
    user.use("guided")
    for key in GUIDED_CLICKS:
        assert user.page.select_one(f'[data-control="{key}"][data-coached]'), key
        user.use(key)
        time.pass_by(30)
    assert "8 left" in user.text
    assert user.controls("skip-guide") == user.notices == []


def test_the_guide_turns_other_moves_down_until_it_is_skipped():
    user = Driver(BreakingPoint())
    press(user, "guided pile-take")
    assert "follow the Sergeant" in user.notices[0]
    press(user, "skip-guide take")
    assert len(saved_game(user).view(0).hand) == 8


def test_before_a_push_the_exact_chance_and_the_cost_are_shown():
    user = seated(three_short(hand=(*PLAIN, Card.RE_ROLL)))
    press(user, "draw room-red")
    for words in ("3 or more: 4 in 6", "a meld (3 points)", "13, or 12 on a miss", "8 in 9"):
        assert words in user.text
    assert "If your rival plays Good Cop/Bad Cop, that falls to 20 in 27 (74%)." in user.text
    assert saved_game(user).view(0).attempt is None


def test_what_cannot_be_done_says_why():
    user = seated(three_short())
    press(user, "card-blue_1-0 draw room-blue room-black")
    assert [words[:10] for words in user.notices] == ["Draw first", "You need a", "You are 9 "]


def test_against_the_computer_the_screen_passes_where_there_is_no_choice(time):
    user = seated(three_short(rolls=[1]))
    press(user, "draw room-red roll")
    assert user.controls("accept") == []
    time.pass_by(5)
    assert "keeps quiet" in user.text


def test_the_computers_moves_are_shown_one_at_a_time(time):
    user = seated(Game(seed=1, first=1))
    assert "Rookie is thinking" in user.text
    time.pass_by(1.2)
    assert len(saved_game(user).view(0).events) == 1
    assert "Rookie drew two cards" in user.text or "Rookie took" in user.text


def test_a_change_of_pace_plays_no_move_unseen(time):
    user = seated(Game(seed=1, first=1))
    press(user, "menu pace-slow")
    time.pass_by(2)
    press(user, "pace-fast")
    assert not saved_game(user).view(0).events
    time.pass_by(0.2)
    assert len(saved_game(user).view(0).events) == 1


def test_undo_outlasts_a_look_at_the_lobby():
    user = seated(staged([Card.RED_1, Card.RED_1, Card.RED_2], deck=(Card.GREEN_1, Card.GREEN_2)))
    press(user, "draw lay-red menu new-game resume undo")
    assert not saved_game(user).view(0).melds


def test_what_is_sent_to_the_page_does_not_depend_on_the_rivals_secrets():
    one = seated(three_short(rival_hand=(Card.GOOD_COP, Card.BLUE_3), culprit=2))
    other = seated(three_short())
    for user in one, other:
        press(user, "draw room-red notes")
    assert one.screen.html == other.screen.html


def test_good_cop_is_asked_in_the_same_way_whether_or_not_it_is_held():
    covers = []
    for rival_hand in PLAIN, (Card.BLUE_1, Card.GOOD_COP):
        user = seated(three_short(rival_hand=rival_hand, rolls=[6]), "friend")
        press(user, "uncover draw room-red roll")
        assert user.controls("card-") == []
        asked = user.screen.html
        user.use("uncover")
        assert ("cop" in user.controls()) == (Card.GOOD_COP in rival_hand)
        user.use("accept")
        covers.append((asked, user.screen.html))
    assert covers[0] == covers[1]
    assert "dark hair" not in covers[0][1]


def test_the_cover_shows_no_card_drawn_and_comes_back_after_a_reload():
    user = seated(three_short(), "friend", names=("<i>Al</i>", "Bo"))
    press(user, "uncover draw card-blue_1-0 discard")
    assert "<i>Al</i> drew two cards. <i>Al</i> discarded Blue 1." in user.text
    user.use("uncover")
    again = Driver(BreakingPoint(), stored=user.screen.saved)
    assert "Pass the screen to Bo" in again.text


def test_the_notebook_crosses_off_by_itself_or_leaves_it_to_the_player():
    user = seated(three_short(broken=([Colour.RED], [])))
    assert "8 left" in user.text
    press(user, "automatic cross-1 cross-2 cross-3 cross-2")
    assert "14 left" in Driver(BreakingPoint(), stored=user.screen.saved).text


def test_a_wrong_accusation_is_warned_of_and_loses():
    user = seated(three_short(markers={Colour.RED: 11}))
    press(user, "draw room-red question give-up-0 accuse suspect-1")
    assert "does not fit your clues" in user.text
    user.use("name-culprit")
    assert "Rookie wins!" in user.text


@pytest.mark.parametrize(
    ("card", "target", "told"),
    [
        (Card.DUMPSTER_DIVE, "dive-blue_2", "took Blue 2"),
        (Card.EVIDENCE_TAMPERING, "tamper-0-1", "took Red 3 and broke up a red meld"),
        (Card.FRIENDLY_PERSUASION, "persuade-black-18", "black marker went from 20 to 18"),
    ],
)
def test_a_command_is_played_and_can_be_undone_but_the_draw_cannot(card, target, told):
    user = seated(three_short(hand=(card,), melds=((), (EIGHT,))))
    user.use("draw")
    drawn = user.screen.saved
    press(user, f"card-{card.name.lower()}-0 command {target} notes")
    assert told in user.text
    press(user, "dialog-close undo")
    assert (user.screen.saved, user.controls("undo")) == (drawn, [])


def test_a_command_with_no_target_says_so():
    user = seated(three_short(hand=(Card.EVIDENCE_TAMPERING,)))
    press(user, "draw card-evidence_tampering-0 command")
    assert user.notices == ["Your rival has no meld to tamper with."]


def test_undo_does_not_reach_past_a_roll():
    user = seated(three_short(hand=(Card.BLUE_1,) * 3))
    press(user, "draw lay-blue")
    assert user.controls("undo")
    press(user, "room-red roll")
    assert not user.controls("undo")


def test_a_download_opens_at_the_table_and_in_python():
    user = seated(three_short())
    press(user, "draw menu download")
    [(_, content)] = user.downloads
    other = Driver(BreakingPoint())
    other.open("open", content)
    assert other.screen.saved == user.screen.saved
    assert Game.from_json(content).view(0) == saved_game(user).view(0)
    assert b"culprit" not in content


def test_a_game_saved_in_python_opens_for_two_people():
    user = Driver(BreakingPoint())
    user.open("open", Game(seed=1).to_json().encode())
    assert "Pass the screen to Detective 1" in user.text


def test_format_1_opens_with_its_names_and_notes():
    sample = SAMPLES / "breaking_point_table_format_1.json"
    user = Driver(BreakingPoint(), stored=sample.read_text(encoding="utf-8"))
    user.use("uncover")
    assert "Zoë’s turn" in user.text
    assert "14 left" in user.text


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: good[: len(good) // 2], "damaged"),
        (lambda good: good[:300] + good[304:], "damaged"),
        (lambda good: json.dumps({"cells": []}), "not a Breaking Point game"),
        (lambda good: good.replace('"format":1', '"format":2'), "newer version"),
        (lambda good: good + " " * 2_000_000, "too large"),
    ],
)
def test_a_bad_file_is_named_and_the_game_in_progress_is_kept(spoil, cause):
    user = seated(three_short())
    press(user, "draw menu")
    before = user.screen.saved
    user.open("open", spoil(Game(seed=9).to_json()).encode())
    assert cause in user.notices[0]
    assert user.screen.saved == before


def test_going_to_the_lobby_keeps_the_game_and_stops_the_computer(time):
    user = seated(Game(seed=1, first=1))
    before = user.screen.saved
    press(user, "menu new-game")
    time.pass_by(60)
    assert user.screen.saved == before
    user.use("resume")
    time.pass_by(60)
    assert saved_game(user).turn == 2


def test_two_friends_need_different_names():
    user = Driver(BreakingPoint())
    user.use("rival-friend")
    user.use("deal", {"name-0": "Sam", "name-1": " sam "})
    assert "different names" in user.notices[0]
    user.use("first-1")
    user.use("deal", {"name-0": "Sam", "name-1": ""})
    assert "Pass the screen to Detective 2" in user.text


def test_a_mistake_in_a_teachers_deck_is_shown_with_its_file(tmp_path, monkeypatch):
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    (tmp_path / "lesson_data").mkdir()
    (tmp_path / "lesson_data" / "breaking_point.toml").write_text("[deck]\nred_9 = 4\n[rooms]")
    user = Driver(BreakingPoint())
    user.use("deal", {})
    assert "breaking_point.toml" in user.notices[0]
    assert "red_9" in user.notices[0]


@pytest.mark.parametrize(
    "replace",
    [
        lambda user: user.open("open", Game(seed=9).to_json().encode()),
        lambda user: press(user, "new-game guided"),
        lambda user: (user.use("new-game"), user.use("deal", {})),
    ],
    ids=["file", "guide", "deal"],
)
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_an_unfinished_game_is_replaced_only_after_a_yes_and_can_be_downloaded(replace, answer):
    user = seated(three_short())
    press(user, "draw menu")
    before = user.screen.saved
    replace(user)
    user.use("download")
    assert user.downloads[0][1].decode() == user.screen.saved == before
    user.use(f"replace-{answer}")
    assert (user.screen.saved == before) == (answer == "no")
    assert user.controls("replace") == []


def test_who_starts_uses_the_names_typed_and_a_long_name_is_refused_not_cut():
    user = Driver(BreakingPoint())
    user.use("rival-friend")
    user.use("name-1", "Bo")
    assert user.page.select_one('[data-control="first-1"]').text == "Bo"
    user.use("name-0", "Maximiliana the Great")
    assert "up to 16 characters" in user.text
    user.use("deal", {"name-0": "Maximiliana the Great", "name-1": "Bo"})
    assert "up to 16 characters" in user.notices[0]
    assert user.screen.saved == ""


def test_saving_parses_nothing_and_opening_parses_the_file_once(monkeypatch):
    parsed, loads = [], json.loads
    monkeypatch.setattr(json, "loads", lambda text: parsed.append(text) or loads(text))
    saved = Match(Game(seed=1), Seating("rookie")).to_json()
    Match.from_json(saved)
    assert parsed == [saved]
