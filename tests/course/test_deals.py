from itertools import pairwise

import pytest
from msgspec.structs import replace

from sleuthlab.course.copies import merge
from sleuthlab.course.deals import in_order
from sleuthlab.course.questions import Question
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.course.work import MAX_AGAIN, Attempt, Checked, Work


def question(key, options=(2, 3, 4, 5, 6, 7), answer="1/n", **more):
    return Question(key, key, "One in {n}?", answer, "So.", numbers={"n": options}, **more)


A, B = question("a", hints=("Look.",)), question("b")


def dealt(paper, seed=1):
    work = Work(seed, None)
    work.deal(paper)
    return work


def show(work, asked=A):
    attempt = Attempt(work, asked)
    while not attempt.closed:
        attempt.help()
    return attempt


def solve(work, asked=A):
    attempt = Attempt(work, asked)
    attempt.submit(str(attempt.problem.answer))


@pytest.mark.parametrize("number", LESSONS)
def test_no_two_packaged_questions_in_a_row_have_the_same_numbers_or_answer(number):
    paper = in_order(LESSONS[number].outline.questions())
    deals = set()
    for seed in range(12):
        work = dealt(paper, seed)
        deals.add(repr([answer.numbers for answer in work.answers.values()]))
        for one, other in pairwise(Attempt(work, each) for each in paper):
            assert sorted(one.go.numbers.values()) != sorted(other.go.numbers.values())
            assert one.problem.answer != other.problem.answer
    assert len(deals) == 12


def test_a_question_with_no_choice_is_allowed_for_by_those_before_it():
    paper = [question("exit", (2,), stage="exit"), question("a", (2, 3)), question("b", (2, 3))]
    for seed in range(10):
        numbers = {key: answer.numbers["n"] for key, answer in dealt(paper, seed).answers.items()}
        assert numbers == {"a": 2, "b": 3, "exit": 2}


def test_numbers_that_were_dealt_stay_and_a_new_question_avoids_them():
    for seed in range(10):
        work = dealt([A, B], seed)
        work.answers["a"].numbers = work.answers["b"].numbers = {"n": 2}
        work.deal([A, B, question("c", (2, 3))])
        assert [answer.numbers["n"] for answer in work.answers.values()] == [2, 2, 3]


def test_one_like_it_has_new_numbers_and_where_it_can_a_new_answer():
    halves = question("a", (2, 3, 4, 5, 6, 7), "1/(2 + floor(n/7))")
    for seed in range(10):
        work = dealt([halves], seed)
        attempt = show(work, halves)
        before = attempt.problem
        attempt.try_another()
        assert attempt.problem.answer != before.answer and not attempt.closed
        assert Attempt(work, halves).problem == attempt.problem


@pytest.mark.parametrize(
    ("options", "goes"), [((2,), 1), ((2, 3), 2), (range(2, 9), MAX_AGAIN + 1)]
)
def test_goes_end_when_the_numbers_run_out(options, goes):
    asked = question("a", tuple(options))
    work = dealt([asked])
    for _ in range(9):
        show(work, asked).try_another()
    answer = work.answers["a"]
    assert len(answer.goes) == len({go.numbers["n"] for go in answer.goes}) == goes
    assert not Attempt(work, asked).has_another and not answer.solved


def test_numbers_that_change_nothing_make_no_new_problem():
    unused = replace(A, text="One in two?", answer="1/2")
    assert not show(dealt([unused]), unused).has_another


def test_an_edit_keeps_a_mark_won_on_a_later_go_and_deals_an_open_one_afresh():
    edited = replace(A, numbers={"n": (20, 30)})
    work = dealt([A])
    show(work).try_another()
    work.deal([edited])
    assert [go.numbers["n"] >= 20 for go in work.answers["a"].goes] == [False, True]
    solve(work, edited)
    work.deal([A])
    assert Attempt(work, A).solved and Attempt(work, A).go.version == edited.version


def test_an_open_go_is_dropped_when_an_edit_leaves_nothing_new():
    work = dealt([A])
    show(work).try_another()
    only = replace(A, numbers={"n": (work.answers["a"].numbers["n"],)})
    work.deal([only])
    assert Attempt(work, only).closed and not work.answers["a"].again


def test_merging_keeps_the_mark_the_help_and_the_best_coding_result():
    home, school = dealt([A, B]), dealt([A, B])
    Attempt(school, A).submit("1/99")
    show(school).try_another()
    solve(school, B)
    show(home).try_another()
    solve(home)
    home.coding, school.coding = Checked("f", 6, 6), Checked("f", 2, 6)
    for both in (merge(home, school), merge(school, home)):
        first, second = both.answers["a"].goes
        assert (first.tries, first.hints, first.right, second.right) == (["1/99"], 1, False, True)
        assert both.answers["b"].solved and both.coding == home.coding
        assert merge(both, home) is both and merge(both, school) is both


def test_beginning_one_like_it_is_progress():
    before, after = dealt([A]), dealt([A])
    show(before)
    show(after).try_another()
    assert merge(before, after) is after
