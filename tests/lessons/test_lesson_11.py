import re

import numpy as np
import pytest

from sleuthlab.course.syllabus import LESSONS


def by_luck(sixes, rolls):
    return (np.polynomial.Polynomial([5 / 6, 1 / 6]) ** rolls).coef[sixes:].sum()


def test_the_figures_are_those_of_a_fair_die(start):
    assert (round(by_luck(4, 12), 5), round(by_luck(20, 60), 7)) == (0.12518, 0.0012323)
    twelve, sixty, _ = LESSONS[11].outline.predictions
    assert twelve.truth == round(100 * by_luck(4, 12))
    assert sixty.truth == round(by_luck(4, 12) / by_luck(20, 60), -2)
    assert "1 in 8 fair dice" in start(11, "many").text
    assert "1 in 800 fair dice" in start(11, "sixty").text


def test_the_doubter_meets_the_learners_own_hundred(start):
    learner = start(11, "hundred")
    lucky = sum(sixes >= 4 for sixes in learner.work["play"]["fair"]["results"][:100])
    assert f"called {lucky} honest players" in learner.text
    assert f"{lucky} of your first 100" in learner.text and not learner.controls("run-")


@pytest.mark.parametrize(
    ("seed", "rolls", "option", "told"),
    [
        (7, "6" * 5 + "1" * 7, 0, ["was loaded", "1 in 28 fair dice", "good reason"]),
        (7, "6" * 4 + "1" * 8, 0, ["was loaded", "a gamble"]),
        (2, "6" * 12, 1, ["was fair", "enough to accuse"]),
        (2, "1" * 12, 1, ["was fair", "Plenty of fair dice", "the fair call"]),
    ],
)
def test_a_verdict_is_judged_by_its_evidence_and_not_its_luck(start, seed, rolls, option, told):
    learner = start(11, "verdict", play={"omars": {"seed": seed, "rolls": rolls}})
    assert "The die was" not in learner.text
    learner.click(f"option-{option}")
    assert all(words in learner.text for words in told)
    assert not learner.controls("roll") and not learner.controls("option-")


def test_a_new_weight_starts_the_rolls_again_and_coming_back_does_not(start):
    learner = start(11, "sandbox")
    assert "in 60 rolls" in learner.text
    learner.click("option-0")
    assert "0 of 3,000 rolls" in learner.text and "60 of" not in learner.text


@pytest.mark.parametrize("rolls", range(12, 61, 12))
def test_the_chart_and_the_verdict_agree_on_each_side_of_the_cut_off(start, rolls):
    least = next(sixes for sixes in range(rolls) if by_luck(sixes, rolls) <= 0.05)
    for sixes, rare in ((least - 1, False), (least, True)):
        rolled = "6" * sixes + "1" * (rolls - sixes)
        learner = start(11, "verdict", play={"omars": {"seed": 2, "rolls": rolled}})
        assert f"Omar: {sixes} sixes in {rolls} rolls" in learner.text
        charted = int(re.search(r"or more: (\d+) of 100", str(learner.page))[1])
        learner.click("option-0")
        told = re.search(rf"1 in (\d+) fair dice get {sixes} or more sixes in", learner.text)
        assert (charted <= 5) == (int(told[1]) >= 20) == ("That is rare" in learner.text) == rare


def test_a_fair_die_that_reaches_twenty_is_explained(start):
    kept = start(11, "sixty").work["play"]["longer"]
    learner = start(11, "sixty", play={"longer": {**kept, "results": [21, *[10] * 99]}})
    assert round(1 / (1 - (1 - by_luck(20, 60)) ** 100)) == 9
    assert "1 of your 100 got that far! Only about 1 in 9 learners" in learner.text
