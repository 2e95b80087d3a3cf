"""What the table says, and that its parts agree with each other."""

from fractions import Fraction

import pytest

from sleuthlab.breaking_point.cards import Card, Colour
from sleuthlab.ui import BreakingPoint
from sleuthlab.ui.breaking_point.words import chance
from tests.breaking_point import staging as s
from tests.ui.card_player import GUIDED_CLICKS
from tests.ui.driver import Driver
from tests.ui.test_table import PLAIN, press, seated, three_short


def said(user, part=".bp-say"):
    return " ".join(user.page.select_one(part).get_text(" ").split())


def guided(time, until):
    user = Driver(BreakingPoint())
    for key in ("guided", *GUIDED_CLICKS[:until]):
        user.use(key)
        time.pass_by(30)
    return user


@pytest.mark.parametrize(
    ("exact", "out_of", "words"),
    [
        (Fraction(1, 8), 1, "1 in 8 (13%)"),
        (Fraction(2, 3), 6, "4 in 6 (67%)"),
        (Fraction(1), 6, "6 in 6 (100%)"),
        (Fraction(215, 216), 1, "215 in 216 (over 99%)"),
    ],
)
def test_a_chance_has_one_form_and_a_half_rounds_up(exact, out_of, words):
    assert chance(exact, out_of) == words


def test_the_chance_of_a_new_roll_reads_like_that_of_the_first():
    user = seated(three_short(hand=(*PLAIN, Card.RE_ROLL), rolls=[1]))
    press(user, "draw room-red roll")
    assert "4 in 6 (67%)" in said(user)


@pytest.mark.parametrize("others", [(), (s.B1,)])
def test_re_roll_and_keep_are_alternatives_only_when_one_must_be_discarded(others):
    user = seated(s.drawn((s.RE_ROLL, s.KEEP, *others), (s.RED_9,)))
    user.use("room-red")
    assert ("Re-Roll or Keep 1 Meld, not both" in said(user)) == (not others)


def test_a_marker_that_ends_in_one_place_says_either_way():
    user = seated(s.drawn(PLAIN, (s.RED_9,), markers={Colour.RED: 11}))
    user.use("room-red")
    assert "Marker after: 10 either way." in said(user)


def test_the_guide_gives_only_the_plain_chance(time):
    words = said(guided(time, GUIDED_CLICKS.index("roll")))
    assert "5 in 6" in words
    assert words.count("%") == 1


def test_the_guide_offers_only_the_draw_that_it_allows(time):
    assert said(guided(time, 0), ".bp-say h2") == "Draw two cards"
    assert said(guided(time, GUIDED_CLICKS.index("take")), ".bp-say h2") == "Take the top discard"


def test_the_guide_ends_by_leaving_the_player_on_their_own(time):
    assert "on your own" in said(guided(time, -1), ".bp-coach")


def test_the_step_bar_shows_the_step_that_the_prompt_speaks_of(time):
    user = guided(time, 1)
    assert (said(user, ".bp-say h2"), said(user, ".bp-now")) == ("You can lay a meld", "Meld")
    user = seated(three_short(broken=([Colour.RED], [])))
    user.use("draw")
    assert said(user, ".bp-say h2") == "Pick a card to discard"
    assert said(user, ".bp-now") == "Discard"


def test_a_picked_card_that_cannot_be_used_prints_why(time):
    user = guided(time, 1)
    user.use("card-friendly_persuasion-0")
    assert "follow the Sergeant" in said(user)
    user = seated(s.drawn((s.TAMPER, s.B1)))
    user.use("card-evidence_tampering-0")
    assert "no meld to tamper with" in said(user)


def test_a_hand_that_is_exactly_a_meld_is_told_why_it_cannot_be_laid():
    assert "must keep a card" in said(seated(s.drawn((s.R1, s.R2, s.R3))))
    assert "must keep a card" not in said(seated(s.drawn((s.R1, s.R2, s.B3))))


def test_a_meld_is_spent():
    user = seated(three_short(markers={Colour.RED: 11}))
    press(user, "draw room-red question")
    assert said(user, ".bp-do").count("Spend") == 2


def test_a_room_labels_the_rivals_total_and_has_no_number_of_its_own():
    user = seated(s.staged(PLAIN, rival_melds=(s.RED_7,)))
    assert (said(user, ".bp-told"), said(user, ".bp-knows")) == ("Rival 7", "Hair colour?")


def test_the_rules_page_has_the_house_rules_on_accusing_colours_and_the_first_upcard():
    user = Driver(BreakingPoint())
    user.use("rules")
    for words in "any number of clues", "fixes a meld’s colour", "turned up at the start":
        assert words in user.text
