import json
from collections import Counter

import pytest

from sleuthlab.breaking_point.cards import Card
from sleuthlab.ui import Deck, Tally
from tests.ui.driver import Driver


@pytest.mark.parametrize(("put_back", "ways"), [(False, 6), (True, 9)])
def test_every_hand_that_can_come_is_as_likely_as_any_other(put_back, ways):
    deck = Deck([1, 2, 3], put_back=put_back, seed=1)
    deck.deal(400 * ways)
    hands = Counter(deck.results)
    assert len(hands) == ways and all(150 < count < 250 for count in hands.values())


def test_a_kept_card_leaves_a_gap_until_the_hand_is_shuffled_back():
    user = Driver(deck := Deck([Card.RE_ROLL] * 3, works=Card.RE_ROLL))
    tally, seen = Tally(deck, works=lambda a, b: a == b), []
    for _ in range(3):
        user.use("draw")
        seen.append((len(deck.left), len(user.page.select(".kit-spread .kit-gap")), deck.done))
    assert seen == [(2, 1, False), (1, 2, True), (2, 1, True)]
    assert deck.results == (("Re-Roll", "Re-Roll"),) and tally.counts["worked"] == 1
    deck.put_back = True
    deck.deal()
    assert len(deck.dealt) == 1 and len(deck.left) == 3


def test_it_carries_on_from_where_it_was_kept():
    whole, part, later = Deck(seed=5), Deck(seed=5), Deck()
    whole.deal(9)
    part.deal(3)
    later.resume(json.loads(json.dumps(part.progress())))
    later.deal(6)
    assert later.dealt == whole.dealt and len(whole.cards) == 64


def test_cards_to_find_are_marked_only_when_tried():
    user = Driver(deck := Deck(["a", "<b>", "a"], works="a", click="find"))
    assert not user.page.select(".kit-tick") and not user.page.select("svg b")
    user.use("card-1")
    user.use("card-0")
    assert not deck.done and "1 found so far" in user.text
    user.use("card-2")
    assert deck.done


def test_an_empty_deck_says_why_it_cannot_be_drawn_from():
    page = Driver(Deck([])).page
    assert page.select_one("[aria-disabled]")["title"] == "There are no cards to draw."


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"cards": [1, 2], "dealt": [1, 1]}, "cannot give"),
        ({"cards": range(10**9)}, "up to 200"),
        ({"cards": {"Red": -1}}, "Each count"),
        ({"cards": [None]}, "Each of cards"),
    ],
)
def test_a_slip_is_named(given, cause):
    with pytest.raises(ValueError, match=cause):
        Deck(**given)
