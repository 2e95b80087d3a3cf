import numpy as np
import pytest
from traitlets import TraitError

from sleuthlab.ui import Die, DieFaces
from tests.ui.driver import Driver


def working(user):
    return [
        each.select_one("[aria-label]")["aria-label"]
        for each in user.page.select(".kit-face:has(.kit-good)")
    ]


def test_finding_marks_only_the_faces_tried_and_ends_with_the_chance():
    user, other = (
        Driver(faces := DieFaces(at_least=4, click="find")),
        DieFaces(at_least=2, click="find"),
    )
    assert (faces.html, faces.still()) == (other.html, other.still())
    for face in (1, 6, 4):
        user.use(f"face-{face}")
    assert working(user) == ["A 4", "A 6"] and len(user.page.select(".kit-tick")) == 3
    assert not faces.done and "%" not in user.text
    user.use("face-5")
    assert faces.done and "Faces that work: 3 of 6 = 50%" in faces.still()
    assert DieFaces(at_least=4, click="find", picked=list(faces.picked)).html == faces.html


def test_where_nothing_works_every_face_must_be_tried():
    faces = DieFaces(2, at_least=3, click="find", picked=[1])
    assert not faces.done
    faces.picked = [1, 2]
    assert faces.done and "0 of 2 = 0%" in faces.still()


def test_a_face_must_meet_both_rules_and_repeated_faces_each_count():
    assert working(Driver(DieFaces(8, at_least=np.int64(5), works={2, 4, 6, 8}))) == ["A 6", "A 8"]
    assert "2 of 3 ≈ 67%" in DieFaces([1, 6, 6], at_least=6).still()
    assert "%" not in Driver(DieFaces([1, 6, None], at_least=6)).text


def test_the_last_face_picked_is_the_one_that_is_down():
    user = Driver(faces := DieFaces(click="pick one"))
    for face in (2, 5, 2):
        user.use(f"face-{face}")
    assert faces.picked == (5, 2) and faces.done
    assert [each["data-control"] for each in user.page.select("[aria-pressed=true]")] == ["face-2"]


def test_it_follows_a_die():
    faces = DieFaces(die := Die(4), click="pick one", picked=[4])
    die.sides = 3
    assert (faces.faces, faces.picked, faces.done) == ((1, 2, 3), (), False)


def test_bad_values_are_named():
    with pytest.raises(TraitError, match="picked has 7"):
        DieFaces(picked=[7])
    with pytest.raises(TraitError, match=r"faces .* 1 to 100, not 101"):
        DieFaces(101)
