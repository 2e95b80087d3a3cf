from random import Random

import pytest

from sleuthlab.breaking_point import Game, duel
from sleuthlab.breaking_point.bots import rookie, sergeant
from sleuthlab.breaking_point.bots.playbook import LONG_GAME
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
    Persuade,
    Push,
    Question,
    ReRoll,
    TakeDiscard,
    Tamper,
    Wait,
)
from tests.benchmarks.bot_strength import at_random, play_out
from tests.breaking_point.staging import (
    B1,
    B2,
    B3,
    BLACK,
    BLUE,
    BLUE_4,
    BLUE_7,
    BLUE_9,
    COP,
    CULPRIT,
    DIVE,
    G1,
    G2,
    GREEN,
    GREEN_9,
    KEEP,
    ODD_BOXES,
    PERSUADE,
    R1,
    R2,
    R3,
    RE_ROLL,
    RED,
    RED_4,
    RED_5,
    RED_7,
    RED_9,
    TAMPER,
    drawn,
    meld,
    play,
    positions,
    stacked,
    staged,
)

SPARE = [G1, B1]
ALL_BUT_RED = [BLUE, GREEN, BLACK]
ALL_BUT_GREEN = [RED, BLUE, BLACK]


def choice(game, bot=sergeant):
    return bot(game.view(game.to_move), Random(0))


def at_the_accusation(known, rival_knows=(), melds=(), **rest):
    """Seat 0 has just learnt the red clue, and knew the rooms in `known` before."""
    game = drawn(SPARE, [RED_5, RED_9, *melds], broken=(known, rival_knows), **rest)
    return play(game, Question(RED), GiveUp(RED_9))


@pytest.mark.slow
def test_rookie_wins_at_least_85_per_cent_against_random_play():
    assert duel(rookie, at_random, 300).wins >= 0.85 * 300


@pytest.mark.slow
def test_sergeant_wins_at_least_80_per_cent_against_rookie():
    assert duel(sergeant, rookie, 200).wins >= 0.8 * 200


def test_rookie_plays_for_four_clues_and_settles_for_three_before_a_game_can_stall():
    for seed in range(60):
        game = play_out(Game(seed), (rookie, rookie), Random(seed))
        accuser = game.view(game.to_move)
        assert isinstance(accuser.events[-1].move, Accuse)
        assert len(accuser.clues) >= (3 if game.turn > LONG_GAME else 4)


@pytest.mark.parametrize("bot", [rookie, sergeant], ids=repr)
@pytest.mark.parametrize("box", [None, *ODD_BOXES], ids=range(1 + len(ODD_BOXES)))
def test_a_bot_has_a_legal_move_in_any_position_with_any_deck(bot, box):
    for seed in range(2 if box else 15):
        for game in positions(stacked(seed=seed, box=box), seed):
            assert game.over or choice(game, bot) in game.legal_moves()


@pytest.mark.parametrize("bot", [rookie, sergeant], ids=repr)
def test_a_bot_repeats_itself_from_the_same_seeds(bot):
    one, other = (play_out(Game(3), (bot, bot), Random(3)) for _ in range(2))
    assert one.to_json() == other.to_json()


def test_a_bot_asked_out_of_turn_says_so():
    with pytest.raises(ValueError, match="Seat 1 has no move"):
        sergeant(Game(0).view(1), Random(0))


def test_one_decision_can_be_replaced():
    idle = sergeant.but(attempt=lambda view, rng: None)
    events = play_out(Game(0), (idle, sergeant), Random(0)).view(0).events
    kinds = {type(event.move) for event in events if event.seat == 0}
    assert LayMeld in kinds
    assert not kinds & {Push, Question}


def test_sergeant_draws_two_unless_the_discard_brings_a_clue_within_reach():
    def draw(upcard):
        game = staged([R3, R3, G1], [RED_5], upcard=upcard, broken=(ALL_BUT_RED, []))
        return choice(game)

    assert (draw(B1), draw(R3)) == (DrawTwo(), TakeDiscard())


def test_sergeant_never_takes_a_discard_that_it_would_have_to_put_straight_back():
    assert choice(staged(upcard=TAMPER, broken=(ALL_BUT_RED, []))) == DrawTwo()


def test_sergeant_dives_for_the_card_that_wins_the_last_clue():
    game = drawn([DIVE, R3, R3, G1], [RED_5], discards=[B3, R3, R1], broken=(ALL_BUT_RED, []))
    assert choice(game) == DumpsterDive(R3)


def test_sergeant_keeps_dumpster_dive_while_the_pile_is_poor():
    assert choice(drawn([DIVE, R3, G1], discards=[B1, COP])) == Discard(G1)


def test_sergeant_tampers_with_the_meld_that_the_rival_needs():
    game = drawn([TAMPER, G1], rival_melds=[BLUE_9, RED_9, RED_4], broken=([], ALL_BUT_RED))
    assert choice(game) == Tamper(RED_9, R3)


def test_sergeant_persuades_a_witness_down_until_any_roll_will_do():
    game = drawn([PERSUADE, *SPARE], [RED_4, RED_7])
    assert choice(game) == Persuade(RED, -2)
    assert choice(play(game, Persuade(RED, -2))) == Push(RED)


def test_sergeant_persuades_a_witness_up_to_hold_off_the_rivals_last_clue():
    game = drawn(
        [PERSUADE, *SPARE], rival_melds=[RED_7], markers={RED: 11}, broken=([RED], ALL_BUT_RED)
    )
    assert choice(game) == Persuade(RED, 2)


@pytest.mark.parametrize(("second", "answer"), [(RED_4, Accept()), (BLUE_4, ForceReRoll())])
def test_sergeant_plays_good_cop_bad_cop_only_on_a_roll_that_could_fail(second, answer):
    game = drawn(SPARE, [RED_9, second], rival_hand=[COP], rolls=[6])
    assert choice(play(game, Push(RED))) == answer


def test_sergeant_re_rolls_a_failure():
    assert choice(play(drawn([RE_ROLL, G1], [RED_9], rolls=[1]), Push(RED))) == ReRoll()


def test_sergeant_plays_keep_1_meld_to_save_a_meld_that_it_still_needs():
    game = drawn([KEEP, *SPARE], [GREEN_9, BLUE_9, RED_9])
    assert choice(play(game, Question(BLACK))) == KeepMeld()


def test_sergeant_pays_with_a_meld_that_it_no_longer_needs():
    game = drawn(SPARE, [RED_7, BLUE_7, GREEN_9], broken=([BLUE], []))
    assert choice(play(game, Question(BLACK))) == GiveUp(BLUE_7)


def test_sergeant_saves_wilds_when_a_meld_can_do_without():
    assert choice(drawn([R2, R2, R3, KEEP, RE_ROLL, G1])) == LayMeld(RED_7)


def test_sergeant_melds_a_wild_to_reach_the_last_clue():
    game = drawn([R3, R3, KEEP, G1], [RED_5], broken=(ALL_BUT_RED, []))
    assert choice(game) == LayMeld(meld(R3, R3, KEEP))


def test_sergeant_discards_a_stray_low_card_before_a_wild_or_a_pair():
    assert choice(drawn([G1, B3, B2, TAMPER, DIVE, PERSUADE, COP], upcard=G1)) == Discard(G1)
    assert choice(drawn([G1, B3, R3, KEEP])) == Discard(G1)


def test_sergeant_pushes_at_good_odds_and_not_at_bad():
    assert choice(drawn(SPARE, [RED_5, RED_7])) == Push(RED)
    assert isinstance(choice(drawn(SPARE, [meld(R2, R3, R3)])), Discard)


def test_sergeant_leaves_a_known_witness_alone():
    game = drawn([G1, G2], [RED_5, RED_9], broken=([RED, BLACK], []))
    assert isinstance(choice(game), Discard)


def test_sergeant_names_the_culprit_on_four_clues():
    assert choice(at_the_accusation(ALL_BUT_RED)) == Accuse(CULPRIT)


def test_sergeant_guesses_on_three_clues_when_the_rival_is_about_to_get_a_fourth():
    game = at_the_accusation(
        [BLUE, GREEN], ALL_BUT_GREEN, rival_melds=[GREEN_9], rival_hand=[G1] * 3
    )
    assert choice(game) in {Accuse(suspect.number) for suspect in game.view(0).candidates}


def test_sergeant_waits_on_three_clues_when_it_leads_the_race():
    assert choice(at_the_accusation([BLUE, GREEN], [RED])) == Wait()
    assert choice(at_the_accusation([GREEN, BLACK], ALL_BUT_GREEN, [BLUE_9, BLUE_4])) == Wait()


def test_sergeant_breaks_a_known_witness_again_for_the_right_to_guess():
    known = (ALL_BUT_GREEN, ALL_BUT_RED)
    game = drawn(SPARE, [BLUE_9, BLUE_7], rival_melds=[RED_9, RED_5], broken=known)
    assert choice(game) == Question(BLUE)
