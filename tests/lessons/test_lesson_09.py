import pytest

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.painter import SUSPECTS


def test_the_predictions_are_true_of_the_two_crowds():
    either, given, crowd = LESSONS[9].outline.predictions
    glasses, hair = ({s for s in LINE_UP if s.parts[p]} for p in ("glasses", "facial_hair"))
    assert (len(glasses), len(hair), len(glasses & hair)) == (8, 8, 4)
    assert either.truth == len(glasses | hair) == 12
    assert given.words(given.truth) == "Just as likely" and "rule it out" in crowd.words(
        crowd.truth
    )
    mouths = {s.parts["mouth"] for s in SUSPECTS if s.parts["eyes"] == "glasses"}
    assert mouths and not mouths & {"beard", "moustache"}


def test_the_doubter_meets_the_learners_own_stops_and_the_guess_is_on_their_chart(start):
    learner = start(9, "many", play={}, predictions={"either": 16})
    learner.run("carry-on")
    missed = learner.work["play"]["stops"]["results"].count("0")
    assert 2_300 < missed < 2_700 and f"{missed:,} had neither" in learner.text
    assert "Your prediction: 100" in learner.page.select_one(".kit-chart [role=img]")["aria-label"]


def test_the_big_crowd_is_counted(start):
    assert "6 + 11 − 0 = 17" in start(9, "crowd").text
    bars = start(9, "tell-tale").page.select(".ls-stage .kit-fraction")
    assert [each.text for each in bars] == ["11/48", "4/6"]


def test_the_sandbox_bears_an_empty_crowd(start):
    assert "You did it" in start(9, "sandbox").text
    learner = start(9, "sandbox", play={"sandbox": {"crossed": [*range(1, 17)]}})
    assert "Nobody in your crowd" in learner.text and "You did it" not in learner.text


def test_the_tell_tale_clue_is_named_truly(start):
    learner = start(9, "tell-tale")
    assert "4 of those 6" in learner.text and "Facial hair, with this clue" in learner.text
    noses = [face for face in SUSPECTS if face.parts["nose"] == "long"]
    hairy = sum(face.parts["mouth"] in ("beard", "moustache") for face in noses)
    assert hairy / len(noses) == pytest.approx(11 / 48, abs=0.05)


@pytest.mark.parametrize("number", [9, 10, 11])
def test_no_named_mistake_gives_the_right_answer(number):
    for question in LESSONS[number].outline.questions():
        for numbers in question.every_deal():
            named = question.pose(numbers).mistakes
            assert len(named) == len(question.mistakes), (question.id, numbers)
