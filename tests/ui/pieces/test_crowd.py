import numpy as np
import pytest
from traitlets import TraitError

from sleuthlab.ui import Crowd
from tests.ui.driver import Driver


def test_there_is_one_figure_for_each_case():
    user = Driver(crowd := Crowd(30, groups={"won": 4, "lost": np.int64(5)}))
    crowd.marked = 6
    looks = ("i", ".kit-coat-0", ".kit-coat-1", ".kit-marked")
    assert [len(user.page.select(f".kit-crowd {look}")) for look in looks] == [30, 4, 5, 6]
    assert "A crowd of 30: 4 won, 5 lost, 6 picked out, 15 others" in crowd.html
    assert crowd.still().count("<path") == 30


@pytest.mark.parametrize("apart", [False, True])
def test_picked_groups_are_added_up(apart):
    groups = {"<a>": 3, "b": 0, "c": 5}
    user = Driver(crowd := Crowd(groups, apart=apart, click="pick", icon={"c": "scar"}))
    assert not crowd.done and "<a>" in user.text
    for key in ("group-2", "group-1", "group-0", "group-1"):
        user.use(key)
    assert crowd.picked == ("<a>", "c") and crowd.done and "8 of the 8" in user.text
    assert len(user.page.select(":is(.kit-crowd, .kit-heap) .kit-scar")) == 5
    crowd.groups = {"b": 1}
    assert crowd.picked == () and not crowd.done


def test_an_empty_crowd_can_be_drawn():
    user = Driver(crowd := Crowd({"won": 0}))
    assert user.text == "0 won" and "0 won" in crowd.still()


@pytest.mark.parametrize(
    ("traits", "words"),
    [
        ({"size": 10, "marked": 11}, "make 11, but size allows only 10"),
        ({"groups": {"a": 1500, "b": 1500}}, "only 2,000"),
        ({"groups": {"a": 1.5}}, r"groups\['a'\] must be a whole number"),
        ({"size": 3, "icon": "cat"}, "icon cannot be 'cat'"),
        ({"size": 3, "picked": ["a"]}, "picked has 'a'"),
    ],
)
def test_bad_values_are_named(traits, words):
    with pytest.raises(TraitError, match=words):
        Crowd(**traits)
