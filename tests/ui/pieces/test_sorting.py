import pytest

from sleuthlab.painter import SUSPECTS
from sleuthlab.ui import TwoWay, Venn
from tests.ui.driver import Driver

SETS = {"Even": lambda n: n % 2 == 0, "Prime": [2, 3, 5, 7]}
either = pytest.mark.parametrize("kind", [Venn, TwoWay])


def said(user, part):
    holder = user.page.select_one(f".kit-{part}")
    return holder.get("aria-label") or holder.select_one(".sl-unseen").text


@either
def test_each_thing_is_in_the_part_that_its_tests_give(kind):
    user = Driver(kind(SETS, range(1, 11)))
    assert user.screen.counts == (4, 1, 3, 2) and said(user, "both") == "Both: 1. 2"
    assert {*said(user, "second").removeprefix("Prime only: 3. ").split(", ")} == {"3", "5", "7"}


@either
def test_a_wrong_part_names_the_set_that_was_misjudged_and_sorts_nothing(kind):
    user = Driver(piece := kind(SETS, [4, 4], click="sort", by_hand=1))
    user.use("part-both")
    assert "“Prime” does not fit" in user.text and not piece.placed and not user.controls("rest")
    user.use("part-neither")
    assert "“Even” does fit" in user.text and said(user, "first") == "Even only: 0"
    user.use("part-first")
    assert piece.placed == 1 and not piece.done and "Look again" not in user.text
    user.use("rest")
    assert piece.done and said(user, "first") == "Even only: 2. 4, 4"


def test_what_is_to_be_found_does_not_reach_the_page():
    one, other = (Venn(SETS, [1, 2], click="find", works=w) for w in ("both", ["first", "second"]))
    user = Driver(other)
    assert Driver(one).screen.html == other.html
    assert one.still() == other.still()
    for part in ("both", "first"):
        user.use(f"part-{part}")
    assert "does not fit" in said(user, "both") and not other.done
    user.use("part-second")
    assert other.done


def test_a_total_is_unknown_if_any_of_its_parts_is():
    page = Driver(TwoWay(["Cat", "Dog"], counts=[7, 3, 9, None])).page
    rows = [[cell.text for cell in row.select("td")] for row in page.select("tbody tr, tfoot tr")]
    assert rows == [["3", "7", "10"], ["9", "?", "?"], ["12", "?", "?"]]


def test_the_first_few_to_be_sorted_come_from_different_parts():
    sets = {"Glasses": lambda s: s.parts["eyes"] == "glasses", "Scar": lambda s: s.number == 40}
    user = Driver(Venn(sets, SUSPECTS, click="sort", placed=3))
    assert [each.text for each in user.page.select(".kit-held > b")] == ["1", "0", "1", "1"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"sets": ["A", "B"]}, "with their four counts"),
        ({"sets": ["A"], "counts": [1, 2, 3, 4]}, "two names"),
        ({"sets": ["A", "B"], "counts": [1, 2, 3]}, "four numbers"),
        ({"sets": ["A", "B"], "counts": [1, 2, 3, 4], "click": "sort"}, "things to sort"),
        ({"sets": {"A": "ab", "B": []}}, "function or a list"),
        ({"sets": SETS, "among": range(10**9)}, "up to 60"),
        ({"sets": SETS, "among": [1], "works": "middle"}, "choose from"),
    ],
)
def test_a_slip_is_named(given, cause):
    with pytest.raises(ValueError, match=cause):
        Venn(**given)
