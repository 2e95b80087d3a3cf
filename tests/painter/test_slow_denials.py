"""A "no" that is followed by a pause, a slip or a press of Enter still denies."""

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
