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
