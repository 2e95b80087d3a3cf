import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from sleuthlab import folders
from sleuthlab.art import station
from sleuthlab.breaking_point.suspects import LINE_UP, Trait
from sleuthlab.ui import HowManyQuestions, ShouldIRoll
from tests.ui.driver import Driver
from tests.ui.learner import WHY, Learner

LESSONS = {1: ShouldIRoll, 3: HowManyQuestions}
SAMPLES = Path(__file__).parents[1] / "samples"


class AtDriver(Driver, Learner):
    def __init__(self, number, time, stored=None):
        Driver.__init__(self, LESSONS[number](), stored)
        Learner.__init__(self, number)
        self.time, self.click = time, self.use

    @property
    def step(self):
        return self.screen.step.key

    @property
    def saved(self):
        return self.screen.saved

    def slide(self, key, value):
        self.use(key, str(value))

    def send(self, key, name=None, typed=None):
        self.use(key, {name: typed} if name else {})

    def wait(self):
        self.time.pass_by(10)


@pytest.fixture
def start(time, monkeypatch):
    """`start(1)` begins a lesson, and `start(1, "ten")` goes back to a step of a finished one."""
    monkeypatch.setattr("secrets.randbits", lambda _: 7)

    def start(number, step=None, stored=None, **changes):
        if step:
            saved = json.loads(sample(number))
            saved["content"].update(step=step, **changes)
            stored = json.dumps(saved)
        return AtDriver(number, time, stored)

    return start


def sample(number):
    return (SAMPLES / f"lesson_{number}_format_1.json").read_bytes()


@pytest.mark.parametrize("number", LESSONS)
def test_each_step_waits_for_the_learner_and_survives_a_restart(start, number):
    learner = start(number)
    for step in learner.screen.steps:
        assert learner.step == step.key
        if step.key not in ("finish", "sandbox", "mind"):
            assert not learner.controls("next-")
        learner.do_step()
        assert start(number, stored=learner.saved).text == learner.text
        learner.click((learner.controls("next-") or ["to-finish"])[0])
    total = len(learner.questions)
    assert f"You solved {total} of {total}" in learner.text
    assert not learner.notices


@pytest.mark.parametrize("number", LESSONS)
def test_pressing_anything_in_any_order_never_breaks_a_step(start, number):
    rng = Random(number)
    for step in start(number).screen.steps:
        learner = start(number, step.key, play={}, predictions={}, answers={}, explanations={})
        for _ in range(5):
            controls = learner.page.select(":is(.ls-stage, .ls-task) [data-control]")
            if controls:
                control = rng.choice(controls)
                typed = rng.choice(["1", "7", "", "1/0", "<i>"])
                form = dict.fromkeys(("answer", "why", "guess"), typed)
                learner.use(control["data-control"], form if control.name == "form" else typed)
        assert start(number, stored=learner.saved).saved == learner.saved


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
    assert "8 questions At the end: 4 questions 4 questions" in text and "About 20" in text


def test_the_numbers_shown_come_from_the_learners_own_rolls(start):
    learner = start(1, "many", play={"digits": "6612345611"})
    assert "10 rolls 5 worked 50.0%" in learner.text
    learner.do_many()
    digits = learner.work["play"]["digits"]
    assert digits.startswith("6612345611") and len(digits) == 10_000
    assert f"{sum(map(digits.count, '456')):,} worked" in learner.text

    learner = start(1, "due", play={"digits": digits, "wait": 5})
    following = [digits[at] for at in range(5, 10_000) if "6" not in digits[at - 5 : at]]
    share = following.count("6") / len(following)
    assert f"{len(following):,} times. A six came next in {share:.0%}" in learner.text


@pytest.mark.parametrize(("face", "says"), [(3, "No clue"), (4, "You get the clue")])
def test_the_witness_talks_when_the_roll_reaches_the_gap(start, face, says):
    assert says in start(1, "witness", play={"staged": [face]}).text


def test_only_faces_that_an_answer_rules_out_can_be_flipped(start):
    learner = start(3)
    learner.click("ask-glasses")
    wears = "Glasses? Yes" in learner.text
    for suspect in LINE_UP[:4]:
        learner.click(f"suspect-{suspect.number}")
    ruled_out = [s.number for s in LINE_UP[:4] if s.has(Trait.GLASSES) != wears]
    assert sorted(learner.work["play"]["flipped"]) == ruled_out
    assert [notice[:17] for notice in learner.notices] == ["It could still be"] * 2


def test_the_race_uses_the_learners_own_questions(start):
    learner = start(3, "race", play={"own": ["glasses"]})
    learner.do_race()
    naming, halving, own = zip(*learner.work["play"]["raced"], strict=True)
    assert (set(naming), set(halving), set(own)) == (set(range(1, 16)), {4}, set(range(2, 9)))
    assert sum(naming) / 1000 == pytest.approx(135 / 16, abs=0.5)


def test_a_tree_with_an_uneven_split_is_not_the_best(start):
    learner = start(3, "tree", play={"tree": ["blonde_glasses"]})
    learner.do_tree()
    assert "It can be done in fewer" in learner.text and not learner.controls("next-")


@pytest.mark.parametrize("number", [1, 654_321, 1_000_000])
def test_the_mind_reader_finds_any_number_in_twenty_questions(start, number):
    learner = start(3, "mind", play={})
    for _ in range(20):
        if learner.controls("yes"):
            asked = learner.page.select_one(".ls-speech p").text.split()[2]
            learner.click("yes" if number >= int(asked.replace(",", "")) else "no")
    assert f"Your number is {number:,}!" in learner.text


def test_a_wrong_answer_is_named_and_hints_lead_to_the_solution(start):
    learner = start(1, "question-short", answers={})
    problem = learner.problem
    learner.answer("likely")
    assert "did not count" in learner.text and not learner.work["answers"]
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
        (1, "four-short-again", 20, ("Good try, but the answer is “50 in 100”", "3 of the 6")),
        (1, "four-short-again", 48, ("Very close: the answer is “50 in 100”", "3 of the 6")),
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


def test_the_opening_has_one_target_and_the_games_own_witness(start):
    learner = start(1, "witness", play={"staged": [1]})
    assert learner.text.lower().count("talks at") == 1 and "cost" not in learner.text
    assert station.witness("red", 2, False) in learner.screen.html


def test_the_best_question_is_found_only_once_every_bar_is_seen(start):
    learner = start(3, "width", play={}, seen=["width"])
    assert "14.125" in learner.page.select_one(".qu-working details").text
    for width in (8, 15):
        learner.slide("width", width)
        assert not learner.controls("next-") and "Half and half" not in learner.text
    learner.slide("width", 8)
    assert learner.controls("next-") and "Half and half" in learner.text


def test_a_yes_or_no_is_not_dressed_as_a_success(start):
    learner = start(3)
    learner.click("ask-glasses")
    assert learner.page.select(".qu-answer") and not learner.page.select(".ls-finding")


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


def test_starting_afresh_and_opening_a_file_both_ask_first(start):
    learner = start(1).reach("ten")
    before = learner.saved
    for control in ("menu", "afresh", "replace-no", "menu"):
        learner.click(control)
    learner.open("open", sample(1))
    learner.click("download")
    assert learner.saved == before == learner.downloads[0][1].decode()
    learner.click("replace-yes")
    assert learner.step == "finish"
    for control in ("menu", "afresh", "replace-yes"):
        learner.click(control)
    assert learner.step == "witness" and not learner.work["answers"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file[:200], "damaged"),
        (lambda file: file.replace(b'"glasses"', b'"hat"'), "does not have"),
        (lambda file: file.replace(b'"format":1', b'"format":2'), "newer version"),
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
    assert again.screen.saved == learner.saved


def test_matplotlib_waits_for_the_first_chart():
    code = "import sys, sleuthlab.ui as ui; ui.ShouldIRoll(); print('matplotlib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
