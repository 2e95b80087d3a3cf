import json
from fractions import Fraction

import numpy as np
import pytest
from traitlets import TraitError

from sleuthlab.ui import Choice
from sleuthlab.ui.pieces.choice import MOST_TRIES
from tests.ui.driver import Driver

FEEDBACK = {"Better": "Look at the low end.", "Worse": "Look again.", "Can’t tell": "It holds 50%."}


def asked(**more):
    return Driver(Choice("How does it compare?", FEEDBACK, **more))


def all_that_is_sent(choice):
    state = {name: value for name, value in choice.get_state().items() if name != "layout"}
    return json.dumps(state, ensure_ascii=False) + choice._repr_svg_()


def test_nothing_that_is_sent_tells_the_answer_or_feedback_that_is_not_earned():
    one, other = asked(answer="Worse"), asked(answer="Can’t tell")
    assert all_that_is_sent(one.screen) == all_that_is_sent(other.screen)
    assert not any(words in all_that_is_sent(one.screen) for words in FEEDBACK.values())
    one.use("option-0")
    other.use("option-0")
    assert all_that_is_sent(one.screen) == all_that_is_sent(other.screen)
    assert [words in all_that_is_sent(one.screen) for words in FEEDBACK.values()] == [1, 0, 0]


def test_a_wrong_pick_has_its_mistake_named_and_counts_once():
    user = asked(answer="Can’t tell")
    choice = user.screen
    for key in ("option-0", "option-0", "option-1", "option-0"):
        user.use(key)
    assert "Not that one. Look at the low end." in user.text
    assert (choice.tries, choice.right, choice.done) == (("Better", "Worse"), False, False)
    user.use("option-2")
    assert "That’s right! It holds 50%." in user.text
    user.use("option-0")
    assert choice.tries == tuple(FEEDBACK) and choice.right and choice.done


def test_a_right_answer_cannot_be_spoilt():
    user = asked(answer=["Better", "Worse"])
    user.use("option-1")
    user.use("option-2")
    assert user.notices == ["You have answered this one."]
    assert (user.screen.tries, user.screen.right) == (("Worse",), True)


def test_with_no_answer_any_pick_does_and_can_be_changed():
    user = asked()
    for turn in range(MOST_TRIES + 2):
        user.use(f"option-{turn % 3}")
    choice = user.screen
    assert (choice.value, choice.right, choice.done) == ("Can’t tell", None, True)
    assert choice.tries[:2] == ("Better", "Worse") and len(choice.tries) == MOST_TRIES
    assert user.text.endswith("Can’t tell It holds 50%.") and "Right" not in user.text


def test_one_try_only_ends_by_showing_the_answer():
    user = asked(answer="Worse", once=True)
    user.use("option-0")
    user.use("option-1")
    assert (user.screen.tries, user.screen.right, user.screen.done) == (("Better",), False, True)
    assert "Wrong: Better Right: Worse" in user.text


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ([Fraction(1, 3), Fraction(1, 2)], 0.5),
        ([Fraction(1, 3), Fraction(1, 2)], "1/2"),
        (np.array([1, 0]), np.int64(0)),
        ([True, False], False),
        (["1/2", "3/6"], "3/6"),
    ],
)
def test_tries_are_plain_and_put_it_back(options, answer):
    user = Driver(Choice("", options, answer))
    user.use("option-0")
    user.use("option-1")
    again = Choice("", options, answer, tries=json.loads(json.dumps(user.screen.tries)))
    assert again.html == user.screen.html and again.right and again.value == options[1]
    again.tries = []
    assert (again.value, again.right, again.done) == (None, None, False)


def test_words_stay_text_but_for_bold_and_fractions():
    question = "<i>Is</i> **2/6** 2**3**4, 1/2/2020, 0.5/2 or 1/3?"
    user = Driver(Choice(question, {"<b>": "<u>", "&": None}))
    user.use("option-0")
    assert [each.text for each in user.page.select(".kit-fraction")] == ["2/6", "1/3"]
    assert [each.text for each in user.page.select("b, i, u")] == ["2/6"]
    assert "2**3**4" in user.text and "&lt;b&gt;" in user.screen._repr_svg_()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("Which?", "ab"), "options must be a list or a dict"),
        (("Which?", ["a"]), "from 2 to 12"),
        (("Which?", [1, "1"]), "1 twice"),
        (("Which?", ["a", " "]), "number or text"),
        (("Which?", {"a": True, "b": False}), "feedback must be some text, not True"),
        (("Which?", ["a", "b"], "c"), "answer must be one of the options, not 'c'"),
        ((["a", "b"], ["a", "b"]), "question must be some text"),
    ],
)
def test_mistakes_are_named(arguments, cause):
    with pytest.raises(TraitError, match=cause):
        Choice(*arguments)
