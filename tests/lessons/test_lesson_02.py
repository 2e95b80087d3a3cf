import json
from fractions import Fraction

import pytest

from sleuthlab.classroom.pooling.rolls import READERS, Push
from sleuthlab.course import check_task
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import Hands, path_chance, worth
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.maths import push_chance
from sleuthlab.ui.lesson.keeping import UNFIT
from tests.lessons.learner import sample
from tests.samples import SAMPLES

EXACT = {
    (0, 0): "1 5/6 2/3 1/2 1/3 1/6",
    (1, 0): "1 35/36 8/9 3/4 5/9 11/36",
    (0, 1): "1 25/36 4/9 1/4 1/9 1/36",
    (1, 1): "1 25/27 20/27 1/2 7/27 2/27",
}


def by_paths(gap, hands):
    wins = (path for path in hands.endings() if hands.talks(path))
    return sum(path_chance(path, Fraction(7 - gap, 6)) for path in wins)


def changed(number, name="Ana", **play):
    saved = json.loads(sample(number))
    saved["content"]["name"] = name
    saved["content"]["play"].update(play)
    return json.dumps(saved)


@pytest.mark.parametrize("cards", EXACT)
def test_the_winning_paths_add_up_to_the_exact_chance(cards):
    assert [str(by_paths(gap, Hands(*cards))) for gap in range(1, 7)] == EXACT[cards].split()


def test_the_sandboxs_rolls_follow_the_same_rule_as_its_chart():
    assert by_paths(5, Hands(3, 2)) == push_chance(5, 3, 2)


def test_the_predictions_come_out_as_the_lesson_says():
    two_tries, best_gap, cancel = LESSONS[2].outline.predictions
    assert two_tries.truth == 100 * push_chance(4, 1)
    assert best_gap.truth == max(range(1, 7), key=worth) and f": {worth(4)}." in best_gap.why
    assert push_chance(5, 1, 1) < push_chance(5) and f": {push_chance(5, 1, 1)}," in cancel.why
    assert cancel.words(cancel.truth) == f"Less than {push_chance(5)}"


@pytest.mark.parametrize(
    ("chance", "written"),
    [
        (push_chance(4, 1), r"\frac{{{squares}}}{{36}} = \frac{{{top}}}{{{bottom}}} = {share}\%"),
        (push_chance(5, 1), r"= \frac{{{squares}}}{{36}} \approx {share}\%"),
        (push_chance(5), r"$$\frac{{{squares}}}{{36}} + "),
        (worth(5), "**of those**, which is {squares}."),
        (push_chance(4, cops=1), r"\frac{{1}}{{2}} = \frac{{{top}}}{{{bottom}}}"),
        (push_chance(4) ** 2, "those {squares} squares twice"),
        (push_chance(6, 1), "{squares} of the 36 win. That is about {decimal:.3f}"),
    ],
)
def test_the_sums_in_the_notebook_are_the_models(chance, written):
    cells = json.loads(LESSONS[2].path.read_bytes())["cells"]
    top, bottom = chance.as_integer_ratio()
    words = written.format(
        squares=36 * chance, top=top, bottom=bottom, share=round(100 * chance), decimal=top / bottom
    )
    assert any(words in "".join(cell["source"]) for cell in cells)


@pytest.mark.parametrize(
    ("step", "field", "staged"),
    [("witness", "witness", {1, 2, 3}), ("bad-cop", "bad_cop", {4, 5, 6})],
)
def test_only_the_very_first_roll_is_staged_and_the_page_owns_up(start, step, field, staged):
    for seed in range(5):
        learner = start(2, step, play={}, seed=seed)
        learner.do_step()
        assert learner.work["play"][field]["rolls"][0] in staged
        assert "We made your first roll" in learner.text
    firsts = set()
    for _ in range(20):
        learner.click("replay")
        learner.click("roll")
        firsts.add(learner.work["play"][field]["rolls"][0])
        if learner.controls("re-roll"):
            learner.click("re-roll")
    assert firsts - staged and "We made" not in learner.text


def test_lesson_1s_rolls_are_paired_up_and_copied(start):
    theirs = changed(1, "<i>Bo", digits="61" * 500 + "1412" * 2250)
    learner = start(2, "hundred", nearby={"lesson-1": theirs}, play={}, explanations={})
    assert "rolls by <i>Bo" in learner.text
    learner.click("borrow")
    assert "100 talked at once" in learner.text
    learner.click("re-roll")
    elsewhere = start(2, stored=learner.saved)
    assert "come from Lesson 1" in elsewhere.text
    elsewhere.onward()
    elsewhere.run("pour")
    assert not elsewhere.page.select(".ls-finding")
    elsewhere.notice()
    assert "500 talked at once 250 saved by the card 250 still silent" in elsewhere.text
    assert "750 of 1,000 talked" in elsewhere.text


def test_someone_elses_rolls_can_be_turned_down(start):
    learner = start(2, "hundred", nearby={"lesson-1": changed(1, digits="6" * 10_000)}, play={})
    learner.do_step()
    assert "Lesson 1" not in learner.text and set(learner.work["play"]["witnesses"]["digits"]) == {
        *"123456"
    }


@pytest.mark.parametrize(
    "kept",
    [
        "{",
        changed(1, digits="123"),
        changed(1, digits="7"),
        changed(1).replace('"format": 1', '"format": 9'),
    ],
    ids=["garbled", "unfinished", "damaged", "newer"],
)
def test_an_unusable_lesson_1_quietly_gives_way_to_fresh_rolls(start, kept):
    learner = start(2, "hundred", nearby={"lesson-1": kept}, play={})
    assert not learner.controls("borrow")
    learner.do_step()
    assert learner.controls("next-") and not learner.notices


def test_the_grid_waits_for_a_square_that_was_painted_twice(start):
    learner = start(2, "grid", play={"grid": {"rows": [4, 5, 6], "columns": [4, 5]}}, seen=[])
    learner.click("column-3")
    assert "A 3 is a miss" in learner.text and not learner.controls("square-")
    learner.click("column-6")
    learner.click("square-2-6")
    assert "one coat" in learner.text and not learner.controls("next-")
    learner.click("square-4-6")
    assert "18 + 18 − 9 = 27 squares" in learner.text
    assert len(learner.page.select('[data-mark="×2"]')) == 9


def test_adding_along_a_path_does_not_grow_the_tree(start):
    learner = start(2, "tree", play={"tree": {"grown": 2}}, seen=[])
    learner.click("option-0")
    assert (
        "which is certain" in learner.text and "36" not in learner.page.select_one(".kit-tree").text
    )
    learner.click("option-1")
    assert "4 / 6 × 2 / 6 = 8 / 36" in learner.text and not learner.controls("next-")
    learner.click("option-2")
    assert "Endings never overlap" in learner.text and learner.controls("next-")


@pytest.mark.parametrize(
    ("grown", "says"),
    [(0, "Tap the die"), (1, "Tap the Re-Roll"), (2, "To be saved"), (3, "Two endings")],
)
def test_a_half_grown_tree_of_the_first_format_carries_on(start, grown, says):
    stored = changed(2, grown=grown).replace('"step": "finish"', '"step": "tree"')
    assert says in start(2, stored=stored).text


def test_an_ending_found_twice_counts_once_and_earns_a_pointer(start):
    learner = start(2, "endings", play={})
    for _ in range(4):
        learner.click("hit")
    assert "1 of 6 found" in learner.text and "Try Hit, Miss, Hit." in learner.text


@pytest.mark.parametrize(
    ("gap", "says"),
    [(3, "help you: 67% → 74%"), (4, "cancel: 50% → 50%"), (6, "hurt you: 17% → 7%")],
)
def test_one_card_each_helps_the_favourite_and_hurts_the_long_shot(start, gap, says):
    assert says in start(2, "cancel", play={"cancel": {"value": gap}}).text


def test_the_sandboxs_dare_takes_three_re_rolls(start):
    learner = start(2, "sandbox", play={"sandbox": {"gap": 6, "rerolls": 2}})
    assert "Yes!" not in learner.text
    learner.click("rerolls-3")
    assert "Yes!" in learner.text and "51.8%" in learner.text


@pytest.mark.parametrize(
    "play",
    [{"digits": "12"}, {"digits": ""}, {"found": [[True]]}, {"cops": 99}, {"worth_gaps": [7]}],
)
def test_impossible_material_starts_afresh_and_the_marks_stay(start, play):
    learner = start(2, stored=changed(2, **play).replace('"step": "finish"', '"step": "sandbox"'))
    assert learner.step == "sandbox" and UNFIT in learner.notices
    assert learner.work["answers"].keys() == json.loads(sample(2))["content"]["answers"].keys()


def test_the_coding_task_takes_the_short_cut_and_catches_adding(capsys):
    for rule, says in ((lambda n: 1 - (5 / 6) ** n, "Case closed"), (lambda n: n / 6, "twice")):
        rule.__name__ = "chance_of_a_six"
        check_task(rule)
        assert says in capsys.readouterr().out


def test_the_class_pools_the_same_rolls_from_either_format():
    old, new = (
        LESSONS[2].outline.format.load((SAMPLES / f"lesson_2_format_{n}.json").read_bytes())
        for n in (1, 2)
    )
    play = json.loads(sample(2))["content"]["play"]
    fair = [Push(4, play[scene]["rolls"][1]) for scene in ("opening", "bad_cop")]
    assert READERS[2](old.play, old.seed) == READERS[2](new.play, new.seed) == fair
