import pytest

from sleuthlab.breaking_point import Game, moves
from sleuthlab.breaking_point.calls import Call, Calls
from sleuthlab.breaking_point.cards import Colour
from sleuthlab.breaking_point.match import Match, Seating
from sleuthlab.breaking_point.reviewing.calling import Pattern, score, streak
from sleuthlab.refusal import Refused
from sleuthlab.saves import SaveError
from tests.samples import SAMPLES


def called(*pairs):
    """Each is a gap, and the call."""
    return [Call(turn, Colour.RED, *pair) for turn, pair in enumerate(pairs, 1)]


@pytest.mark.parametrize("gap", range(1, 7))
def test_the_right_call_is_the_number_of_faces_that_the_rules_let_through(gap):
    hits = 0
    for face in range(1, 7):
        meld, total = ("red 3 3 2", 8) if gap == 6 else ("red 3 3 3", 9)
        game = Game.position(melds=meld, markers={"red": total + gap}, rolls=[face], seed=1)
        game.play(moves.DrawTwo())
        game.play(moves.Push(Colour.RED))
        assert game.pushes[0]["gap"] == gap
        hits += game.pushes[0]["worked"]
    assert [ways for ways in range(7) if score(called((gap, ways))).right] == [hits]


@pytest.mark.parametrize(
    ("pairs", "pattern", "fitting"),
    [
        ([(4, 3), (2, 5)], None, 0),
        ([(4, 2), (2, 5)], None, 0),
        ([(4, 2), (6, 0), (1, 6)], Pattern.FORGETS_EQUAL, 2),
        ([(3, 3), (5, 1), (2, 6)], Pattern.FORGETS_EQUAL, 2),
        ([(5, 4), (2, 1), (4, 3)], Pattern.COUNTS_MISSES, 2),
        ([(5, 5), (2, 2), (3, 3)], Pattern.CALLS_THE_GAP, 3),
        ([(4, 1), (3, 1), (6, 1)], Pattern.ONLY_EQUAL, 2),
        ([(4, 5), (6, 3), (5, 3)], Pattern.HOPEFUL, 3),
        ([(4, 4), (4, 4)], Pattern.HOPEFUL, 2),
        ([(2, 3), (1, 4)], Pattern.GLOOMY, 2),
        ([(2, 3), (1, 4), (4, 5), (6, 3)], None, 0),
    ],
)
def test_a_pattern_is_named_only_if_it_explains_most_of_the_wrong_calls(pairs, pattern, fitting):
    found = score(called(*pairs))
    assert (found.pattern, found.fitting) == (pattern, fitting)


def test_a_warm_up_is_in_no_score_and_no_streak():
    made = [*called((4, 1), (4, 3)), Call(3, Colour.RED, 4, 6, scored=False), *called((2, 5))]
    assert score(made)[:4] == (3, 2, 0, 1)
    assert streak(made) == 2


def test_a_call_cannot_be_made_twice_or_where_there_is_no_push():
    game, calls = Game.position(melds="red 3 3 3", seed=1), Calls(on=True)
    game.play(moves.DrawTwo())
    calls.make(game.view(0), Colour.RED, 1)
    for room in Colour.RED, Colour.BLUE:
        with pytest.raises(Refused, match="nothing to call"):
            calls.make(game.view(0), room, 2)
    assert calls.made == called((5, 1))


def test_an_older_save_opens_with_no_calls():
    match = Match.from_json((SAMPLES / "breaking_point_table_format_1.json").read_bytes())
    assert [notebook.calls for notebook in match.seating.notebooks] == [Calls(), Calls()]


@pytest.mark.parametrize("pair", [(0, 3), (7, 3), (4, 7), (4, -1)])
def test_an_impossible_call_in_a_file_is_refused(pair):
    seating = Seating("rookie")
    seating.notebooks[0].calls.made = called(pair)
    with pytest.raises(SaveError, match=r"damaged.*calls"):
        Match.from_json(Match(Game(seed=1), seating).to_json())
