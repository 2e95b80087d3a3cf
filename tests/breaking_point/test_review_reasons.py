"""Reasons and hints: that there is one for every pair of moves, and that its numbers are true."""

import re
from copy import copy
from itertools import islice, product
from random import Random

import pytest

from sleuthlab.breaking_point import Game, IllegalMove
from sleuthlab.breaking_point.cards import Card
from sleuthlab.breaking_point.moves import (
    Accept,
    Accuse,
    Discard,
    DrawTwo,
    DumpsterDive,
    ForceReRoll,
    GiveUp,
    KeepMeld,
    LayMeld,
    Move,
    Persuade,
    Push,
    Question,
    ReRoll,
    TakeDiscard,
    Tamper,
    Wait,
)
from sleuthlab.breaking_point.reviewing import explain, hint
from tests.breaking_point.staging import (
    B1,
    B3,
    BLACK,
    BLUE,
    BLUE_7,
    COP,
    CULPRIT,
    G1,
    GREEN,
    KEEP,
    ODD_BOXES,
    R2,
    R3,
    RE_ROLL,
    RED,
    RED_4,
    RED_7,
    RED_9,
    drawn,
    play,
    positions,
    stacked,
    staged,
)


def some_positions():
    for seed, box in enumerate([None] * 6 + ODD_BOXES):
        for game in islice(positions(stacked(seed=seed, box=box), seed, accuse=0), 200):
            if not game.over:
                yield game, game.view(game.to_move)


def test_every_pair_of_kinds_of_move_gets_a_few_plain_sentences():
    rng, kinds = Random(0), set()
    for _, view in some_positions():
        mixed = rng.sample(view.legal_moves, len(view.legal_moves))
        firsts, lasts = ({type(m): m for m in order}.values() for order in (mixed, mixed[::-1]))
        for move, better in product(firsts, [None, *lasts]):
            reason = explain(view, move, better)
            assert re.fullmatch(r"[A-Z][\w ,.:'/+-]+\.", reason), reason
            assert not re.search(r"None|-\d|\b0 |\b1 (rolls|clues|points)|  |because", reason), (
                reason
            )
            assert len(reason.split()) <= 55, reason
            kinds.add(type(move))
    assert kinds == set(Move.__subclasses__())


def test_a_gap_that_a_reason_promises_is_the_gap_after_the_move():
    checked = set()
    for game, view in some_positions():
        for move in view.legal_moves:
            if not isinstance(move, LayMeld | Tamper | Persuade | GiveUp):
                continue
            promises = r"(you|them|rival) (?:from (?:\d+ short|having enough) to )?(\d+) short"
            reason = explain(view, move, None)
            for who, gap in re.findall(promises, reason):
                room = re.search(r"the (\w+) (room|marker)", reason)[1]
                seat = view.seat if who == "you" else 1 - view.seat
                assert play(copy(game), move).view(seat).gap(room) == int(gap), reason
                checked.add(type(move))
    assert len(checked) == 4


def test_a_long_push_gives_its_odds_and_its_price():
    view = drawn([B1, G1], [RED_9]).view(0)
    assert explain(view, Push(RED), Discard(B1)) == (
        "You were 5 short in the red room: 2 rolls in 6 succeed. A miss still costs a meld, and "
        "drops the marker to 12 for your rival too. Waiting would keep your melds for a later try."
    )


def test_a_reason_claims_no_cost_that_would_not_be_paid():
    def reason(hand=(B1, G1), **staging):
        return explain(drawn(hand, [RED_9], **staging).view(0), Push(RED), Discard(G1))

    assert "rival" not in reason(broken=((), (RED,)))
    assert "marker" not in reason(markers={RED: 10})
    assert "or your Keep 1 Meld" in reason(hand=(KEEP, G1))


def test_re_rolls_are_told_from_each_side():
    missed = play(drawn([RE_ROLL, G1], [RED_9], rolls=[1]), Push(RED)).view(0)
    assert "You needed 5 or more: 2 rolls in 6 succeed." in explain(missed, Accept(), ReRoll())
    hit = play(drawn([B1, G1], [RED_9], rolls=[6], rival_hand=[COP]), Push(RED)).view(1)
    assert "needed 5 or more: 4 rolls in 6 miss." in explain(hit, Accept(), ForceReRoll())


def test_draws_and_discards_name_the_meld_at_stake():
    view = staged([R2, R3, B1], upcard=R3).view(0)
    assert "Red 3, which would make a red meld worth 8" in explain(view, DrawTwo(), TakeDiscard())
    assert explain(drawn([R2, R3, R3, B1]).view(0), Discard(R3), Discard(B1)) == (
        "You threw away Red 3, part of a red meld worth 8 in your hand. "
        "Blue 1 was your only blue card."
    )


def test_a_push_that_was_never_made_gave_no_second_try():
    view = drawn([RE_ROLL, G1], [RED_9]).view(0)
    assert "Your Re-Roll could give you a second try." in explain(view, Discard(G1), Push(RED))


def test_keep_1_meld_would_have_saved_the_meld_that_was_spent():
    view = play(drawn([KEEP, G1], [RED_7, RED_9]), Question(RED)).view(0)
    assert explain(view, GiveUp(RED_9), KeepMeld()).endswith("spending a meld worth 9.")
    assert explain(view, KeepMeld(), None).endswith("spending a meld worth 7.")


@pytest.mark.parametrize("spare", [[], [B1]])
def test_a_card_makes_a_meld_only_if_another_is_left_to_discard(spare):
    drawing = staged([R3, R3, *spare], upcard=R2)
    diving = drawn([Card.DUMPSTER_DIVE, R3, R3, *spare], upcard=R2)
    for game, move in (drawing, TakeDiscard()), (diving, DumpsterDive(R2)):
        promised = "red meld worth 8" in explain(game.view(0), move, None)
        possible = any(isinstance(each, LayMeld) for each in play(game, move).legal_moves())
        assert promised == possible == bool(spare)


def test_payments_are_compared_in_one_room():
    game = drawn([B1, G1], [RED_4, RED_9, BLUE_7], broken=((RED,), ()))
    assert explain(play(game, Question(BLACK)).view(0), GiveUp(BLUE_7), GiveUp(RED_4)) == (
        "Spending the blue meld worth 7 left you 14 short in the blue room. "
        "Spending the red meld worth 4 would leave you 7 short in the blue room."
    )


def accusing(*known, **staging):
    game = drawn([B1, G1], [RED_7, RED_9], broken=(known, ()), **staging)
    return play(game, Question(RED), GiveUp(RED_7))


def test_a_guess_gives_its_odds_or_the_clue_that_it_ignored():
    view = accusing(BLUE).view(0)
    assert "4 suspects fitted: a guess is right 1 time in 4" in explain(view, Accuse(11), Wait())
    assert "did not fit" not in explain(view, Accuse(11), Wait())
    assert "did not fit your clue: the culprit has dark hair" in explain(view, Accuse(1), Wait())


def test_a_hint_on_four_clues_names_the_culprit_in_the_present_tense():
    found = hint(accusing(BLUE, GREEN, BLACK).view(0))
    assert (found.move, found.chance) == (Accuse(CULPRIT), 1)
    assert found.reason.startswith("You have all four clues")


def test_games_that_differ_only_in_secrets_get_the_same_hint():
    one = drawn([R2, R3, R3, B1], rival_hand=[COP], culprit=1, upcard=G1, seed=1)
    two = drawn([R2, R3, R3, B1], rival_hand=[B3], culprit=16, upcard=G1, seed=2)
    assert hint(one.view(0)) == hint(two.view(0))
    assert hint(one.view(0)).move in one.legal_moves()


def test_there_is_no_hint_or_reason_for_a_move_that_cannot_be_made():
    with pytest.raises(ValueError, match="no move to make"):
        hint(Game(0).view(1))
    with pytest.raises(IllegalMove):
        explain(Game(0).view(0), DrawTwo(), Push(RED))
