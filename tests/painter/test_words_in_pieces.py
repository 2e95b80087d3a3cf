"""Words that come in pieces: a slow denial, and whatever follows a note."""

import pytest

from sleuthlab.painter.listening import understand

FEATURES = [("eyes", "glasses"), ("mouth", "beard"), ("hair", "curls"), ("marks", "freckles")]


@pytest.mark.parametrize(("part", "feature"), FEATURES)
@pytest.mark.parametrize(
    "start", ["he had no", "theres no", "with no", "she has um no", "hes got no"]
)
def test_in_the_middle_of_a_sentence(part, feature, start):
    for said in (
        [f"{start}... {feature}"],
        [f"{start}, {feature}"],
        [f"{start} a {feature}"],
        [start, feature],
    ):
        assert understand(part, said).variant is None, said


def test_a_no_corrects_only_when_there_is_something_to_correct():
    assert understand("mouth", ["no... beard"]).variant is None
    assert understand("mouth", ["a smile", "no, a beard"]).variant == "beard"
    assert understand("contour", ["round face no a square one"]).variant == "square"


@pytest.mark.parametrize(
    "chat", ["hurry up sam", "can i go to the toilet", "he was scary", "hurry u"]
)
def test_chat_leaves_a_note_standing(chat):
    assert understand("contour", ["round", chat]).variant == "round"


@pytest.mark.parametrize(
    "doubt", ["jk", "thats rong i lied", "it wasent", "more of a quoit", "oops"]
)
def test_a_second_thought_that_is_not_understood_drops_it(doubt):
    assert understand("contour", ["round", doubt]).variant is None
