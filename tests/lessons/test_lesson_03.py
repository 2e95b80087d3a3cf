import pytest

from sleuthlab.breaking_point.suspects import LINE_UP, Trait
from sleuthlab.classroom.pooling.searches import READERS
from sleuthlab.course.formulas import questions_for
from sleuthlab.course.lessons.how_many_questions.searches import HALVING, search
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.maths import expected_questions
from sleuthlab.ui.lesson.keeping import UNFIT
from tests.samples import SAMPLES


def test_the_predictions_and_findings_come_out_as_the_lesson_says(start):
    sixteen, lucky, million = LESSONS[3].outline.predictions
    naming, halving = (sum(search(s, plan) for s in LINE_UP) for plan in ((), HALVING))
    assert sixteen.truth == expected_questions([1] * len(LINE_UP)) == halving / len(LINE_UP)
    assert halving < naming and "halves" in lucky.words(lucky.truth)
    assert million.truth == questions_for(10**6) and f"{2**million.truth:,}" in million.why
    assert f"{sixteen.truth} questions find anyone" in start(3, "tree").text
    assert f"Just {million.truth} questions" in start(3, "doubling").text


def test_only_faces_that_an_answer_rules_out_can_be_flipped(start):
    learner = start(3)
    learner.click("ask-glasses")
    wears = "Glasses? Yes" in learner.text
    for suspect in LINE_UP[:4]:
        learner.click(f"suspect-{suspect.number}")
    ruled_out = [s.number for s in LINE_UP[:4] if s.has(Trait.GLASSES) != wears]
    assert sorted(learner.work["play"]["case"]["flipped"]) == ruled_out
    assert [notice[:17] for notice in learner.notices] == ["It could still be"] * 2


def test_the_race_uses_the_learners_own_questions(start):
    learner = start(3, "race", play={"case": {"own": ["glasses"]}})
    learner.do_step()
    naming, halving, own = zip(*learner.work["play"]["race"]["raced"], strict=True)
    assert (set(naming), set(halving), set(own)) == (set(range(1, 16)), {4}, set(range(2, 9)))
    assert sum(naming) / 1000 == pytest.approx(135 / 16, abs=0.5)


def test_the_race_starts_again_after_a_case_that_was_solved_another_way(start):
    learner = start(3, "case", predictions={})
    learner.click("new-case")
    for suspect in LINE_UP:
        if not learner.controls("new-case"):
            learner.click(f"suspect-{suspect.number}")
    learner.reach("race")
    assert "After 0 cases" in learner.text and not learner.page.select(".ls-finding")
    learner.do_step()
    play = learner.work["play"]
    assert play["race"]["own"] == play["case"]["own"] and play["case"]["own"][0] == "is_1"
    assert all(naming == own for naming, _, own in play["race"]["raced"])


def test_whoever_has_solved_no_case_only_watches_the_race(start):
    learner = start(3, "race", play={}, explanations={})
    learner.run("race")
    assert "You:" not in learner.text and "racing too" not in learner.text
    assert "4,000 Nell" in learner.text and not learner.page.select(".ls-finding")
    learner.notice()
    assert "Nell always took 4" in learner.text


def test_a_tree_with_an_uneven_split_is_not_the_best(start):
    learner = start(3, "tree", play={"tree": {"asked": ["blonde_glasses"]}}, seen=[])
    learner.do_step()
    assert "It can be done in fewer" in learner.text and not learner.controls("next-")
    assert "“Blonde hair and glasses?” does not split" in learner.text
    learner.click("replant")
    learner.do_step()
    assert learner.controls("next-")


@pytest.mark.parametrize("asked", [["hair"] * 5, ["anything"]])
def test_a_tree_that_could_not_be_grown_starts_afresh(start, asked):
    learner = start(3, "tree", play={"tree": {"asked": asked}})
    assert UNFIT in learner.notices and not learner.page.select(".qu-level")


@pytest.mark.parametrize("number", [1, 654_321, 1_000_000])
def test_the_mind_reader_finds_any_number_in_twenty_questions(start, number):
    learner = start(3, "sandbox", play={})
    for _ in range(20):
        if learner.controls("yes"):
            asked = learner.page.select_one(".ls-speech p").text.split()[-1]
            learner.click("yes" if number > int(asked.strip("?").replace(",", "")) else "no")
    assert f"Your number is {number:,}!" in learner.text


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


def test_the_class_pools_the_same_search_from_either_format():
    for version in (1, 2):
        file = (SAMPLES / f"lesson_3_format_{version}.json").read_bytes()
        work = LESSONS[3].outline.format.load(file)
        assert READERS[3](work.play, work.seed) == [(16, 8, 4, 2)]
