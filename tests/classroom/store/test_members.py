import json

import pytest

from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.roster import Learner
from sleuthlab.classroom.store import classes, members, work
from sleuthlab.classroom.store.members import Member, new_token
from tests.lessons.learner import sample

LIST = [Learner("01", "Mo Li"), Learner("02", "Mo Li"), Learner("03", "Inés")]


def lesson(**changes):
    file = json.loads(sample(1))
    file["content"].update(changes)
    return json.dumps(file)


def test_a_code_finds_its_class_however_it_is_typed_and_is_no_teacher_key(database):
    made, key = classes.open_class(database, " 8B\n maths ")
    assert made.name == "8B maths"
    assert classes.with_code(database, f" {made.code.lower()}.") == made
    assert classes.with_teacher_key(database, key.lower().replace("-", " ")) == made
    for wrong in (made.code, key[:-1], "", "' OR 1=1 --\0"):
        assert classes.with_teacher_key(database, wrong) is None


def test_a_retry_joins_once_and_a_name_takes_nobodys_place(database, form, join):
    token, ana = join("Zoë Li")
    assert members.join_as(database, form, token, "Zoë Li").id == ana
    with pytest.raises(Refused, match="Someone has that name"):
        join("ZOE\u0308  li")
    assert members.everyone(database, form) == [members.holder(database, token)]


@pytest.mark.parametrize(("name", "cause"), [(" \u200b", "Type a name"), ("x" * 61, "too long")])
def test_a_bad_name_is_refused(join, name, cause):
    with pytest.raises(Refused, match=cause):
        join(name)


def test_a_full_class_says_so(join, monkeypatch):
    monkeypatch.setattr(members, "MAX_LEARNERS", 1)
    join("Ana")
    with pytest.raises(Refused, match="class is full"):
        join("Ben")


def test_of_many_who_pick_one_name_at_once_one_gets_it(database, form, at_once, join):
    members.use_list(database, form, LIST)
    with pytest.raises(Refused, match="Pick it there"):
        join("inés")
    ines = members.everyone(database, form)[2].id
    tokens = [new_token() for _ in range(6)]
    results = at_once(lambda own, token: members.pick_name(own, form, token, ines), tokens)
    assert [isinstance(result, Member) for result in results].count(True) == 1


def test_a_place_handed_back_goes_with_its_work_to_whoever_has_the_code(database, form, join):
    old, ana = join("Ana")
    work.keep(database, form, old, 1, lesson(step="gaps"))
    code, new = members.hand_back(database, form, ana), new_token()
    for attempt, cause in (
        (lambda: work.keep(database, form, old, 1, lesson(step="ten")), "no longer in the class"),
        (lambda: members.pick_name(database, form, old, ana), "picked that name already"),
        (lambda: members.come_back(database, form, old, ""), "code is wrong"),
    ):
        with pytest.raises(Refused, match=cause):
            attempt()
    assert members.come_back(database, form, new, code.lower()).id == ana
    assert '"step":"gaps"' in work.latest(database, form, new, 1)
    with pytest.raises(Refused, match="has been used"):
        members.come_back(database, form, old, code)


def test_a_new_list_keeps_all_who_have_joined_and_adds_nobody_twice(database, form, join):
    (ines, _), (guest, _) = join("inés"), join("Guest")
    members.use_list(database, form, [*LIST, Learner("04", "Leaver")])
    second = [each for each in members.everyone(database, form) if each.school_id == "02"]
    members.pick_name(database, form, mo := new_token(), second[0].id)
    members.use_list(database, form, [Learner("05", "Mo Li"), Learner("02", "Mo Lee"), LIST[2]])
    listed = {(each.school_id, each.name) for each in members.everyone(database, form)}
    assert listed == {("05", "Mo Li"), ("02", "Mo Lee"), ("03", "Inés"), ("", "Guest")}
    assert [members.holder(database, t).school_id for t in (ines, guest, mo)] == ["03", "", "02"]


def test_one_class_cannot_touch_another(database, form, join):
    token, ana = join("Ana")
    other = classes.open_class(database, "9C").made.id
    members.remove(database, other, ana)
    for attempt in (
        lambda: members.hand_back(database, other, ana),
        lambda: members.join_as(database, other, token, "Ana"),
        lambda: work.keep(database, other, token, 1, lesson()),
    ):
        with pytest.raises(Refused):
            attempt()
    classes.delete_class(database, other)
    assert members.holder(database, token).id == ana and classes.changes(database, other) is None
    with pytest.raises(Refused, match="has been deleted"):
        join("Ben", other)


def test_a_reader_gets_only_new_work_and_a_fresh_start_keeps_the_old(database, form, join):
    token, ana = join("Ana")
    for changes in ({"step": "ten"}, {"step": "gaps"}):
        work.keep(database, form, token, 1, lesson(**changes))
    (first,) = work.changed_since(database, form)
    work.keep(database, form, token, 1, lesson(seed=8))
    (second,) = work.changed_since(database, form, first.changed)
    assert '"step":"gaps"' in first.file and work.latest(database, form, token, 1) == second.file
    assert work.changed_since(database, form) == [first, second]
    members.remove(database, form, ana)
    assert work.changed_since(database, form) == []


def test_work_that_is_not_this_lessons_or_is_past_the_limit_is_refused(database, form, join):
    token, _ = join("Ana")
    for seed in range(work.MAX_STARTS):
        work.keep(database, form, token, 1, lesson(seed=seed))
    for file, cause in (
        (lesson(seed=99), "up to 10 starts"),
        (lesson(seed=2**70), "damaged"),
        (sample(3).decode(), "holds a Lesson 3"),
    ):
        with pytest.raises(Refused, match=cause):
            work.keep(database, form, token, 1, file)
