import numpy as np
import pytest

from sleuthlab.ui import Die, DieFaces, Grid, RunningShare, Sweep, Tally

FACES = range(1, 7)


@pytest.mark.parametrize(
    ("rule", "good"),
    [
        ({"works": 6}, [6]),
        ({"works": [2, 5]}, [2, 5]),
        ({"works": np.array([3, 4])}, [3, 4]),
        ({"works": {4}}, [4]),
        ({"works": lambda face: face % 2 == 0}, [2, 4, 6]),
        ({"at_least": 4.5}, [5, 6]),
        ({"at_least": 3, "works": lambda face: face % 2 == 0}, [4, 6]),
    ],
)
def test_every_piece_takes_the_same_rule_at_first_or_later(rule, good):
    die = Die(rolls=FACES)
    made = [Tally(die, **rule), RunningShare(die, **rule), DieFaces(die, **rule)]
    later = [Tally(die), RunningShare(die, at_least=1), DieFaces(die)]
    for piece in later:
        for name, value in rule.items():
            setattr(piece, name, value)
    for tally, chart, faces in (made, later):
        assert tally.counts["worked"] == len(good) and chart.share == len(good) / 6
        assert f"{len(good)} of 6" in faces.still()
    assert [n for n in FACES if Sweep(abs, FACES, n, **rule).done] == good


@pytest.mark.parametrize(
    "works",
    [
        (2, 2),
        [[2, 2]],
        lambda a, b: a + b == 4,
        lambda pair: sum(pair) == 4,
        lambda *dice: sum(dice) == 4,
    ],
)
def test_a_grid_and_a_run_of_pairs_take_the_same_rule(works):
    assert Grid(2, 2, works=works).works == ((2, 2),)
    assert Tally([(1, 1), (1, 2), (2, 1), (2, 2)], works=works).counts["worked"] == 1


def test_a_rule_that_cannot_be_followed_is_refused():
    faces = DieFaces(works=6)
    with pytest.raises(ValueError, match=r"whether 1 worked\. Python says: .*division"):
        faces.works = lambda face: 1 / (face - 1)
    assert faces.works == 6
    for piece in (DieFaces, Tally, RunningShare):
        with pytest.raises(ValueError, match=r"works must be a whole number .* not '6'"):
            piece(Die(), works="6")
