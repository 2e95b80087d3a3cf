from fractions import Fraction

import numpy as np
import pytest
from traitlets import TraitError

from sleuthlab.breaking_point import Game
from sleuthlab.painter import SUSPECTS
from sleuthlab.ui import Poster
from tests.ui.driver import Driver


@pytest.mark.parametrize(("given", "size"), [((), 16), ((SUSPECTS,), 48), ((SUSPECTS[:3],), 3)])
def test_a_click_crosses_a_face_off_and_another_brings_it_back(given, size):
    user, seen = Driver(poster := Poster(*given)), []
    everyone = poster.remaining
    poster.observe(lambda change: seen.append((len(change.new), poster.crossed)), "remaining")
    user.use("suspect-2")
    assert poster.remaining == (everyone[0], *everyone[2:])
    assert f"{size - 1} suspects left" in user.text
    assert len(user.page.select(".pc-crossed")) == 1
    user.use("suspect-2")
    assert seen == [(size - 1, (2,)), (size, ())] and poster.remaining == everyone


def test_python_sets_who_remains_by_suspect_or_number():
    poster = Poster(remaining=[])
    assert len(poster.crossed) == 16
    poster.remaining = np.array([9, 3])
    assert [each.number for each in poster.remaining] == [3, 9]
    assert Poster(crossed=list(poster.crossed)).remaining == poster.remaining
    poster.remaining = Game.position(clues="red, blue").view(0).candidates
    assert "4 suspects left" in poster.html


def test_the_parts_of_the_sixteen_agree_with_their_descriptions():
    for suspect in Poster().suspects:
        hair, eyes, facial_hair, glasses = suspect.parts.values()
        assert f"{hair} hair, {eyes} eyes" in suspect.description
        assert ("no facial hair" not in suspect.description) is facial_hair
        assert ("no glasses" not in suspect.description) is glasses


def test_with_an_answer_only_the_others_can_be_crossed_off_and_the_page_cannot_tell_who():
    user = Driver(poster := Poster(SUSPECTS[:3], answer=[1]))
    other = Poster(SUSPECTS[:3], answer=[2])
    assert (poster.html, poster.still()) == (other.html, other.still())
    user.use("suspect-1")
    assert user.notices == [f"It could still be {SUSPECTS[0].name}."]
    user.use("suspect-2")
    assert not poster.done and "1 to go" in user.text
    user.use("suspect-3")
    assert poster.done and poster.remaining == SUSPECTS[:1]


@pytest.mark.parametrize(("click", "picked"), [("pick", (2, 5)), ("pick one", (2,))])
def test_picking_leaves_out_those_who_are_crossed_off(click, picked):
    user = Driver(poster := Poster(click=click, crossed=[1]))
    assert not poster.done
    for number in (5, 2, 1):
        user.use(f"suspect-{number}")
    assert poster.picked == picked and poster.done and poster.crossed == (1,)
    assert user.notices == [f"{poster.suspects[0].name} is ruled out."]


def test_notes_and_the_culprit_are_shown_as_text():
    notes = {SUSPECTS[0]: Fraction(1, 2), 2: "<b>"}
    user = Driver(poster := Poster(SUSPECTS[:2], notes=notes, culprit=SUSPECTS[1], click=None))
    assert [each.text for each in user.page.select(".kit-note")] == ["1/2", "<b>"]
    assert SUSPECTS[1].name in user.page.select_one(".kit-suspect:has(.sl-stamp)").text
    assert "&lt;b&gt;" in poster.still() and not user.controls()


def test_strangers_are_refused_by_name():
    with pytest.raises(TraitError, match=r"remaining has <Suspect 1.* not on this poster"):
        Poster().remaining = SUSPECTS[:1]
    with pytest.raises(TraitError, match="crossed has 17"):
        Poster(crossed=[17])
    for given in ([], [1, 2], [SUSPECTS[0], Poster().suspects[1]]):
        with pytest.raises(TraitError, match="one game's suspects"):
            Poster(given)
