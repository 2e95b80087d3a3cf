from fractions import Fraction

import pytest
from traitlets import TraitError

from sleuthlab.maths import push_chance
from sleuthlab.ui import Tree
from tests.ui.driver import Driver

ROLL = {"Hit": "2/6", "Miss": "4/6"}
PUSH = {"Hit": "2/6", "Miss": ("4/6", ROLL)}


def endings(user):
    return [each.get_text(" ").replace(" / ", "/") for each in user.page.select(".kit-leaf")]


def coins(stages):
    return dict.fromkeys("HT", (0.5, coins(stages - 1)) if stages > 1 else 0.5)


def test_it_multiplies_along_a_path_and_adds_the_endings_picked():
    user = Driver(tree := Tree(PUSH, click="pick", endings={"Hit": "<Talks>"}))
    assert endings(user) == [
        *("<Talks> 2/6", "Miss, Hit 4/6 × 2/6 = 8/36", "Miss, Miss 4/6 × 4/6 = 16/36")
    ]
    assert not tree.done
    user.use("ending-1")
    user.use("ending-0")
    assert tree.done and tree.picked_chance == push_chance(5, 1)
    assert "Picked endings: 2/6 + 8/36 = 20/36 ≈ 56%" in tree.still()
    assert len(user.page.select(".kit-lit")) == 3


def test_a_total_gives_natural_frequencies_and_owns_up_to_rounding():
    scar, none = {"Alarm": "80%", "Quiet": "20%"}, {"Alarm": 0.2, "Quiet": 1 - 0.2}
    user = Driver(tree := Tree({"Scar": (3 / 48, scar), "None": ("45/48", none)}, total=480))
    assert [each.split()[2] for each in endings(user)] == ["24", "6", "90", "360"]
    assert [each.text for each in user.page.select(".kit-node")] == ["480", "30", "450"]
    tree.total = 100
    assert endings(user)[1] == "Scar, Quiet ≈ 1.3 of 100"


@pytest.mark.parametrize(
    ("worth", "expected"),
    [((1, "2/6"), "2/6 + 8/36 = 20/36 ≈ 56%"), ((12, -3), "2<"), ((1, 0), "≈ 0.333<")],
)
def test_worth_gives_an_expected_value(worth, expected):
    assert (
        f"Expected value: {expected}"
        in Tree(ROLL, worth=dict(zip(ROLL, worth, strict=True))).still()
    )
    assert "Expected" not in Tree(ROLL, worth={"Hit": worth[0]}).still()


def test_it_grows_a_fork_at_a_time():
    user = Driver(tree := Tree(PUSH, click="grow"))
    assert "Hit" not in tree.html + tree.still()
    user.use("grow-0")
    assert endings(user) == ["Hit 2/6"] and not tree.done
    assert Tree(PUSH, click="grow", grown=tree.grown).html == tree.html
    user.use("grow-1")
    assert len(endings(user)) == 3 and tree.done and not user.controls()


@pytest.mark.parametrize("total", [None, 36])
def test_nothing_that_follows_from_a_hidden_chance_reaches_the_page(total):
    worth = dict.fromkeys(["Hit", "Miss, Hit", "Miss, Miss"], 2)
    traits = {"hidden": ["Hit", "Miss"], "picked": ["Miss, Hit"], "total": total, "worth": worth}
    one, other = Tree(PUSH, **traits), Tree({"Hit": "1/6", "Miss": ("5/6", ROLL)}, **traits)
    assert (one.html, one.still()) == (other.html, other.still())
    assert all(each.endswith("?") for each in endings(Driver(Tree(PUSH, working=False))))


def test_new_branches_keep_what_still_applies():
    tree = Tree(PUSH, click="pick", picked=["Hit", "Miss, Hit"], grown=2)
    tree.branches = {"Hit": 0.25, "Miss": 0.75}
    assert (tree.picked, tree.picked_chance, tree.grown) == (("Hit",), Fraction(1, 4), 1)


@pytest.mark.parametrize(
    ("branches", "traits", "words"),
    [
        ({"A": (1, {"B": "1/6", "C": "4/6"})}, {}, "after 'A' must add up to 1, not 5/6"),
        ({"A": 80, "B": 20}, {}, "'A' must be from 0 to 1"),
        (coins(5), {}, "at most 4 stages and 16 endings"),
        (PUSH, {"hidden": ["Miss Hit"]}, "hidden has 'Miss Hit': choose from"),
        (PUSH, {"worth": {"Hit": "lots"}}, "worth .* not 'lots'"),
    ],
)
def test_bad_values_are_named(branches, traits, words):
    with pytest.raises(TraitError, match=words):
        Tree(branches, **traits)


def test_the_working_for_a_rare_event_can_be_read():
    ill, well = {"+": 0.99, "-": 0.01}, {"+": 0.01, "-": 0.99}
    branches = {"Ill": (0.0001, ill), "Well": (0.9999, well)}
    user = Driver(tree := Tree(branches, picked=["Ill, +", "Well, +"]))
    assert endings(user)[:2] == [
        *("Ill, + 0.0001 × 0.99 = 0.000099", "Ill, - 0.0001 × 0.01 = 0.000001")
    ]
    assert "0.000099 + 0.009999 ≈ 0.0101" in tree.still()
    counted = Driver(Tree({"Ill": 0.00001, "Well": 0.99999}, total=100))
    assert endings(counted) == ["Ill 0.001 of 100", "Well 99.999 of 100"]
