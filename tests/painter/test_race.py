"""The rules and rulings of Game 2."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.race.rules import (
    Claim,
    Move,
    Next,
    Opening,
    Pass,
    Phase,
    Race,
    Score,
    TimeUp,
    deal,
)
from sleuthlab.painter.round import Grade, IllegalMove
from sleuthlab.painter.suspects import suspects

MARKS = {"○": Grade.GOOD, "△": Grade.OKAY, "×": Grade.NO, "-": None}


@pytest.fixture(params=range(2, 8))
def seats(request):
    return request.param


def poster(number, marks="○○○△△×", drawing=None):
    drawing = drawing or Drawing((Stroke(((0.5, 0.5), (number / 50, 0.9))),))
    features, grades = suspects()[number - 1].variants, tuple(MARKS[mark] for mark in marks)
    return Poster(drawing, "Ada", False, "for mischief", number, features, grades)


def opening(seats, *marks):
    """The posters are of suspects 1 to 10, in order."""
    marks = [*marks, *["○○○△△×"] * (10 - len(marks))]
    return deal(seats, [poster(n, m) for n, m in enumerate(marks, 1)], Random(0))


def searching(seats, *moves):
    return Race(opening(seats), [TimeUp(), *moves])


def finished(seats, takers, *marks):
    race = Race(opening(seats, *marks))
    for turn in range(10):
        claims = [Claim(seat, turn + 1) for seat in takers[turn : turn + 1]]
        for move in [TimeUp(), *claims, TimeUp(), Next(0)]:
            race.play(move)
    return race


def refuses(race, move, words):
    with pytest.raises(IllegalMove, match=words):
        race.play(move)


def test_rule_1_all_48_suspects_lie_face_up_in_random_order(seats):
    posters = opening(seats).posters
    orders = {Race(deal(seats, posters, Random(seed))).view(0).line_up for seed in range(5)}
    assert [sorted(order) for order in orders] == [list(range(1, 49))] * 5


def test_rule_2_now_starting_comes_first_and_then_everyone_searches_at_once(seats):
    race = Race(opening(seats))
    assert (race.view(0).phase, race.view(0).poster) == (Phase.STARTING, None)
    refuses(race, Claim(0, 1), "Wait for the poster")
    race.play(TimeUp())
    for view in map(race.view, range(seats)):
        assert view.may_claim and view.poster.drawing == poster(1).drawing


def test_rule_3_the_first_claim_starts_ten_seconds_for_the_others(seats):
    race = searching(seats, Claim(seats - 1, 40))
    assert (race.view(0).phase, race.view(0).seconds) == (Phase.COUNT, 10)
    assert [race.view(seat).may_claim for seat in range(seats)] == [True] * (seats - 1) + [False]
    race.play(TimeUp())
    refuses(race, Claim(0, 1), "has been checked")


def test_rule_4_a_right_claim_takes_the_poster_even_if_it_came_last(seats):
    view = searching(seats, *(Claim(seat, seats - seat) for seat in range(seats))).view(0)
    assert (view.phase, view.takers) == (Phase.CHECK, (seats - 1,))
    assert view.scores == (Score(),) * (seats - 1) + (Score(1, good=3, okay=2),)


def test_rule_4_with_no_right_claim_nobody_takes_the_poster(seats):
    assert searching(seats, Claim(0, 2), TimeUp()).view(0).takers == (None,)


def test_rule_5_after_ten_posters_the_most_posters_wins_whatever_the_marks(seats):
    race = finished(seats, [0, seats - 1, seats - 1], "××××××")
    assert (race.view(0).phase, race.view(0).winners) == (Phase.OVER, (seats - 1,))
    assert len(race.view(0).takers) == 10
    refuses(race, Next(0), "over")


def test_rule_5_on_a_tie_fewer_circles_wins(seats):
    assert finished(seats, [0, seats - 1], "○○××××", "○△△△△△").view(0).winners == (seats - 1,)


def test_rule_5_on_a_tie_of_circles_fewer_triangles_wins(seats):
    assert finished(seats, [0, seats - 1], "○△△×××", "○△××××").view(0).winners == (seats - 1,)


def test_ruling_a_tie_after_both_tie_breaks_is_a_shared_win(seats):
    assert finished(seats, [0, seats - 1], "○△××××", "---△○×").view(0).winners == (0, seats - 1)


def test_ruling_the_number_and_grades_are_hidden_until_the_check(seats):
    race = searching(seats, Claim(0, 1))
    assert {(race.view(s).offender, race.view(s).grades) for s in range(seats)} == {(None, ())}
    race.play(TimeUp())
    told = {(race.view(s).offender, race.view(s).grades) for s in range(seats)}
    assert told == {(1, poster(1).grades)}


def test_ruling_one_claim_each_and_it_is_final(seats):
    race = searching(seats, Claim(0, 2))
    refuses(race, Claim(0, 1), "one claim")
    refuses(race, Pass(0), "final")


def test_ruling_a_card_is_claimed_once_and_the_earliest_claim_stands(seats):
    race = searching(seats, Claim(seats - 1, 1))
    refuses(race, Claim(0, 1), "taken")
    race.play(Claim(0, 2))
    assert list(race.view(0).claims.items()) == [(seats - 1, 1), (0, 2)]


def test_ruling_a_wrong_claim_costs_nothing(seats):
    race = searching(seats, Claim(0, 1), TimeUp(), Next(0), TimeUp(), Claim(0, 48), TimeUp())
    race.play(Next(0))
    race.play(TimeUp())
    assert (race.view(0).scores[0], race.view(0).may_claim) == (Score(1, 3, 2), True)


def test_ruling_with_no_claim_in_60_seconds_the_poster_is_put_away_and_counts(seats):
    race = searching(seats)
    assert race.view(0).seconds == 60
    race.play(TimeUp())
    race.play(Next(seats - 1))
    assert (race.view(0).turn, race.view(0).takers) == (1, (None,))


def test_ruling_the_poster_is_put_away_when_all_have_passed(seats):
    race = searching(seats, *map(Pass, range(1, seats)))
    assert race.view(0).phase is Phase.SEARCH
    refuses(race, Claim(1, 1), "passed")
    race.play(Pass(0))
    assert (race.view(0).phase, race.view(0).takers) == (Phase.CHECK, (None,))


def test_nobody_can_cut_the_others_search_short(seats):
    refuses(searching(seats, Claim(0, 1)), Next(0), "still on")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seats": 1}, "two to seven"),
        ({"seats": 8}, "two to seven"),
        ({"posters": ()}, "10 posters"),
        ({"line_up": (1,) * 48}, "each of the 48"),
    ],
)
def test_an_impossible_opening_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        Opening(**msgspec.structs.asdict(opening(2)) | change)


def views(race):
    return [race.view(seat) for seat in range(race.opening.seats)]


def random_moves(race, rng):
    """Legal or not, until the race is over."""
    while (view := race.view(0)).phase is not Phase.OVER:
        seat = rng.randint(-1, race.opening.seats)
        numbers = (0, 49, view.turn + 1, rng.randint(1, 12))
        yield rng.choice([*(Claim(seat, n) for n in numbers), Pass(seat), Next(seat), TimeUp()])


def test_a_refused_move_changes_nothing_and_the_log_replays(seats):
    race, refusals = Race(opening(seats)), 0
    for move in random_moves(race, Random(seats)):
        before = views(race), list(race.log)
        try:
            race.play(move)
        except IllegalMove:
            refusals += 1
            assert (views(race), race.log) == before
        else:
            log = msgspec.json.decode(msgspec.json.encode(race.log), type=list[Move])
            assert views(Race(race.opening, log)) == views(race)
    assert refusals > 10


def test_races_that_differ_only_in_secrets_give_equal_views(seats):
    race = Race(opening(seats))
    for move in random_moves(race, Random(-seats)):
        if race.why_not(move):
            continue
        race.play(move)
        view, posters = race.view(0), list(race.opening.posters)
        for turn in range(len(view.takers), 10):
            on_show = turn == view.turn and view.phase is not Phase.STARTING
            other = replace(poster(40, "××××××"), artist="Bo", charge="", by_computer=True)
            same_face = poster(40, "××××××", posters[turn].drawing)
            posters[turn] = same_face if on_show else other
        assert views(Race(replace(race.opening, posters=tuple(posters)), race.log)) == views(race)
