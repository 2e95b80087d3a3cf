"""Breaking a witness, the die, the answers to a roll, and the accusation."""

import pytest

from sleuthlab.breaking_point.moves import (
    Accept,
    Accuse,
    Discard,
    DrawTwo,
    ForceReRoll,
    GiveUp,
    KeepMeld,
    LayMeld,
    Push,
    Question,
    ReRoll,
    TakeDiscard,
    Wait,
)
from sleuthlab.breaking_point.state import Phase
from sleuthlab.breaking_point.suspects import LINE_UP, Clue, Trait
from tests.breaking_point.staging import (
    BLACK,
    BLACK_3,
    BLUE,
    BLUE_4,
    BLUE_7,
    BLUE_9,
    COP,
    CULPRIT,
    G1,
    G2,
    GREEN,
    KEEP,
    R2,
    R3,
    RE_ROLL,
    RED,
    RED_4,
    RED_5,
    RED_7,
    RED_9,
    drawn,
    legal,
    marker,
    meld,
    pass_turn,
    play,
    refused,
    staged,
)

DARK_HAIR = Clue(Trait.HAIR, True)
SPARE = [G1, G2]


def three_short(rolls, hand=SPARE, **rest):
    """Seat 0 has pushed the red witness with 11 against 14."""
    return play(drawn(hand, [RED_4, RED_7], rolls=rolls, **rest), Push(RED))


def questioned(hand=SPARE, **rest):
    return play(drawn(hand, [RED_5, RED_9], **rest), Question(RED))


def waiting_for(game):
    return game.to_move, game.view(0).phase


def test_the_worked_example_of_the_rule_sheet():
    second = meld(R2, R3, RE_ROLL)
    game = play(drawn([R2, R3, RE_ROLL, G1], [RED_4], rolls=[5]), LayMeld(second))
    assert (game.view(0).total(RED), marker(game, RED)) == (11, 14)
    attempt = play(game, Push(RED)).view(0).attempt
    assert (attempt.total + attempt.rolls[-1], attempt.needed, attempt.success) == (16, 14, True)
    play(game, Accept())
    assert (game.view(0).clues, marker(game, RED)) == ((DARK_HAIR,), 13)
    assert set(game.legal_moves()) == {GiveUp(RED_4), GiveUp(second)}
    assert play(game, GiveUp(RED_4)).view(0).melds == (second,)


def test_a_coloured_room_counts_its_own_and_all_black_melds_and_the_black_room_counts_all():
    view = staged(melds=[RED_4, BLUE_7, BLACK_3], rival_melds=[RED_9]).view(0)
    assert [view.total(room) for room in (RED, BLUE, GREEN, BLACK)] == [7, 10, 3, 14]
    assert [view.rival_total(room) for room in (RED, BLUE, GREEN, BLACK)] == [9, 0, 0, 9]


@pytest.mark.parametrize("at", [14, 12])
def test_at_or_over_the_breaking_point_the_clue_is_seen_and_the_marker_drops_by_one(at):
    game = questioned(markers={RED: at})
    assert (game.view(0).clues, marker(game, RED)) == ((DARK_HAIR,), at - 1)


def test_the_clue_is_secret_but_who_broke_the_witness_is_public():
    rival = questioned().view(1)
    assert (rival.clues, rival.events[-1].clue) == ((), None)
    assert rival.witness(RED).broken_by == (0,)


def test_breaking_a_witness_costs_a_meld_which_goes_on_the_discard_pile():
    game = questioned(upcard=COP)
    refused(game, Discard(G1), "First pay")
    view = play(game, GiveUp(RED_5)).view(0)
    assert (view.melds, view.discards) == ((RED_9,), (COP, *RED_5.cards))


def test_the_owner_picks_the_lost_meld_among_those_that_counted():
    game = play(drawn(SPARE, [RED_5, BLUE_4, RED_9, BLACK_3]), Question(RED))
    assert set(game.legal_moves()) == {GiveUp(RED_5), GiveUp(RED_9), GiveUp(BLACK_3)}
    refused(game, GiveUp(BLUE_4), "did not count")


def test_falling_short_without_a_roll_costs_nothing():
    game = drawn(SPARE, [RED_4, RED_9])
    refused(game, Question(RED), "1 short")
    assert play(game, Discard(G1)).view(0).melds == (RED_4, RED_9)
    assert marker(game, RED) == 14


def test_breaking_is_optional_needs_no_new_meld_and_the_player_picks_the_room():
    game = drawn(SPARE, [RED_5, RED_9, BLUE_9])
    assert legal(game, Question, Push) == {Question(RED), Push(BLUE), Question(BLACK)}
    assert Discard(G1) in game.legal_moves()


@pytest.mark.parametrize(("at", "allowed"), [(10, True), (13, True), (14, False)])
def test_a_push_is_allowed_up_to_six_short(at, allowed):
    game = drawn(SPARE, [RED_7], markers={RED: at})
    assert (Push(RED) in game.legal_moves()) is allowed


def test_a_push_needs_a_gap():
    assert Push(RED) in drawn(SPARE, [RED_4, RED_9]).legal_moves()
    refused(drawn(SPARE, [RED_5, RED_9]), Push(RED), "no need to roll")


@pytest.mark.parametrize(("roll", "clues", "at"), [(3, (DARK_HAIR,), 13), (2, (), 12)])
def test_a_push_drops_the_marker_one_on_success_or_two_on_failure_and_costs_a_meld(roll, clues, at):
    game = play(three_short([roll]), Accept())
    assert (game.view(0).clues, marker(game, RED)) == (clues, at)
    assert set(game.legal_moves()) == {GiveUp(RED_4), GiveUp(RED_7)}


def test_a_marker_stops_at_the_end_of_its_track():
    failed = play(drawn(SPARE, [RED_7], markers={RED: 11}, rolls=[1]), Push(RED), Accept())
    assert marker(failed, RED) == 10
    assert marker(questioned(markers={RED: 10}), RED) == 10


def test_one_clue_a_turn():
    game = drawn(SPARE, [RED_5, RED_9, BLUE_9, BLUE_4])
    play(game, Question(RED), GiveUp(RED_5), Wait())
    refused(game, Question(BLACK), "only one witness a turn")


def test_one_attempt_a_turn_even_if_it_fails():
    game = drawn(SPARE, [RED_5, RED_9, BLUE_9], rolls=[1])
    play(game, Push(BLUE), Accept(), GiveUp(BLUE_9))
    refused(game, Question(RED), "only one witness a turn")


def test_a_known_witness_may_be_broken_again_at_full_cost():
    game = questioned(broken=([RED], []))
    assert (game.view(0).clues, marker(game, RED)) == ((DARK_HAIR,), 13)
    assert waiting_for(play(game, GiveUp(RED_5))) == (0, Phase.ACCUSE)


def test_good_cop_bad_cop_makes_the_opponent_roll_again():
    game = play(three_short([6, 1], rival_hand=[COP, G1]), ForceReRoll())
    view = game.view(1)
    assert (view.attempt.rolls, view.hand, view.discards[-1]) == ((6, 1), (G1,), COP)
    assert play(game, Accept()).view(0).clues == ()


def test_good_cop_bad_cop_is_the_only_card_played_on_the_other_players_turn():
    game = three_short([6], rival_hand=[COP, RE_ROLL, KEEP])
    assert (game.to_move, game.legal_moves()) == (1, (ForceReRoll(), Accept()))
    refused(game, Discard(KEEP), "your rival's turn")
    refused(game, ReRoll(), "your own roll")


def test_good_cop_bad_cop_answers_only_a_successful_roll():
    assert waiting_for(three_short([1], rival_hand=[COP])) == (0, Phase.RE_ROLL)
    assert waiting_for(questioned(rival_hand=[COP])) == (0, Phase.PAY)
    refused(drawn([COP, G1]), ForceReRoll(), "rival's roll succeeds")


def test_good_cop_bad_cop_is_played_once_a_turn():
    game = play(three_short([6, 5], rival_hand=[COP, COP]), ForceReRoll())
    assert waiting_for(game) == (0, Phase.PAY)
    assert game.view(0).events[-1].clue == DARK_HAIR
    assert game.view(1).events[-1].clue is None


def test_good_cop_bad_cop_may_be_a_last_card_and_the_empty_hand_plays_on():
    game = three_short([6, 6], rival_hand=[COP])
    play(game, ForceReRoll(), GiveUp(RED_4), Wait(), Discard(G1))
    assert game.view(1).hand == ()
    assert play(game, TakeDiscard()).legal_moves() == (Discard(G1),)


def test_re_roll_repeats_a_failed_roll_as_often_as_you_have_cards():
    game = three_short([1, 2, 3], [RE_ROLL, RE_ROLL, G1])
    view = play(game, ReRoll(), ReRoll(), Accept()).view(0)
    assert (view.attempt.rolls, view.clues) == ((1, 2, 3), (DARK_HAIR,))
    assert view.discards[-2:] == (RE_ROLL, RE_ROLL)


def test_a_new_roll_reopens_both_answers_and_costs_are_paid_once_after_the_last():
    game = three_short([1, 6, 2, 4], [RE_ROLL, RE_ROLL, G1], rival_hand=[COP])
    for move in ReRoll(), ForceReRoll(), ReRoll():
        assert (game.view(0).clues, marker(game, RED)) == ((), 14)
        game.play(move)
    view = play(game, GiveUp(RED_4)).view(0)
    assert (view.clues, marker(game, RED), view.melds) == ((DARK_HAIR,), 13, (RED_7,))


@pytest.mark.parametrize("roll", [1, 6])
def test_keep_1_meld_saves_the_meld_after_success_or_failure(roll):
    view = play(three_short([roll], [KEEP, G1]), Accept(), KeepMeld()).view(0)
    assert (view.melds, view.hand, view.discards[-1]) == ((RED_4, RED_7), (G1,), KEEP)


def test_keep_1_meld_saves_the_meld_without_a_roll():
    assert play(questioned([KEEP, G1]), KeepMeld()).view(0).melds == (RED_5, RED_9)


def test_a_special_wild_that_would_leave_no_card_to_discard_is_illegal():
    game = play(three_short([1, 1], [RE_ROLL, RE_ROLL]), ReRoll())
    refused(game, ReRoll(), "keep a card")
    game = play(three_short([1, 1], [RE_ROLL, KEEP]), ReRoll(), Accept())
    refused(game, KeepMeld(), "keep a card")


def test_the_chances_to_answer_come_up_whether_or_not_the_card_is_held():
    success, failure = three_short([6]), three_short([1])
    assert (waiting_for(success), success.legal_moves()) == ((1, Phase.COP), (Accept(),))
    assert (waiting_for(failure), failure.legal_moves()) == ((0, Phase.RE_ROLL), (Accept(),))
    only_meld = play(drawn(SPARE, [RED_9], rolls=[1]), Push(RED), Accept())
    assert (waiting_for(only_meld), only_meld.legal_moves()) == ((0, Phase.PAY), (GiveUp(RED_9),))


def test_you_may_accuse_only_straight_after_seeing_a_clue():
    failed = play(three_short([1]), Accept(), GiveUp(RED_4))
    refused(failed, Accuse(CULPRIT), "only straight after")
    waited = play(questioned(), GiveUp(RED_5), Wait())
    refused(waited, Accuse(CULPRIT), "only straight after")
    pass_turn(play(waited, Discard(G1)))
    refused(play(waited, DrawTwo()), Accuse(CULPRIT), "only straight after")


def test_any_suspect_may_be_accused_on_any_number_of_clues():
    game = play(questioned(), GiveUp(RED_5))
    assert len(game.view(0).candidates) == 8
    assert legal(game, Accuse) == {Accuse(number) for number in range(1, 17)}
    refused(game, Accuse(17), "numbered 1 to 16")


@pytest.mark.parametrize(("accused", "winner"), [(CULPRIT, 0), (CULPRIT + 1, 1)])
def test_a_right_accusation_wins_a_wrong_one_loses_and_the_culprit_is_shown(accused, winner):
    game = play(questioned(), GiveUp(RED_5))
    assert (game.over, game.winner, game.view(0).culprit) == (False, None, None)
    play(game, Accuse(accused))
    assert (game.over, game.winner) == (True, winner)
    assert game.view(0).culprit == game.view(1).culprit == LINE_UP[CULPRIT - 1]
    refused(game, Discard(G1), "game is over")


def test_players_may_keep_notes_so_a_clue_stays_in_view():
    game = play(questioned(), GiveUp(RED_5), Wait(), Discard(G1))
    pass_turn(game)
    assert game.view(0).clues == (DARK_HAIR,)
