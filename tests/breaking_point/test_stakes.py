from copy import copy

import pytest

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.stakes import stakes
from tests.breaking_point import staging as s


@pytest.mark.parametrize("marker", [14, 11, 10])
@pytest.mark.parametrize(
    "hand",
    [
        (s.RE_ROLL, s.KEEP),
        (s.RE_ROLL, s.KEEP, s.B1),
        (s.RE_ROLL, s.RE_ROLL),
        (s.RE_ROLL, s.RE_ROLL, s.KEEP),
        (s.KEEP, s.B1),
    ],
)
def test_the_stakes_foretell_what_the_rules_do_after_a_run_of_misses(hand, marker):
    game = s.drawn(hand, (s.RED_4, s.RED_4), markers={s.RED: marker}, rolls=[1] * 3)
    told = stakes(game.view(0), s.RED)
    game.play(moves.Push(s.RED))
    at_once = s.play(copy(game), moves.Accept())
    assert (moves.KeepMeld() in at_once.legal_moves()) == told.can_keep
    for _ in range(told.rerolls):
        game.play(moves.ReRoll())
    assert game.legal_moves() == (moves.Accept(),)
    game.play(moves.Accept())
    assert (moves.KeepMeld() in game.legal_moves()) == (told.can_keep and not told.must_choose)
    assert game.view(0).witness(s.RED).breaking_point == told.after_miss
