"""The deal, the draw, commands, melds and the discard."""

from collections import Counter

import pytest

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.cards import Card
from sleuthlab.breaking_point.moves import (
    Discard,
    DrawTwo,
    DumpsterDive,
    GiveUp,
    LayMeld,
    Persuade,
    Push,
    Question,
    TakeDiscard,
    Tamper,
    Wait,
)
from sleuthlab.breaking_point.state import Phase
from sleuthlab.breaking_point.suspects import Trait
from tests.breaking_point.staging import (
    B1,
    B2,
    BLACK,
    BLUE,
    BLUE_4,
    BLUE_7,
    COP,
    DIVE,
    G1,
    G2,
    G3,
    GREEN,
    PERSUADE,
    R1,
    R2,
    R3,
    RED,
    RED_4,
    RED_5,
    RED_7,
    RED_9,
    TAMPER,
    WILD,
    box,
    drawn,
    legal,
    marker,
    meld,
    pass_turn,
    play,
    refused,
    stacked,
    staged,
)

SMALL = box({R1: 10, B1: 6, G1: 1, G2: 1, G3: 1, COP: 1})


def test_the_deck_is_sixteen_kinds_with_four_of_each():
    assert Counter(Game(0).view(0).all_cards) == dict.fromkeys(Card, 4)


def test_each_player_gets_seven_cards_and_one_is_turned_up():
    view = Game(0).view(0)
    assert (len(view.hand), view.rival_hand_size) == (7, 7)
    assert (len(view.discards), view.deck_size) == (1, 49)


def test_markers_start_at_the_top_of_tracks_of_14_to_10_and_20_to_16():
    tracks = [(w.room, w.breaking_point, w.top, w.bottom) for w in Game(0).view(0).witnesses]
    assert tracks == [
        (RED, 14, 14, 10),
        (BLUE, 14, 14, 10),
        (GREEN, 14, 14, 10),
        (BLACK, 20, 20, 16),
    ]


def test_one_marker_of_each_public_number_goes_in_any_room():
    seatings = set()
    for seed in range(200):
        game = Game(seed)
        assert game.view(0).witnesses == game.view(1).witnesses
        seatings.add(tuple(witness.trait.number for witness in game.view(0).witnesses))
    assert len(seatings) == 24
    assert all(sorted(seating) == [1, 2, 3, 4] for seating in seatings)


@pytest.mark.parametrize("first", [0, 1])
def test_the_players_say_who_starts(first):
    game = Game(0, first=first)
    assert (game.to_move, game.turn) == (first, 1)


def test_only_the_draw_and_the_discard_are_compulsory():
    game = staged([R1, R1, R2, PERSUADE], [BLUE_4, BLUE_7])
    refused(game, Discard(R1), "Draw first")
    play(game, DrawTwo(), Discard(R1))
    assert (game.to_move, game.turn, game.view(1).phase) == (1, 2, Phase.DRAW)


def test_a_turn_goes_draw_command_meld_attempt_discard():
    game = drawn([R1, R1, R2, PERSUADE, PERSUADE, G1, G2, G3], [RED_9])
    kinds = [{type(move) for move in game.legal_moves()}]
    for moves in [Persuade(RED, -1)], [LayMeld(RED_4)], [Question(RED), GiveUp(RED_4), Wait()]:
        kinds.append({type(move) for move in play(game, *moves).legal_moves()})
    assert kinds == [
        {Persuade, LayMeld, Push, Discard},
        {LayMeld, Push, Discard},
        {Question, Discard},
        {Discard},
    ]


def test_a_later_step_closes_the_earlier_ones():
    game = play(drawn([R1, R1, R2, PERSUADE, G1]), LayMeld(RED_4))
    refused(game, Persuade(RED, -1), "too late for a command")
    game = drawn([G1, G2, G3, B1], [RED_9, RED_5])
    play(game, Question(RED), GiveUp(RED_5), Wait())
    refused(game, LayMeld(meld(G1, G2, G3)), "too late for a meld")


def test_draw_two_from_the_deck():
    game = play(staged([R1], deck=[G2, B1, G3]), DrawTwo())
    assert game.view(0).hand == (R1, B1, G2)
    refused(game, TakeDiscard(), "draw only once")


def test_or_take_the_top_discard():
    view = play(staged([R1], discards=[G1], upcard=B2), TakeDiscard()).view(0)
    assert (view.hand, view.discards) == ((R1, B2), (G1,))


def test_a_command_as_first_upcard_does_nothing_and_may_be_taken():
    game = staged([R1], upcard=PERSUADE)
    assert game.legal_moves() == (DrawTwo(), TakeDiscard())
    assert PERSUADE in play(game, TakeDiscard()).view(0).hand


def test_an_empty_deck_is_refilled_from_all_discards_but_the_top_one():
    game = staged([R1] * 10, rival_hand=[B1] * 6, discards=[G1, G2, G3], upcard=COP, box=SMALL)
    view = play(game, DrawTwo()).view(0)
    assert (view.discards, view.deck_size, len(view.hand)) == ((COP,), 1, 12)
    assert view.events[-1].reshuffled


def test_a_deck_that_runs_out_mid_draw_gives_its_last_card_first():
    game = staged([R1] * 10, rival_hand=[B1] * 6, discards=[G1, G2], upcard=COP, box=SMALL)
    event = play(game, DrawTwo()).view(0).events[-1]
    assert event.cards in {(G3, G1), (G3, G2)}
    assert event.reshuffled


def test_a_deck_of_exactly_two_is_not_refilled_yet():
    game = staged([R1] * 10, rival_hand=[B1] * 6, discards=[G1], upcard=COP, box=SMALL)
    view = play(game, DrawTwo()).view(0)
    assert (view.discards, view.deck_size, view.events[-1].reshuffled) == ((G1, COP), 0, False)


@pytest.mark.parametrize("discards", [[], [G3]])
def test_if_only_one_card_can_be_had_it_is_drawn(discards):
    hand = [R1] * 10 + [G1, G2]
    game = staged(hand, rival_hand=[B1] * 6, discards=discards, upcard=COP, box=SMALL)
    event = play(game, DrawTwo()).view(0).events[-1]
    assert (event.cards, event.drawn) == ((G3,), 1)


def test_if_no_card_can_be_had_the_player_must_take_the_discard():
    game = staged([R1] * 10 + [G1, G2, G3], rival_hand=[B1] * 6, box=SMALL)
    assert game.legal_moves() == (TakeDiscard(),)
    refused(game, DrawTwo(), "no cards left to draw")


def test_at_most_one_command_a_turn_played_onto_the_discard_pile():
    game = play(drawn([PERSUADE, DIVE, R1], upcard=G1), Persuade(RED, -1))
    assert game.view(1).discards == (G1, PERSUADE)
    refused(game, DumpsterDive(G1), "only one command")


def test_a_discarded_command_does_nothing():
    game = drawn([PERSUADE, TAMPER], rival_melds=[RED_4], upcard=G1)
    before, after = game.view(1), play(game, Discard(TAMPER)).view(1)
    assert (after.melds, after.witnesses) == (before.melds, before.witnesses)
    assert after.discards == (G1, TAMPER)


def test_dumpster_dive_takes_any_one_card_from_the_pile():
    game = drawn([DIVE, R1], discards=[G3, B1, G3, COP])
    assert legal(game, DumpsterDive) == {DumpsterDive(card) for card in (G3, B1, COP)}
    view = play(game, DumpsterDive(G3)).view(0)
    assert (view.hand, view.discards) == ((R1, G3), (G3, B1, COP, DIVE))


def test_dumpster_dive_cannot_take_itself_back_but_can_take_another():
    refused(drawn([DIVE, R1], upcard=G1), DumpsterDive(DIVE), "no Dumpster Dive in the discard")
    assert DumpsterDive(DIVE) in drawn([DIVE, R1], upcard=DIVE).legal_moves()


def test_a_command_with_no_target_cannot_be_played():
    game = play(staged([DIVE, TAMPER], upcard=G1), TakeDiscard())
    assert not legal(game, DumpsterDive, Tamper)
    refused(game, DumpsterDive(G1), "pile is empty")
    refused(game, Tamper(RED_4, R1), "no meld to tamper with")


def test_evidence_tampering_takes_one_card_and_returns_the_other_two():
    game = drawn([TAMPER, G1], [BLUE_4], rival_hand=[G2], rival_melds=[RED_7, BLUE_7])
    refused(game, Tamper(BLUE_4, B1), "not one of your rival's melds")
    refused(game, Tamper(RED_7, R1), "no Red 1 in that meld")
    play(game, Tamper(RED_7, R3))
    assert game.view(0).hand == (R3, G1)
    assert (game.view(1).hand, game.view(1).melds) == ((R2, R2, G2), (BLUE_7,))


def test_tampering_with_one_of_two_equal_melds_leaves_the_other():
    game = play(drawn([TAMPER, G1], rival_melds=[RED_4, RED_4]), Tamper(RED_4, R2))
    assert game.view(0).rival_melds == (RED_4,)


@pytest.mark.parametrize("by", [-2, -1, 1, 2])
def test_friendly_persuasion_moves_any_marker_up_to_two_places_either_way(by):
    game = drawn([PERSUADE, R1], markers={BLACK: 18})
    assert marker(play(game, Persuade(BLACK, by)), BLACK) == 18 + by


def test_persuasion_moves_one_or_two_and_stays_on_the_track():
    game = drawn([PERSUADE, R1], markers={RED: 11, BLUE: 10, GREEN: 13})
    reach = {
        room: {move.by for move in legal(game, Persuade) if move.room == room}
        for room in (RED, BLUE, GREEN, BLACK)
    }
    assert reach == {RED: {-1, 1, 2}, BLUE: {1, 2}, GREEN: {-2, -1, 1}, BLACK: {-2, -1}}
    refused(game, Persuade(RED, -2), "stay on its track, from 10 to 14")
    refused(game, Persuade(RED, 0), "one or two places")
    refused(game, Persuade(RED, 3), "one or two places")


def test_black_is_wild_in_a_meld():
    game = drawn([R1, B1, B2, WILD, WILD])
    melds = [(R1, WILD, WILD), (B1, B2, WILD), (B1, WILD, WILD), (B2, WILD, WILD)]
    assert legal(game, LayMeld) == {LayMeld(meld(*cards)) for cards in melds}
    refused(game, LayMeld(RED_4), "do not hold")


def test_at_most_one_meld_a_turn():
    game = play(drawn([R1, R1, R2, B1, B1, B2, G1]), LayMeld(RED_4))
    refused(game, LayMeld(BLUE_4), "only one meld")


def test_melds_stay_separate_and_cannot_be_extended():
    game = play(drawn([R2, R2, R3, G1], [RED_4]), LayMeld(RED_7))
    assert game.view(1).rival_melds == (RED_4, RED_7)
    assert not legal(drawn([R3, R3, G1, G2], [RED_4]), LayMeld)


def test_a_meld_that_would_leave_no_card_to_discard_is_illegal():
    refused(drawn([R1, R1, R2]), LayMeld(RED_4), "keep a card")


def test_a_command_that_would_leave_no_card_to_discard_is_illegal():
    refused(play(staged(upcard=PERSUADE), TakeDiscard()), Persuade(RED, -1), "keep a card")


def test_a_last_card_may_be_a_command_that_brings_another_in():
    game = play(staged(discards=[G1], upcard=DIVE), TakeDiscard(), DumpsterDive(G1))
    assert game.legal_moves() == (Discard(G1),)
    game = play(staged(rival_melds=[RED_9], upcard=TAMPER), TakeDiscard(), Tamper(RED_9, R3))
    assert game.legal_moves() == (Discard(R3),)


def test_the_game_is_a_draw_after_200_player_turns():
    game = Game(0)
    for _ in range(200):
        assert not game.over
        play(game, TakeDiscard(), Discard(game.view(game.to_move).hand[0]))
    assert (game.over, game.winner, game.turn, game.legal_moves()) == (True, None, 200, ())


def test_a_stacked_game_deals_what_was_chosen_and_shuffles_the_rest():
    game = stacked(
        hands=([R1, R2], [COP]), upcard=G3, deck=[B1, B2], traits={BLUE: Trait.HAIR}, first=1
    )
    mine, theirs = game.view(0), game.view(1)
    assert (len(mine.hand), len(theirs.hand), mine.discards) == (7, 7, (G3,))
    assert {R1, R2} <= set(mine.hand)
    assert COP in theirs.hand
    assert mine.witness(BLUE).trait is Trait.HAIR
    pass_turn(game)
    assert game.view(1).events[0].cards == (B1, B2)


@pytest.mark.parametrize(
    ("stacking", "reason"),
    [
        ({"deck": [R1] * 5}, "too few copies of Red 1"),
        ({"hands": [[R1]]}, "two players"),
        ({"culprit": 17}, "from 1 to 16"),
        ({"rolls": [7]}, "1 to 6"),
        ({"first": 2}, "seat 0 or seat 1"),
        ({"markers": {RED: 9}}, "red marker is off its track"),
        ({"markers": {"pink": 12}}, "no room called 'pink'"),
        ({"traits": {RED: Trait.HAIR, BLUE: Trait.HAIR}}, "a different trait"),
        ({"box": box({R1: 20}), "deck": [R1] * 20}, "no card is left"),
    ],
)
def test_an_impossible_stacking_is_refused(stacking, reason):
    with pytest.raises(ValueError, match=reason):
        stacked(**stacking)


def test_a_game_has_only_the_documented_public_names():
    names = {name for name in dir(Game(0)) if not name.startswith("_")}
    listed = "to_move legal_moves play view over winner turn to_json from_json"
    assert names == {*listed.split(), "history", "pushes", "position"}
