"""Game 1's rules between rounds, for each number of players."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.game import Appoint, Award, Deal, Game, Prizes, Stage, View
from sleuthlab.painter.opening import NUMBERS, SEATS, deal
from sleuthlab.painter.round import Done, Grade, IllegalMove, Mark, Pick, Show, TimeUp
from sleuthlab.painter.suspects import PARTS


@pytest.fixture(params=SEATS)
def seats(request):
    return request.param


def to_the_awards(game, solved, rng, graded=PARTS):
    game.play(game.shuffle(rng))
    opening = game.round.opening
    seat = opening.detective
    ending = Pick(seat, opening.offender) if solved else TimeUp()
    for move in [*[Done(seat)] * 9, Show(seat, Drawing()), ending]:
        game.play(move)
    for part in graded:
        game.play(Mark(seat, part, Grade.OKAY))
    return opening


def random_game(seats, seed):
    """Yields the game after each round's awards."""
    rng = Random(seed)
    game = Game(seats, rng.randrange(seats))
    while game.view(0).stage is not Stage.OVER:
        if game.view(0).stage is Stage.APPOINTING:
            game.play(Appoint(game.view(0).detective, rng.choice(game.view(0).candidates)))
        solved = rng.random() < 0.5
        seat = to_the_awards(game, solved, rng).detective
        witnesses = [other for other in range(seats) if other != seat]
        game.play(Award(seat, tuple(rng.sample(witnesses, 1 if solved else 2))))
        yield game


def finished(seats, seed):
    return list(random_game(seats, seed))[-1]


def openings(game):
    return [move.opening for move in game.log if isinstance(move, Deal)]


def test_the_first_detective_is_whoever_was_chosen(seats):
    assert Game(seats, seats - 1).shuffle(Random(0)).opening.detective == seats - 1


def test_success_gives_the_detective_the_poster_and_the_best_witness_the_card(seats):
    opening = to_the_awards(game := Game(seats, 0), True, Random(0))
    game.play(Award(0, (2,)))
    assert game.view(1).prizes == (Prizes(0, poster=0, card=2, offender=opening.offender),)


def test_failure_gives_the_best_witness_the_poster_and_the_second_the_true_offenders_card(seats):
    opening = to_the_awards(game := Game(seats, 0), False, Random(0))
    game.play(Award(0, (2, 1)))
    assert game.view(1).prizes == (Prizes(0, poster=2, card=1, offender=opening.offender),)


@pytest.mark.parametrize(
    ("solved", "award", "cause"),
    [
        (True, Award(1, (2,)), "Only the detective"),
        (True, Award(0, (0,)), "best witness"),
        (True, Award(0, (1, 2)), "best witness"),
        (True, Award(0, (9,)), "best witness"),
        (False, Award(0, (1,)), "second best"),
        (False, Award(0, (1, 1)), "second best"),
    ],
)
def test_the_detective_alone_ranks_the_witnesses(seats, solved, award, cause):
    to_the_awards(game := Game(seats, 0), solved, Random(0))
    before = game.view(0), game.log
    with pytest.raises(IllegalMove, match=cause):
        game.play(award)
    assert (game.view(0), game.log) == before


def test_every_part_is_graded_before_the_awards(seats):
    to_the_awards(game := Game(seats, 0), True, Random(0), graded=PARTS[1:])
    with pytest.raises(IllegalMove, match="all six"):
        game.play(Award(0, (1,)))


def test_an_awarded_card_stays_out_of_the_pile(seats):
    dealt = openings(finished(seats, 0))
    for number, opening in enumerate(dealt):
        gone = {earlier.offender for earlier in dealt[:number]}
        assert set(opening.line_up) == set(NUMBERS) - gone


def test_a_deal_that_brings_back_an_awarded_card_is_refused(seats):
    to_the_awards(game := Game(seats, 0), True, Random(0))
    game.play(Award(0, (1,)))
    if game.view(0).stage is Stage.APPOINTING:
        game.play(Appoint(0, 2))
    with pytest.raises(IllegalMove, match="not been awarded"):
        game.play(Deal(replace(game.shuffle(Random(0)).opening, line_up=tuple(NUMBERS))))


@pytest.mark.parametrize("seed", range(8))
def test_extra_parts_cards_go_to_whoever_has_had_fewest(seats, seed):
    extras = Counter()
    for opening in openings(finished(seats, seed)):
        sizes = {seat: len(hand) for seat, hand in enumerate(opening.hands) if hand}
        lucky = [seat for seat, size in sizes.items() if size > min(sizes.values())]
        assert len(lucky) == {5: 2, 6: 1}.get(seats, 0)
        assert all(extras[a] <= extras[b] for a in lucky for b in sizes.keys() - lucky)
        extras.update(lucky)


def test_a_deal_with_unfair_extras_is_refused():
    first = to_the_awards(game := Game(6, 0), True, Random(0))
    [lucky] = first.extras
    game.play(Award(0, (lucky,)))
    game.play(Appoint(0, successor := game.view(0).candidates[0]))
    pile = game.shuffle(Random(0)).opening.line_up
    rigged = deal([seat != lucky for seat in range(6)], successor, pile, Random(0))
    with pytest.raises(IllegalMove, match="fewest"):
        game.play(Deal(rigged))


@pytest.mark.parametrize("seed", range(8))
def test_the_next_detective_holds_least_of_those_who_have_not_served(seats, seed):
    game = finished(seats, seed)
    held, served = Counter(), set()
    for prizes in game.view(0).prizes:
        waiting = set(range(seats)) - served
        assert prizes.detective in waiting
        assert held[prizes.detective] == min(held[seat] for seat in waiting)
        held.update([prizes.poster, prizes.card])
        served.add(prizes.detective)


@pytest.mark.parametrize("seats", SEATS[1:])
def test_the_last_detective_breaks_a_tie_for_the_next(seats):
    to_the_awards(game := Game(seats, 0), True, Random(0))
    game.play(Award(0, (1,)))
    for move, cause in (Appoint(1, 2), "Only"), (Appoint(0, 1), "least"), (Appoint(0, 0), "least"):
        with pytest.raises(IllegalMove, match=cause):
            game.play(move)
    game.play(Appoint(0, seats - 1))
    assert game.shuffle(Random(0)).opening.detective == seats - 1


def test_the_game_ends_when_all_have_been_detective_or_four_have(seats):
    game = finished(seats, 0)
    assert len(game.view(0).prizes) == {3: 3}.get(seats, 4)
    with pytest.raises(IllegalMove, match="over"):
        game.play(game.shuffle(Random(0)))


@pytest.mark.parametrize(
    ("posters", "cards", "places"),
    [
        ([0, 0, 1], [1, 2, 0], [1, 2, 3]),
        ([0, 0, 1], [1, 2, 2], [3, 2, 1]),
        ([0, 1, 2], [1, 2, 0], [1, 1, 1]),
    ],
    ids=["most-prizes", "then-most-cards", "then-shared"],
)
def test_most_prizes_wins_then_most_cards_then_the_win_is_shared(seats, posters, cards, places):
    prizes = tuple(Prizes(0, poster, card, 1) for poster, card in zip(posters, cards, strict=True))
    assert View(Stage.OVER, seats, 0, prizes, None).places == places + [4] * (seats - 3)


def test_a_game_is_rebuilt_from_its_log(seats):
    for game in random_game(seats, 1):
        again = Game(seats, openings(game)[0].detective, game.log)
        assert [again.view(s) for s in range(seats)] == [game.view(s) for s in range(seats)]
        assert again.log == game.log
