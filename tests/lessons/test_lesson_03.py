import pytest

from sleuthlab.breaking_point.suspects import LINE_UP, Trait
from sleuthlab.course.lessons.how_many_questions.searches import Searches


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
    learner.do_step()
    naming, halving, own = zip(*learner.work["play"]["raced"], strict=True)
    assert (set(naming), set(halving), set(own)) == (set(range(1, 16)), {4}, set(range(2, 9)))
    assert sum(naming) / 1000 == pytest.approx(135 / 16, abs=0.5)


def test_a_tree_with_an_uneven_split_is_not_the_best(start):
    learner = start(3, "tree", play={"tree": ["blonde_glasses"]})
    learner.do_step()
    assert "It can be done in fewer" in learner.text and not learner.controls("next-")
    assert "“Blonde hair and glasses?” does not split" in learner.text
    learner.click("replant")
    learner.do_step()
    assert learner.controls("next-")


def test_a_tree_that_repeats_a_question_is_not_read():
    with pytest.raises(ValueError, match="same question twice"):
        Searches(tree=["hair"] * 5)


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
