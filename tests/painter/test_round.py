from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.painter.opening import NUMBERS, SEATS, deal
from sleuthlab.painter.round import (
    Done,
    Grade,
    IllegalMove,
    Mark,
    Phase,
    Pick,
    Round,
    Say,
    Show,
    Suggest,
    TimeUp,
)
from sleuthlab.painter.suspects import PARTS

POSTER = Drawing((Stroke(((0.5, 0.5),)),))
TO_THE_TESTIMONY = [Done(0), TimeUp(), Done(0)]
TO_THE_SEARCH = [*TO_THE_TESTIMONY, *[TimeUp()] * 6, Show(0, POSTER)]


@pytest.fixture(params=SEATS)
def a_round(request):
    return lambda log=(): Round(dealt(request.param), log)


def dealt(seats, detective=0, seed=1):
    return deal([0] * seats, detective, NUMBERS, Random(seed))


@pytest.mark.parametrize(
    ("seats", "sizes"),
    [(3, [3, 3]), (4, [2, 2, 2]), (5, [1, 1, 2, 2]), (6, [1, 1, 1, 1, 2]), (7, [1] * 6)],
)
def test_all_parts_cards_are_dealt_evenly_among_the_witnesses(seats, sizes):
    hands = dealt(seats, 2, seats).hands
    assert hands[2] == ()
    assert sorted(len(hand) for hand in hands if hand) == sizes


@pytest.mark.parametrize("seats", [2, 8])
def test_a_round_needs_three_to_seven_seats(seats):
    with pytest.raises(ValueError, match="three to seven"):
        dealt(seats)


@given(st.integers(3, 7), st.integers())
def test_the_contour_comes_first_then_clockwise_with_a_seats_parts_in_a_row(seats, seed):
    turns = dealt(seats, 1, seed).turns
    assert turns[0][1] == "contour"
    assert sorted(part for _, part in turns) == sorted(PARTS)
    steps = [(seat - turns[0][0]) % seats for seat, _ in turns]
    assert steps == sorted(steps)


def test_only_witnesses_glimpse_the_offender_and_only_then_are_parts_turned_up(a_round):
    game = a_round()
    assert (game.view(1).offender, game.view(1).seconds) == (None, None)
    game.play(Done(0))
    assert (game.view(0).offender, game.view(1).offender) == (None, game.opening.offender)
    assert (game.view(1).seconds, game.view(1).turns) == (5, ())
    game.play(TimeUp())
    assert (game.view(1).offender, game.view(1).turns) == (None, game.opening.turns)


@pytest.mark.parametrize(("seats", "seconds"), [(3, 30), (4, 30), (5, 30), (6, 15), (7, 15)])
def test_a_part_gets_30_seconds_or_15_with_six_or_seven(seats, seconds):
    assert Round(dealt(seats), TO_THE_TESTIMONY).view(0).seconds == seconds


def test_only_the_parts_witness_and_the_detective_may_speak(a_round):
    game = a_round(TO_THE_TESTIMONY)
    witness = game.opening.turns[0][0]
    game.play(Say(witness, "Round."))
    game.play(Say(0, "How round?"))
    assert [(r.seat, r.part) for r in game.view(0).remarks] == [
        (witness, "contour"),
        (0, "contour"),
    ]
    with pytest.raises(IllegalMove, match="another witness"):
        game.play(Say(witness % 2 + 1, "And a beard!"))


def test_the_search_is_one_minute_with_the_poster_and_no_hints(a_round):
    game = a_round([*TO_THE_TESTIMONY, Say(0, "Well?"), *TO_THE_SEARCH[3:]])
    view = game.view(0)
    assert (view.seconds, view.poster, view.remarks) == (60, POSTER, ())
    assert sorted(view.line_up) == list(range(1, 49))
    with pytest.raises(IllegalMove):
        game.play(Say(1, "Top row!"))


def test_the_poster_is_hidden_from_witnesses_until_it_is_shown(a_round):
    assert a_round(TO_THE_SEARCH[:-1]).view(1).poster is None
    assert a_round(TO_THE_SEARCH).view(1).poster == POSTER


@pytest.mark.parametrize("right", [True, False])
def test_the_detective_has_one_pick_and_it_settles_the_round(a_round, right):
    game = a_round(TO_THE_SEARCH)
    offender = game.opening.offender
    with pytest.raises(IllegalMove, match="Only the detective"):
        game.play(Pick(1, offender))
    game.play(Pick(0, offender if right else offender % 48 + 1))
    assert (game.view(0).solved, game.view(0).offender) == (right, offender)
    with pytest.raises(IllegalMove, match="one pick"):
        game.play(Pick(0, offender))


def test_running_out_of_time_is_a_failure(a_round):
    view = a_round([*TO_THE_SEARCH, TimeUp()]).view(0)
    assert (view.phase, view.solved) == (Phase.VERDICT, False)


@pytest.mark.parametrize(
    ("given_grades", "stands"),
    [
        ("good no okay", "okay"),
        ("good okay good no", "okay"),
        ("no good no good good", "good"),
        ("good good good no no no", "no"),
        ("no no no okay good good good", "okay"),
    ],
)
def test_the_middle_grade_stands_or_the_lower_of_two(given_grades, stands):
    marks = [Mark(seat, "nose", Grade(grade)) for seat, grade in enumerate(given_grades.split())]
    game = Round(dealt(len(marks)), [*TO_THE_SEARCH, TimeUp(), *marks])
    assert game.view(0).grades["nose"] == stands


def test_a_changed_grade_replaces_the_old_one(a_round):
    game = a_round([*TO_THE_SEARCH, TimeUp(), *(Mark(0, "nose", grade) for grade in Grade)])
    assert game.view(0).grades["nose"] is Grade.GOOD
    assert len(game.log) == len(TO_THE_SEARCH) + 2


def test_a_suggested_grade_stands_until_anyone_overrules_it(a_round):
    game = a_round([*TO_THE_SEARCH, TimeUp(), Suggest("nose", Grade.NO)])
    assert game.view(1).grades["nose"] is Grade.NO
    game.play(Mark(2, "nose", Grade.GOOD))
    assert game.view(1).grades["nose"] is Grade.GOOD


def test_nothing_can_be_added_after_a_witnesss_turn(a_round):
    game = a_round([*TO_THE_TESTIMONY, *[TimeUp()] * 5])
    with pytest.raises(IllegalMove, match="another witness"):
        game.play(Say(game.opening.turns[0][0], "I forgot to say!"))


seats = st.integers(-1, 7)
moves = st.one_of(
    st.just(TimeUp()),
    st.builds(Done, seats),
    st.builds(Say, seats, st.sampled_from(["", "Round"])),
    st.builds(Show, st.just(0), st.just(POSTER)),
    st.builds(Pick, seats, st.integers(0, 49)),
    st.builds(Mark, seats, st.sampled_from([*PARTS, "tail"]), st.sampled_from(Grade)),
)


@given(st.sampled_from(SEATS), st.integers(0, 10), st.lists(moves, max_size=25), st.integers(1, 48))
def test_refusals_change_nothing_logs_replay_and_the_offender_stays_secret(
    size, start, tried, other
):
    game = Round(dealt(size), TO_THE_SEARCH[:start])
    for move in tried:
        before = game.view(0), list(game.log)
        try:
            game.play(move)
        except IllegalMove:
            assert (game.view(0), game.log) == before
        assert Round(game.opening, game.log).view(0) == game.view(0)
        if game.view(0).phase is not Phase.VERDICT:
            assert Round(replace(game.opening, offender=other), game.log).view(0) == game.view(0)
