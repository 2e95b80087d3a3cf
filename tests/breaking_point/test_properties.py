"""What holds in every position of seeded random games, with the usual deck and with odd ones."""

import random
from collections import Counter
from copy import copy
from itertools import chain

import pytest

from sleuthlab.breaking_point import Game, IllegalMove, chance, moves, reasons
from sleuthlab.breaking_point.cards import ALL_MELDS, Card, Colour
from sleuthlab.breaking_point.state import Phase
from tests.breaking_point import staging as s

GAMES = [(seed, None) for seed in range(25)] + list(enumerate(s.ODD_BOXES * 2))
EVERY_MOVE = [
    *(kind() for kind in moves.Move.__subclasses__() if not kind.__struct_fields__),
    *(kind(card) for kind in (moves.Discard, moves.DumpsterDive) for card in Card),
    *(kind(meld) for kind in (moves.LayMeld, moves.GiveUp) for meld in ALL_MELDS),
    *(kind(room) for kind in (moves.Question, moves.Push) for room in Colour),
    *(moves.Tamper(meld, card) for meld in ALL_MELDS for card in {*meld.cards, s.COP}),
    *(moves.Persuade(room, by) for room in Colour for by in range(-3, 4)),
    *(moves.Accuse(number) for number in range(18)),
]


def every_position(games=GAMES):
    for seed, box in games:
        yield from s.positions(s.stacked(seed=seed, box=box, first=seed % 2), seed)


@pytest.fixture(scope="module")
def views():
    return [(game.view(0), game.view(1)) for game in every_position()]


@pytest.mark.slow
def test_the_random_games_reach_every_move_and_a_reshuffle(views):
    events = [event for view, _ in views if view.over for event in view.events]
    assert {type(event.move) for event in events} == set(moves.Move.__subclasses__())
    assert any(event.reshuffled for event in events)


def test_the_cards_are_conserved(views):
    for mine, theirs in views:
        melded = (meld.cards for meld in mine.melds + theirs.melds)
        seen = Counter(chain(mine.hand, theirs.hand, mine.discards, *melded))
        assert seen <= Counter(mine.all_cards)
        assert seen.total() + mine.deck_size == len(mine.all_cards)


def test_markers_stay_on_their_tracks(views):
    assert all(w.bottom <= w.breaking_point <= w.top for view, _ in views for w in view.witnesses)


def test_there_is_always_a_legal_move_until_the_end_and_only_for_the_seat_to_move(views):
    for pair in views:
        chooser = pair[pair[0].to_move]
        assert bool(chooser.legal_moves) is not chooser.over
        assert len(set(chooser.legal_moves)) == len(chooser.legal_moves)
        assert pair[1 - chooser.seat].legal_moves == ()


def test_a_player_who_has_drawn_always_has_a_card_to_discard(views):
    for pair in views:
        assert pair[pair[0].active].hand or pair[0].phase in (Phase.DRAW, Phase.OVER)


def test_clues_are_true_of_the_culprit(views):
    assert all(view.culprit in view.candidates for view in chain(*views) if view.over)


def test_every_move_reads_as_its_own_sentence():
    sentences = {str(move) for move in EVERY_MOVE}
    assert len(sentences) == len(EVERY_MOVE)
    assert all(sentence[0].isupper() and sentence.endswith(".") for sentence in sentences)


def test_every_illegal_move_has_a_particular_reason(views):
    for view in chain(*random.Random(0).sample(views, 100)):
        for move in EVERY_MOVE:
            reason = view.why_not(move)
            assert (reason is None) == (move in view.legal_moves)
            assert reason != reasons.NOT_A_MOVE
            assert reason != reasons.KEEP_A_CARD or len(view.hand) in (1, 3)


def test_a_refused_move_changes_nothing_and_gives_the_views_reason():
    rng = random.Random(0)
    for game in every_position(GAMES[:6]):
        before = game.to_json(), game.view(0), game.view(1)
        move = rng.choice([move for move in EVERY_MOVE if move not in game.legal_moves()])
        with pytest.raises(IllegalMove) as refusal:
            game.play(move)
        assert str(refusal.value) == game.view(game.to_move).why_not(move)
        assert (game.to_json(), game.view(0), game.view(1)) == before


@pytest.mark.parametrize(
    "junk",
    [None, "draw", 3, [], moves.DrawTwo, moves.Move(), moves.Push("pink"), moves.LayMeld([1])],
    ids=repr,
)
def test_something_that_is_not_a_move_is_refused(junk):
    s.refused(s.drawn([s.G1, s.G2]), junk, "not a move")


def test_a_log_replays_to_the_same_state_and_the_same_future():
    rng = random.Random(0)
    for game in every_position():
        if game.over or rng.random() < 0.005:
            resumed = Game.from_json(game.to_json())
            assert (resumed.view(0), resumed.view(1)) == (game.view(0), game.view(1))
            *_, end = s.positions(copy(game), 1)
            *_, resumed_end = s.positions(resumed, 1)
            assert resumed_end.to_json() == end.to_json()


def test_playing_a_copy_leaves_the_game_alone():
    game = s.drawn([s.TAMPER, s.PERSUADE], [s.RED_9], rival_melds=[s.BLUE_4])
    before = game.to_json(), game.view(0), game.view(1)
    for twin in s.positions(copy(game), 0):
        twin.view(0)
    assert (game.to_json(), game.view(0), game.view(1)) == before


def test_a_seed_fixes_the_game_and_no_seed_gives_a_new_one():
    assert Game(5).to_json() == Game(5).to_json() != Game(6).to_json()
    assert Game().to_json() != Game().to_json()


def test_the_die_and_the_shuffle_are_fair():
    keys = [chance.new_key(seed) for seed in range(6000)]
    rolls = Counter(chance.pick(key, "roll 0", 6) for key in keys)
    orders = Counter(chance.shuffled(key, "deal", "abc") for key in keys)
    assert set(rolls) == {1, 2, 3, 4, 5, 6}
    assert len(orders) == 6
    # Four standard deviations.
    assert all(abs(count - 1000) < 116 for count in chain(rolls.values(), orders.values()))


def test_a_push_needs_a_meld_to_pay_with_however_low_the_marker():
    game = s.drawn([s.R1, s.R1], box=s.box({s.R1: 20}, top=3, bottom=1))
    s.refused(game, moves.Push(s.RED), "need a red or all-black meld")
