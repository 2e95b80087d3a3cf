from msgspec.structs import replace

from sleuthlab.course.questions import Question
from sleuthlab.course.work import MAX_TRIES, Attempt, Work

SIX = Question(
    "six", "Six", "A {n}?", "1/6", "One in six.", numbers={"n": (5, 6)}, hints=("a", "b")
)
EDITED = replace(SIX, text="Not a {n}?", answer="5/6")


def test_unclear_and_repeated_answers_cost_no_attempt():
    work = Work(1, None)
    for typed in ("maybe", "0.2", "1/3", "1/3 ", "1/6", "1/2"):
        Attempt(work, SIX).submit(typed)
    assert work.answers["six"].tries == ["1/3", "1/6"]
    assert Attempt(work, SIX).solved


def test_hints_come_in_steps_and_then_the_solution():
    attempt = Attempt(Work(1, None), SIX)
    seen = []
    for _ in range(3):
        attempt.help()
        seen.append((attempt.hints, attempt.closed))
    assert seen == [(("a",), False), (("a", "b"), False), (("a", "b"), True)]
    attempt.submit("1/6")
    assert not attempt.solved


def test_endless_guessing_ends_in_the_solution():
    attempt = Attempt(Work(1, None), SIX)
    for guess in range(MAX_TRIES + 5):
        attempt.submit(f"1/{guess + 7}")
    assert attempt.closed and len(attempt.answer.tries) == MAX_TRIES


def test_stored_tries_that_cost_nothing_now_leave_all_ten():
    work = Work(1, None)
    work.deal([SIX])
    work.answers["six"].tries = ["0.16", "16%"]
    for guess in range(MAX_TRIES - 1):
        Attempt(work, SIX).submit(f"1/{guess + 7}")
    assert not Attempt(work, SIX).closed
    Attempt(work, SIX).submit("1/6")
    assert work.answers["six"].solved and len(work.answers["six"].tries) == MAX_TRIES


def test_an_edit_never_changes_an_old_mark():
    work = Work(1, None)
    before = Attempt(work, SIX)
    before.submit("1/6")
    after = Attempt(work, EDITED)
    assert after.solved and after.problem.text == before.problem.text
    assert after.answer.version == SIX.version != EDITED.version


def test_an_open_question_is_asked_afresh_after_an_edit_but_not_after_a_new_hint():
    work = Work(1, None)
    Attempt(work, SIX).submit("5/6")
    assert Attempt(work, EDITED).answer.tries == []
    assert Attempt(work, replace(SIX, hints=("c",))).answer.tries == ["5/6"]


def test_rewording_an_open_question_keeps_its_tries_and_hints():
    work = Work(1, None)
    Attempt(work, SIX).submit("1/3")
    Attempt(work, SIX).help()
    work.deal([reworded := replace(SIX, text="Is it a {n}?")])
    answer = work.answers["six"]
    assert (answer.tries, answer.hints, answer.version) == (["1/3"], 1, reworded.version)


def test_a_renamed_question_keeps_its_answer():
    work = Work(1, None)
    Attempt(work, SIX).submit("1/6")
    work.deal([replace(SIX, id="renamed")])
    assert {key: answer.solved for key, answer in work.answers.items()} == {"renamed": True}


def test_a_new_question_is_set_only_to_those_who_have_not_finished():
    work, added = Work(1, None), replace(EDITED, id="added")
    Attempt(work, SIX).submit("1/6")
    finished = replace(work, seen=["finish"])
    assert work.deal([SIX, added]) == [SIX, added] and list(work.answers) == ["six", "added"]
    assert finished.deal([SIX, added]) == [SIX] and list(finished.answers) == ["six"]
