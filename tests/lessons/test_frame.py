"""What the lessons share, tried in Lessons 1 and 3."""

import subprocess
import sys

import pytest

from sleuthlab import folders
from sleuthlab.ui import ShouldIRoll
from tests.lessons.learner import WHY, sample
from tests.ui.driver import Driver


def test_a_prediction_must_be_made_and_then_cannot_be_changed(start):
    learner = start(1).reach("predict-four-short")
    learner.send("lock", "guess", "0")
    learner.message(control="chapter-2")
    assert len(learner.notices) == 2 and learner.step == "predict-four-short"
    assert "50" not in learner.text
    learner.do_step()
    learner.message(control="lock", value={"guess": "50"})
    assert learner.work["predictions"] == {"four-short": 30}


def test_the_tabs_lead_back_and_then_on_to_where_the_learner_had_got(start):
    learner = start(1, "gaps", seen=["witness", "ten", "faces", "gaps"])
    learner.click("chapter-1")
    assert learner.step == "witness"
    learner.click("chapter-3")
    assert learner.step == "gaps"


def test_the_finish_sets_both_opening_predictions_beside_the_truth(start):
    assert "30 in 100 At the end: 50 in 100 50 in 100" in start(1, "finish").text
    text = start(3, "finish").text
    assert "6 questions At the end: 4 questions 4 questions" in text and "About 20" in text


def test_a_wrong_answer_is_named_and_hints_lead_to_the_solution(start):
    learner = start(1, "question-short", answers={})
    problem = learner.problem
    learner.answer("likely")
    assert "did not count" in learner.text and not learner.work["answers"]["short"]["tries"]
    learner.answer(str(problem.mistakes[0][0]))
    assert problem.mistakes[0][1] in learner.text
    for hint in problem.hints:
        assert hint not in learner.text
        learner.click("hint")
        assert hint in learner.text
    assert problem.solution not in learner.screen.html + learner.saved
    learner.click("solution")
    assert problem.solution in learner.text and learner.controls("next-")


@pytest.mark.parametrize(
    ("number", "key", "guess", "told"),
    [
        (1, "four-short-again", 20, ("Good try, but it works out at “50 in 100”", "3 of the 6")),
        (1, "four-short-again", 48, ("Very close: it works out at “50 in 100”", "3 of the 6")),
        (3, "sixteen-again", 8, ("the answer is “4 questions”", "16 → 8 → 4 → 2 → 1")),
        (3, "sixteen-again", 4, ("Spot on!", "halves the suspects")),
    ],
)
def test_the_last_prediction_is_answered_with_the_truth_and_why(start, number, key, guess, told):
    learner = start(number, f"predict-{key}", predictions={})
    assert not any(words in learner.text for words in told)
    learner.slide(f"guess-{key}", guess)
    learner.send("lock")
    assert all(words in learner.text for words in told)


@pytest.mark.parametrize(("guess", "matched"), [(6, True), (1, False)])
def test_a_result_says_whether_the_prediction_matched(start, guess, matched):
    learner = start(1, "gaps", predictions={"one-short": guess})
    assert ("Spot on!" in learner.text) == matched
    assert ("but the answer is “Every time”" in learner.text) != matched
    assert bool(learner.page.select(".ls-surprise")) != matched


@pytest.mark.parametrize("typed", ["idk", "because", "I really don’t know the answer"])
def test_a_thin_explanation_gets_a_nudge_and_can_still_be_sent(start, typed):
    learner = start(1, "explain", explanations={})
    learner.send("explain", "why", typed)
    assert "Does a die know" in learner.text and not learner.work["explanations"]
    learner.click("as-it-is")
    assert learner.work["explanations"] == {"why": typed}


def test_the_finish_says_where_its_button_leads(start):
    button = start(1, "finish").page.select_one("[data-control=next-finish]")
    assert "Extra challenges" in button.text


def test_a_learners_words_stay_text(start):
    assert start(1, "explain").page.blockquote.text == WHY


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file[:200], "damaged"),
        (lambda file: file.replace(b'"format":1', b'"format":99'), "newer version"),
        (lambda file: sample(1), "holds a Lesson 1 case file"),
        (lambda file: file + b" " * 10**6, "too large"),
    ],
)
def test_a_bad_file_is_refused_and_the_work_is_kept(start, spoil, message):
    learner = start(3).reach("predict-sixteen")
    before = learner.saved
    learner.click("menu")
    learner.open("open", spoil(sample(3)))
    assert message in learner.notices[0] and learner.saved == before


def test_a_broken_question_file_is_named_and_the_work_is_kept(start, tmp_path, monkeypatch):
    learner = start(1, "finish")
    ours = (folders.packaged("lesson_data") / "questions_01.toml").read_text(encoding="utf-8")
    (tmp_path / "lesson_data").mkdir()
    broken = ours.replace('answer = "1 / 6"', 'answer = "1 / six"')
    (tmp_path / "lesson_data" / "questions_01.toml").write_text(broken, encoding="utf-8")
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    again = Driver(ShouldIRoll(), learner.saved)
    assert "questions_01.toml" in again.text and "six is not one of" in again.text
    assert again.screen.saved == learner.saved and again.page.select("[data-saved-file]")


def test_a_chart_is_drawn_without_matplotlib():
    code = (
        "import sys; from tests.lessons.learner import AtDriver; "
        "assert '<polyline' in AtDriver(1, None).begin().reach('many').screen.html; "
        "print('matplotlib' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
